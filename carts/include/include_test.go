package include_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/include"
)

func cartAmong(t *testing.T, code string) *carts.Cart {
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "Lib"), 0o700)
	for name, text := range map[string]string{
		"Lib/A.lua": "\ufeffa1\r\n#include b.lua\r\na3",
		"Lib/b.lua": "b1\n",
		"tabs.p8":   "pico-8 cartridge\nversion 42\n__lua__\nt0\n-->8\nt1\n-->8\nt2\n__gfx__\n00\n",
		"big.lua":   "\n-->8\n" + strings.Repeat("-", 1<<20),
		"bare.p8":   "bare1\n",
		"loop.lua":  "\n#include loop.lua\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return &carts.Cart{Name: "main.p8", Machine: "pico8", Code: code, LinesBefore: 3, Folder: carts.Folder{Path: dir}}
}

func TestEveryLineKnowsItsFile(t *testing.T) {
	cart := cartAmong(t, "m1\n #INCLUDE lib\\a.lua -- why\n#include tabs.p8:1\n#include bare.p8\nm5\n")
	source, err := include.Expand(cart)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for i, text := range strings.Fields(source.Text) {
		file, line := source.Locate(i + 1)
		got = append(got, fmt.Sprintf("%s=%s:%d", text, filepath.ToSlash(file), line))
	}
	const want = "m1=main.p8:4 a1=lib/a.lua:1 b1=lib/b.lua:1 a3=lib/a.lua:3 t1=tabs.p8:6 bare1=bare.p8:1 m5=main.p8:8"
	if strings.Join(got, " ") != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if files := include.Paths(cart); len(files) != 4 {
		t.Errorf("the files are %q", files)
	}
	if err := include.Flatten(cart); err != nil || cart.Code != source.Text || include.Uses(cart) {
		t.Errorf("flattened, the code is %q (%v)", cart.Code, err)
	}
}

func TestCommentsAndStringsIncludeNothing(t *testing.T) {
	const code = "--[[\n#include none\n]] s = [=[\n#include none\n]=] n = (\n#include\n)\n"
	if source, err := include.Expand(cartAmong(t, code+"#include bare.p8")); err != nil || source.Text != code+"bare1\n" {
		t.Errorf("got %+v, %v", source, err)
	}
}

func TestRefusals(t *testing.T) {
	for code, want := range map[string]string{
		"#include none.lua":                        "main.p8:4: cannot include none.lua: ",
		"#include loop.lua":                        "loop.lua:2: cannot include loop.lua: it includes itself",
		"#include tabs.p8:3":                       "main.p8:4: cannot include tabs.p8: it has no tab 3",
		strings.Repeat("#include big.lua:0\n", 20): "main.p8:20: cannot include big.lua: the included files come to",
		"#include Lib":                             "main.p8:4: cannot include Lib: it is not an ordinary file",
		strings.Repeat("#include bare.p8\n", 1001): "main.p8:1004: cannot include bare.p8: the limit is",
	} {
		if _, err := include.Expand(cartAmong(t, code)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
