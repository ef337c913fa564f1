package format

import (
	"bytes"
	"errors"
	"io"
	"os"

	"tty8/carts"
)

// ReadAll reads a file of up to [MaxSize], and refuses a larger one without reading the rest.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if len(data) > MaxSize {
		return nil, errTooBig
	}
	return data, err
}

// ReadFrom reads a cart of any format from a stream, whose name has no ending to say which. The
// files that it names are in the current folder. Its errors are of type *[Error].
func ReadFrom(name string, r io.Reader) (*carts.Cart, error) {
	data, err := ReadAll(r)
	if err == nil && len(data) == 0 { // as when the command that was to fetch it has failed
		err = errors.New("it is empty")
	}
	if err != nil {
		return nil, &Error{File: name, Err: err}
	}
	cart, err := Decode(name+binaryEnding(data), data)
	if err == nil {
		current, _ := os.Getwd()
		cart.Folder = carts.Folder{Path: current, Borrowed: true}
	}
	return cart, err
}

// binaryEnding returns the ending for data that is not text. A .tic file has no signature, but it
// is the only such format besides pictures.
func binaryEnding(data []byte) string {
	if bytes.HasPrefix(data, []byte("\x89PNG")) {
		return PictureEnding
	}
	if _, err := decodeText(data); err != nil {
		return ticEnding
	}
	return ""
}
