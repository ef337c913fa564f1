package editor

import (
	"os"
	"strings"
	"testing"
)

func TestSaveAsAsksBeforeItDropsAnything(t *testing.T) {
	for want, c := range map[string]struct{ from, file, to string }{
		"type 19":      {"a.tic", "\x05\x03\x00\x00x=1\x13\x01\x00\x00!", "b.lua"},
		"layer 1":      {"a.lua", "-- machine: pico8\n--[[ tty8:map 1x1\n]]\n--[[ tty8:map 1x1\n0: 01\n]]\n", "b.p8"},
		"remarks":      {"a.lua", "-- machine: pico8\n--[[ tty8:flags\n1: 0 -- wall\n]]\n", "b.p8"},
		"__meta:map__": {"a.p8", "pico-8 cartridge\n__lua__\n-- machine: pico8\n__meta:map__\nmine\n", "b.lua"},
	} {
		t.Run(want, func(t *testing.T) {
			r := newRig(t, 120, 24)
			r.write(c.from, c.file)
			r.start(c.from).do("save as")
			r.enter(c.to)
			r.see("Leave something out?", want)
			if _, err := os.Stat(c.to); err == nil {
				t.Fatal("it was saved unasked")
			}
			r.click("Save without it")
			r.see("Saved " + c.to)
			r.press(keySave)
			r.see("Saved " + c.to)
			r.wantFile(c.from, c.file)
		})
	}
}

func TestATICListingIsSavedSoThatTIC80ReadsAllOfIt(t *testing.T) {
	r := newRig(t, 80, 24)
	r.write("a.lua", "x=1\n-- <3\nfunction TIC() end\n")
	r.start("a.lua").typeIn("--mine")
	r.press(keySave)
	if saved, _ := os.ReadFile("a.lua"); !strings.Contains(string(saved), "\n--  <3\nfunction TIC") {
		t.Errorf("the file is %.80q", saved)
	}
}
