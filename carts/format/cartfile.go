// Package format reads and writes carts as files.
//
// The text cart, described in docs/machines/cart-format.md, is Lua code followed by long comments that
// hold the assets, a numbered row to a line. PICO-8's formats are in package p8file, and
// TIC-80's in ticfile.
package format

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tty8/carts"
	"tty8/carts/format/p8file"
	"tty8/carts/format/pngfile"
	"tty8/carts/format/rewrite"
	"tty8/carts/format/ticfile"
)

// MaxSize is the size in bytes of the largest cart file.
const MaxSize = 4 << 20

var errTooBig = fmt.Errorf("too big: the limit is %d MB", MaxSize>>20)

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
	data, err := readFile(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // or the path would be named twice
	}
	if err != nil {
		return nil, &Error{File: path, Err: err}
	}
	cart, err := Decode(path, data)
	if err == nil {
		cart.Folder.Path, _ = filepath.Abs(filepath.Dir(path))
	}
	return cart, err
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return ReadAll(f)
}

// Decode reads a cart from the contents of the named file. Its errors are of type *[Error].
func Decode(name string, data []byte) (cart *carts.Cart, err error) {
	switch ext := extension(name); {
	case len(data) > MaxSize:
		err = errTooBig
	case ext == PictureEnding || pngfile.Is(data):
		cart, err = decodePicture(name, data)
	case ext == picoEnding || p8file.IsText(string(data)):
		cart, err = decodeP8(data)
	case ext == ticEnding && !isLuaText(data):
		cart, err = ticfile.Decode(data)
	default:
		cart, err = decodeLua(name, data)
	}
	if err != nil {
		return nil, placed(name, err)
	}
	cart.Name, cart.Source = name, bytes.Clone(data)
	return cart, nil
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func placed(name string, err error) *Error {
	if already, ok := errors.AsType[*Error](err); ok {
		return already
	}
	if inLine, ok := errors.AsType[*carts.LineError](err); ok {
		return &Error{name, inLine.Line, inLine.Err}
	}
	return &Error{File: name, Err: err}
}

func decodeLua(name string, data []byte) (*carts.Cart, error) {
	file, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	if extension(name) == ticEnding {
		file.cart.Machine = ticfile.Machine
	}
	return file.cart, ticfile.LiftSections(file.cart)
}

func decodeP8(data []byte) (*carts.Cart, error) {
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	return p8file.DecodeText(text)
}

// Encode returns a cart in the format that its Name calls for: its Source if that is in the format
// and it has not changed. It fails rather than write a file that would read back as something else.
func Encode(cart *carts.Cart) ([]byte, error) {
	isPico, ext := cart.Machine == p8file.Machine, extension(cart.Name)
	if _, ending, _ := CutEnding(cart.Name); ending == picoEnding+PictureEnding && !isPico {
		return nil, placed(cart.Name, errors.New("only a PICO-8 cart can be a .p8.png file: save it under another name"))
	}
	if ext == ticEnding && cart.Machine != ticfile.Machine {
		return nil, placed(cart.Name, errors.New("only a TIC-80 cart can be a .tic file: save it under another name"))
	}
	// Decode goes by a file's contents too, but other consoles go by its name alone.
	misnamed := pngfile.Is(cart.Source) != (ext == PictureEnding) || ext == ticEnding && isLuaText(cart.Source)
	if ext != TextEnding && len(cart.Source) > 0 && !misnamed {
		if old, err := Decode(cart.Name, cart.Source); err == nil && cart.Equal(old) {
			return bytes.Clone(cart.Source), nil
		}
	}
	switch {
	case ext == PictureEnding:
		return updatePicture(cart)
	case cart.Machine == ticfile.Machine && ext != picoEnding:
		return encodeTIC(cart)
	case ext == picoEnding && !isPico:
		return nil, placed(cart.Name, errors.New("only a PICO-8 cart can be a .p8 file: save it under a name that ends in .lua"))
	case ext == picoEnding || isPico && ext != TextEnding && p8file.IsText(string(cart.Source)):
		text, err := p8file.EncodeText(cart, picoText(cart.Source))
		if err != nil {
			return nil, placed(cart.Name, err)
		}
		return []byte(text), nil
	case isPico && !strings.EqualFold(cart.Header("machine"), p8file.Machine):
		return nil, placed(cart.Name, errors.New("this is a PICO-8 cart: save it under a name that ends in .p8"))
	}
	return encodeText(withTextSource(cart))
}

// Rewrite is [Encode] for the file that a cart was read from, which stays PICO-8's text under any name.
func Rewrite(cart *carts.Cart) ([]byte, error) {
	data, err := Encode(namedAsRead(cart))
	if inFile, ok := errors.AsType[*Error](err); ok {
		inFile.File = cart.Name
	}
	return data, err
}

// namedAsRead returns a cart under a name that calls for the format of its source.
func namedAsRead(cart *carts.Cart) *carts.Cart {
	renamed := *cart
	if extension(cart.Name) == TextEnding && p8file.IsText(string(cart.Source)) {
		renamed.Name += picoEnding
	}
	return &renamed
}

// sourceFile returns the text that a cart was read from, or an empty one if it came from elsewhere.
func sourceFile(cart *carts.Cart) *textFile {
	old, err := parse(cart.Name, cart.Source)
	if err != nil {
		old, _ = parse(cart.Name, nil)
	}
	return old
}

func encodeText(cart *carts.Cart) ([]byte, error) {
	old := sourceFile(cart)
	if old.raw != "" && cart.Equal(old.cart) {
		return bytes.Clone(cart.Source), nil
	}
	text, err := formatCart(cart, old)
	if err != nil {
		return nil, err
	}
	data := []byte(rewrite.LineEnds(text, old.raw))
	if len(data) > MaxSize {
		return nil, placed(cart.Name, errTooBig)
	}
	if _, err := decodeLua(cart.Name, data); err != nil { // a pasted listing may have made it TIC-80's
		return nil, placed(cart.Name, err)
	}
	return data, nil
}

// decodeText returns a file's text without its byte order mark. Bytes that are not UTF-8 pass
// through, as they would into a Lua string.
func decodeText(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", err
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return "", errors.New("holds binary data, and is not a cart")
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
