package export_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/art"
	"tty8/carts/format"
	"tty8/console"
	"tty8/console/export"
	"tty8/console/machines"
)

// writeProject makes a cart with an include, linked art and, where the machine has them, modules. The
// files have the line ends, byte order marks and letter case that another system might give them.
func writeProject(t *testing.T, m *console.Machine) *carts.Cart {
	dir := t.TempDir()
	code := "-- title: Parts\n-- sheet: art/tiles.png\n-- map: art/level.csv\n#include LIB/words.lua\nfunction " + m.Callbacks[0] + "() end\n"
	if m.Dialect.Modules {
		code += "word = require('lib.outer').word\n"
	}
	for path, text := range map[string]string{
		"lib/words.lua": "\ufeffword = 'found'\r\n-- no line end",
		"lib/Outer.lua": "\ufeffreturn {word = require 'lib.inner'}\r\n-- no line end",
		"lib/inner.lua": "return word",
		"art/Tiles.png": string(exportArt(t, m, drawn(m), "a.sheet.png")),
		"art/level.csv": "1,9\r\n",
	} {
		path = filepath.Join(dir, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return &carts.Cart{Name: "game.lua", Machine: m.Name, Code: code, Folder: carts.Folder{Path: dir}}
}

func TestAnExportedProjectNeedsNoOtherFile(t *testing.T) {
	for _, m := range machines.All() {
		project := writeProject(t, m)
		for _, output := range export.Formats(m) {
			if _, _, isCart := format.CutEnding("out" + output.Ending); !isCart || output.Ending == export.SheetEnding {
				continue
			}
			t.Run(m.Name+output.Ending, func(t *testing.T) {
				cart := convert(t, project, "out"+output.Ending)
				if found, err := machines.For(cart); err != nil || found.Name != m.Name {
					t.Fatalf("it is not taken for its machine's: %v", err)
				}
				c := console.New(m)
				defer c.Close()
				if _, err := c.Start(console.Setup{Cart: cart}); err != nil {
					t.Fatal(err)
				}
				if out, err := c.Eval("word == 'found' and mget(1,0) == 9"); err != nil || out.Values[0] != "true" {
					t.Errorf("got %v, %v", out.Values, err)
				}
				if !bytes.Equal(exportArt(t, m, cart, "a.sheet.png"), exportArt(t, m, project, "a.sheet.png")) {
					t.Error("the sheet differs")
				}
			})
		}
	}
}

func TestAnIncludedFilesCommentsStayOutOfTheHeader(t *testing.T) {
	for machine, name := range map[string]string{"o8": "out.lua", "pico8": "out.p8", "tic80": "out.tic", "naucto": "out.png"} {
		folder := carts.Folder{Embedded: map[string][]byte{"lib.lua": []byte("-- author: Another\n-- map: old.csv\nx = 1\n")}}
		cart := convert(t, &carts.Cart{Name: "game.lua", Machine: machine, Code: "-- title: Mine\n\n#include lib.lua\n", Folder: folder}, name)
		if title, author := cart.Credits(); title != "Mine" || author != "" {
			t.Errorf("%s is %q by %q", name, title, author)
		}
		m, _ := machines.For(cart)
		if err := console.Validate(m, cart); err != nil {
			t.Error(err)
		}
	}
}

func TestAnExportNamesWhatItDoesNotHold(t *testing.T) {
	for _, test := range []struct{ machine, code, name, want string }{
		{"tic80", "require 'math' require 'held' require 'music'", "out.tic", "music"},
		{"pico8", "#include held.lua\nload('level')", "out.p8", "level.p8"},
	} {
		folder := carts.Folder{Embedded: map[string][]byte{"held.lua": []byte("x = 1"), "level.p8": []byte(picoHeader)}}
		var notes []string
		job := export.Job{Cart: &carts.Cart{Machine: test.machine, Code: test.code, Folder: folder}, Name: test.name}
		job.Note = func(text string) { notes = append(notes, text) }
		if _, err := run(t.Context(), job); err != nil || len(notes) == 0 || !strings.HasSuffix(notes[0], ": "+test.want) {
			t.Errorf("%s: got %q, %v", test.name, notes, err)
		}
	}
}

func TestAProjectWithAMissingFileIsNotExported(t *testing.T) {
	for path, want := range map[string]string{"lib/words.lua": "game.lua:4: cannot include", "art/level.csv": "game.lua:3: cannot use the map"} {
		project := writeProject(t, machines.Native())
		if err := os.Remove(filepath.Join(project.Folder.Path, path)); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"out.lua", "out.png", "out.html"} {
			if _, err := run(t.Context(), export.Job{Cart: project, Name: name}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s without %s: got %v, want %q", name, path, err, want)
			}
		}
	}
}

func TestImportedTagsMakeNoSecondBlockOfAnimations(t *testing.T) {
	const (
		code  = "#include block.lua\n"
		block = "-- @sprite-animations begin\nsprite_animations = {}\n-- @sprite-animations end\n"
		tags  = `{"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100}],
			"meta": {"image": "a.png", "frameTags": [{"name": "walk", "from": 0, "to": 0}]}}`
	)
	m := machines.Native()
	folder := carts.Folder{Embedded: map[string][]byte{
		"block.lua": []byte(block), "a.json": []byte(tags), "a.png": exportArt(t, m, drawn(m), "a.sheet.png"),
	}}
	cart := &carts.Cart{Code: code, Folder: folder}
	result, err := console.Import(m, cart, art.FolderReader(folder), "a.json", art.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if notes := strings.Join(result.Notes, " "); cart.Code != code || !strings.Contains(notes, "included file") {
		t.Errorf("the code is %q, and the notes are %q", cart.Code, notes)
	}
}
