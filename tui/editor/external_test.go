package editor

import "os"

// A fakeExternal is a text editor that makes one edit, and notes where it was opened.
type fakeExternal struct {
	edit func(text string) string
	err  error
	path string
	line int
}

func (f *fakeExternal) EditFile(path string, line int) error {
	f.path, f.line = path, line
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path, []byte(f.edit(string(data))), 0o644); err != nil {
		return err
	}
	return f.err
}

func (f *fakeExternal) EditCopy(code string, line int) (string, error) {
	f.path, f.line = "", line
	return f.edit(code), f.err
}
