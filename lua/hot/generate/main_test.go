package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheGeneratedFileIsCurrent(t *testing.T) {
	want, err := generate()
	if got, _ := os.ReadFile("../closures.go"); err != nil || !bytes.Equal(got, want) {
		t.Errorf("closures.go is stale (%v): run go generate ./lua/hot", err)
	}
}
