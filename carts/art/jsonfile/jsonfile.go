// Package jsonfile decodes JSON, with errors that give the line.
package jsonfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"tty8/carts"
)

// Decode reads a whole file. A fault in its syntax or its types is a *[carts.LineError].
func Decode[T any](text string) (file T, err error) {
	err = json.Unmarshal([]byte(text), &file)
	at := func(offset int64, err error) error {
		return &carts.LineError{Line: 1 + strings.Count(text[:min(int(offset), len(text))], "\n"), Err: err}
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return file, at(syntax.Offset, fmt.Errorf("cannot read it as JSON: %w", err))
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return file, at(wrong.Offset, fmt.Errorf("unexpected %.40s for %q", wrong.Value, wrong.Field))
	}
	return file, err
}
