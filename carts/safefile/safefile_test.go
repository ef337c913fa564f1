//go:build unix

package safefile

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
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

func TestWriteKeepsTheOwner(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, Write(file, []byte("old")))
	owner := func() [2]uint32 {
		info, err := os.Stat(file)
		must(t, err)
		stat := info.Sys().(*syscall.Stat_t)
		return [2]uint32{stat.Uid, stat.Gid}
	}
	os.Chown(file, 1234, 5678) // only root may, and only root's writes could change it
	before := owner()
	must(t, Write(file, []byte("new")))
	if after := owner(); after != before {
		t.Errorf("the owner and group went from %v to %v", before, after)
	}
}

func TestWriteRemovesTheTempsOfKilledWriters(t *testing.T) {
	ended := exec.Command(os.Args[0], "-test.run=^$")
	must(t, ended.Run())
	dir := t.TempDir()
	inUse := tempBeside(filepath.Join(dir, "other"))
	for _, name := range []string{filepath.Base(inUse), fmt.Sprintf(".tty8-%d-ABC.tmp", ended.Process.Pid), ".tty8-ABC.tmp"} {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
	}
	must(t, Write(filepath.Join(dir, "file"), nil))
	if left, _ := filepath.Glob(filepath.Join(dir, ".tty8-*")); !slices.Equal(left, []string{inUse}) {
		t.Errorf("the temporary files left are %v", left)
	}
}

func TestLockMakesReadingAndWritingOneStep(t *testing.T) {
	const writers = 20
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(t.TempDir(), "link")
	must(t, Write(file, nil))
	must(t, os.Symlink(file, link))
	var running sync.WaitGroup
	for i := range writers {
		running.Go(func() {
			path := []string{file, link}[i%2]
			unlock, err := Lock(path)
			if err != nil {
				t.Error(err)
				return
			}
			defer unlock()
			data, _ := os.ReadFile(path)
			Write(path, append(data, 'x'))
		})
	}
	running.Wait()
	data, _ := os.ReadFile(file)
	if entries, _ := os.ReadDir(dir); len(data) != writers || len(entries) != 1 {
		t.Errorf("the file holds %q, in a folder of %v", data, entries)
	}
}
