//go:build unix

package safefile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWriteKeepsTheModeAndTheLink(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	must(t, Write(file, []byte("old")))
	must(t, os.Chmod(file, 0o750))
	must(t, os.Symlink("file", link))
	must(t, Write(link, []byte("new")))

	data, err := os.ReadFile(file)
	must(t, err)
	info, err := os.Stat(file)
	must(t, err)
	entries, err := os.ReadDir(dir)
	must(t, err)
	if string(data) != "new" || info.Mode() != 0o750 || len(entries) != 2 || entries[1].Type() != os.ModeSymlink {
		t.Errorf("the file holds %q with mode %v, in a folder of %v", data, info.Mode(), entries)
	}
}

func TestAFailedWriteNamesTheFileAndChangesNothing(t *testing.T) {
	dir := t.TempDir()
	readOnly, folder := filepath.Join(dir, "locked"), filepath.Join(dir, "folder")
	must(t, os.WriteFile(readOnly, []byte("old"), 0o444))
	must(t, os.Mkdir(folder, 0o755))
	for _, path := range []string{readOnly, folder, filepath.Join(dir, "missing", "file")} {
		if err := Write(path, []byte("new")); err == nil || !strings.HasPrefix(err.Error(), "write "+path+": ") {
			t.Errorf("writing %s gives %v", path, err)
		}
	}
	data, _ := os.ReadFile(readOnly)
	if entries, _ := os.ReadDir(dir); string(data) != "old" || len(entries) != 2 {
		t.Errorf("the file holds %q, in a folder of %v", data, entries)
	}
}
