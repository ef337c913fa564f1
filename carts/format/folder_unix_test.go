//go:build unix

package format_test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
)

func TestAPipeIsNeverOpened(t *testing.T) {
	outer := t.TempDir()
	inner := filepath.Join(outer, "inner")
	if err := os.Mkdir(inner, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Mkfifo(filepath.Join(outer, "pipe"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		folder     carts.Folder
		path, want string
	}{
		{carts.Folder{Path: inner}, "../pipe", "not an ordinary file"},
		{carts.Folder{Path: inner}, "../pipe/a.lua", "not a directory"},
		{carts.Folder{Path: inner, Confined: true}, "../pipe", "outside"},
		{carts.Folder{Path: outer, Confined: true}, "PIPE", "not an ordinary file"},
	} {
		if _, err := format.ReadRelative(c.folder, c.path); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s in %+v gives %v, want %s", c.path, c.folder, err, c.want)
		}
	}
}
