package pane

import (
	"errors"
	"path/filepath"
	"strings"
)

// PathQuestion asks for the path of a file, and adds an ending if the answer has none.
func PathQuestion(label, initial, ending string, answered func(path string) error) Question {
	return Question{Label: label, Initial: initial, IsPath: true, Answered: func(path string) error {
		path = strings.TrimSpace(path)
		if path == "" || strings.HasSuffix(path, "/") {
			return errors.New("type a name for the file")
		}
		if filepath.Ext(path) == "" {
			path += ending
		}
		return answered(path)
	}}
}
