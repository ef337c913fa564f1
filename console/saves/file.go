package saves

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"slices"
	"strings"

	"tty8/console"
)

// A save file is the line "tty8 save 1", then the data in hexadecimal.
const (
	extension = ".save"
	version   = 1
	rowBytes  = 32
)

// FileName names the save with an id. It escapes every character that a file system might
// reject, and capitals, because some ignore letter case.
func FileName(id string) string {
	var name strings.Builder
	for _, c := range []byte(id) {
		if 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || c == '_' || c == '-' {
			name.WriteByte(c)
		} else {
			fmt.Fprintf(&name, "%%%02x", c)
		}
	}
	return name.String() + extension
}

// IDOf returns the id of the save with a name, if it is a save's.
func IDOf(name string) (string, bool) {
	id, err := url.PathUnescape(strings.TrimSuffix(name, extension))
	return id, err == nil && FileName(id) == name
}

// Encode returns the text of a save.
func Encode(data []byte) []byte {
	text := fmt.Appendf(nil, "tty8 save %d\n", version)
	for row := range slices.Chunk(data, rowBytes) {
		text = append(hex.AppendEncode(text, row), '\n')
	}
	return text
}

func decode(text string) ([]byte, error) {
	header, rows, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(text, "\ufeff")), "\n")
	var found int
	if _, err := fmt.Sscanf(header, "tty8 save %d", &found); err != nil {
		return nil, errors.New("it is not a tty8 save")
	}
	if found > version {
		return nil, fmt.Errorf("it is in save format %d, which needs a newer tty8", found)
	}
	data, err := hex.DecodeString(strings.Join(strings.Fields(rows), ""))
	if err != nil {
		return nil, errors.New("it is damaged")
	}
	return data, nil
}

func read(path string) console.Save {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return console.Save{}
	}
	if err != nil {
		return console.Save{Problem: fmt.Sprintf("cannot read saved progress: %v", err)}
	}
	return Parse(path, string(text))
}

// Parse reads the text of a save that was read from place, which errors name.
func Parse(place, text string) console.Save {
	data, err := decode(text)
	if err != nil {
		return console.Save{Problem: fmt.Sprintf("cannot use the progress in %s: %v", place, err)}
	}
	return console.Save{Data: data}
}
