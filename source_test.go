package main

import (
	"io/fs"
	"os/exec"
	"strings"
	"testing"
)

func TestSourceHoldsThePlayer(t *testing.T) {
	const format = `{{if .Module}}{{if .Module.Main}}{{$dir := .ImportPath}}
		{{range .GoFiles}}{{$dir}}/{{.}} {{end}}{{range .EmbedFiles}}{{$dir}}/{{.}} {{end}}{{end}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", format, "./console/export/web/wasm")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil || len(strings.Fields(string(out))) == 0 {
		t.Fatalf("go list: %v", err)
	}
	for file := range strings.FieldsSeq(string(out)) {
		if _, err := fs.Stat(source, strings.TrimPrefix(file, "tty8/")); err != nil {
			t.Errorf("the web player needs %s: add it to the embed in main.go", file)
		}
	}
}
