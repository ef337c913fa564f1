package cartfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/p8file"
)

// ReadNear reads a file that a cart names, by a path from its folder. The cart was perhaps written
// where letter case does not matter and "\" parts folders, so neither does here.
func ReadNear(folder carts.Folder, path string) ([]byte, error) {
	path = cleanPath(path)
	if folder.Path == "" {
		return readCarried(folder, filepath.ToSlash(path))
	}
	open := func(path string) (*os.File, error) { return os.OpenInRoot(folder.Path, path) }
	if !folder.Confined {
		open = func(path string) (*os.File, error) { return os.Open(filepath.Join(folder.Path, path)) }
	}
	path = matchCase(path, open)
	if info, err := os.Stat(filepath.Join(folder.Path, path)); err == nil && !info.Mode().IsRegular() && filepath.IsLocal(path) {
		return nil, errors.New("it is not an ordinary file") // a pipe would never open
	}
	f, err := open(path)
	if err != nil {
		return nil, errors.Unwrap(err) // without the host's path
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	return data, errors.Unwrap(err)
}

func cleanPath(path string) string { return filepath.Clean(strings.ReplaceAll(path, `\`, "/")) }

func readCarried(folder carts.Folder, path string) ([]byte, error) {
	if data, ok := folder.Carried[path]; ok {
		return data, nil
	}
	for _, name := range slices.Sorted(maps.Keys(folder.Carried)) {
		if strings.EqualFold(name, path) {
			return folder.Carried[name], nil
		}
	}
	return nil, fs.ErrNotExist
}

// Carry returns a folder that holds copies of some of another's files, and needs no disk.
func Carry(folder carts.Folder, paths []string) (carts.Folder, error) {
	const maxCarried = 8 * MaxSize
	carried, size := map[string][]byte{}, 0
	for _, path := range paths {
		data, err := ReadNear(folder, path)
		if err != nil {
			return carts.Folder{}, &Error{File: path, Err: err}
		}
		if size += len(data); size > maxCarried {
			return carts.Folder{}, fmt.Errorf("the files that the cart names come to more than %d MB", maxCarried>>20)
		}
		carried[filepath.ToSlash(cleanPath(path))] = data
	}
	return carts.Folder{Carried: carried}, nil
}

// matchCase spells each part of a path as its folder does.
func matchCase(path string, open func(string) (*os.File, error)) string {
	found := "."
	for part := range strings.SplitSeq(path, string(filepath.Separator)) {
		if dir, err := open(found + string(filepath.Separator) + "."); err == nil {
			names, _ := dir.Readdirnames(0)
			dir.Close()
			if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, part) }); i >= 0 && !slices.Contains(names, part) {
				part = names[i]
			}
		}
		found = filepath.Join(found, part)
	}
	return found
}

// DecodeIncluded reads the file of an #include: a cart, or else bare code, whatever it is named.
func DecodeIncluded(name string, data []byte) (*carts.Cart, error) {
	text, err := decodeText(data)
	if err != nil || len(data) > MaxSize || p8file.IsText(text) {
		return Decode(name, data)
	}
	return &carts.Cart{Name: name, Code: withUnixLines(text)}, nil
}

// ListNear returns the names in a cart's folder, in order; none if it has no folder.
func ListNear(folder carts.Folder) (names []string) {
	entries, _ := os.ReadDir(folder.Path)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	for _, path := range slices.Sorted(maps.Keys(folder.Carried)) {
		if !strings.Contains(path, "/") {
			names = append(names, path)
		}
	}
	return names
}

// OpenNear reads a cart that another names, by a path from its folder. Its errors are of type *[Error].
func OpenNear(from *carts.Cart, path string) (*carts.Cart, error) {
	name := filepath.Join(filepath.Dir(from.Name), path)
	data, err := ReadNear(from.Folder, path)
	if err != nil {
		return nil, &Error{File: name, Err: err}
	}
	cart, err := Decode(name, data)
	if err == nil {
		cart.Folder = from.Folder // as on PICO-8, where loading a cart does not change the folder
	}
	return cart, err
}
