package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"
	"time"
)

func TestZipHoldsAFolder(t *testing.T) {
	data, err := packZip("top", time.Now(), []file{text("docs/a.md", []byte("hello"))})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(archive, "top/docs/a.md"); string(got) != "hello" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestUnknownTarget(t *testing.T) {
	if err := release(t.Context(), ".", t.TempDir(), []string{"linux"}); err == nil || !strings.Contains(err.Error(), "linux/amd64") {
		t.Errorf("got %v, want a list of the targets", err)
	}
}
