// Package cartfile reads and writes carts as files.
//
// The text cart, described in docs/cart-format.md, is Lua code followed by long comments that
// hold the assets, a numbered row to a line.
package cartfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tty8/carts"
)

// MaxSize is the size in bytes of the largest cart file.
const MaxSize = 4 << 20

// An Error says what is wrong with a cart file, and where.
type Error struct {
	File string
	Line int // from 1; 0 if no line is to blame
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Read reads the cart in a file. Its errors are of type *[Error].
func Read(path string) (*carts.Cart, error) {
	data, err := readHead(path, MaxSize+1)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // or the path would be named twice
	}
	if err != nil {
		return nil, &Error{File: path, Err: err}
	}
	return Decode(path, data)
}

func readHead(path string, size int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, size))
}

// Decode reads a cart from the contents of the named file. Its errors are of type *[Error].
func Decode(name string, data []byte) (*carts.Cart, error) {
	switch ext := strings.ToLower(filepath.Ext(name)); ext {
	case ".png", ".p8", ".tic":
		return nil, &Error{File: name, Err: fmt.Errorf("cannot read a %s file: a cart is a .lua text file", ext)}
	}
	file, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	file.cart.Source = bytes.Clone(data)
	return file.cart, nil
}

// Encode returns a cart as a text file: its Source if it has not changed since it was read.
// It fails rather than write a file that would read back as something else.
func Encode(cart *carts.Cart) ([]byte, error) {
	want, lineEnd := *cart, "\n"
	if old, err := parse(cart.Name, cart.Source); err == nil {
		if cart.Equal(old.cart) {
			return bytes.Clone(cart.Source), nil
		}
		if cart.Code == old.cart.Code {
			want.Code = old.gapless
		}
		lineEnd = old.lineEnd
	}
	want.Code = withFinalNewline(withUnixLines(want.Code))

	text, err := formatCart(&want)
	if err != nil {
		return nil, err
	}
	data := []byte(strings.ReplaceAll(text, "\n", lineEnd))
	written, err := parse(cart.Name, data)
	if err != nil {
		return nil, err
	}
	if !written.cart.Equal(&want) {
		return nil, &Error{File: cart.Name, Err: errors.New("the cart holds something that a text cart cannot")}
	}
	return data, nil
}

// decodeText returns a file's text without its byte order mark. Bytes that are not UTF-8 pass
// through, as they would into a Lua string.
func decodeText(data []byte) (string, error) {
	if len(data) > MaxSize {
		return "", fmt.Errorf("too big: a cart may have up to %d MB", MaxSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", err
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return "", errors.New("holds binary data: a cart is a .lua text file")
	}
	return string(text), nil
}

func withUnixLines(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// withFinalNewline ends code with exactly one newline, unless it is blank.
func withFinalNewline(code string) string {
	if code = strings.TrimRight(code, " \t\n"); code == "" {
		return ""
	}
	return code + "\n"
}
