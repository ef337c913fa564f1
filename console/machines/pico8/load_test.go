package pico8_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines/pico8"
)

func TestCartsLoadEachOther(t *testing.T) {
	r := runCart(t, folder(t, map[string]string{
		"main.p8": header + `printh("main " .. stat(6)) poke(0x4300, @0x4300 + 1) mine = 1
			if (@0x4300 == 1) printh(load("none")) load("#NEXT", "back", "hello")`,
		"next.p8": header + "printh(stat(6) .. @0x4300 .. sget(0, 0) .. tostr(mine))\n__gfx__\n7\n",
	}), nil)
	r.hold(0, 2)
	r.tick(console.Input{Menu: console.MenuPress{Item: r.out.Menu[0].Number, Button: console.A}}, 1)
	r.hold(0, 2)
	r.wantLog("main |load: there is no cart none beside this one|false|hello17[nil]|main ")
}

func TestCstoreGoesToTheSaves(t *testing.T) {
	const text = header + `reload(0x4300, 0, 1, "data.p8") printh(@0 .. " " .. @0x4300)
		poke(0, 9) cstore(0, 0, 1) cstore(0, 0, 1, "data.p8")`
	cart := folder(t, map[string]string{"main.p8": text, "data.p8": header + "__gfx__\n3\n"})
	first := runCart(t, cart, nil)
	first.wantLog("0 3")
	runCart(t, cart, first.saves).wantLog("9 9")
	if data, _ := os.ReadFile(cart.Name); string(data) != text {
		t.Error("the cart's file was written to")
	}
	cart.Apply(carts.Patch{Cells: map[carts.Spot]byte{{Surface: carts.Sheet}: 5}})
	runCart(t, cart, first.saves).wantLog("5 9")
}

func TestAConfinedCartReachesNoOtherFolder(t *testing.T) {
	outer := folder(t, map[string]string{"main.p8": header + `printh("outside")`})
	inner := filepath.Join(outer.Folder.Path, "inner")
	if err := os.Mkdir(inner, 0o700); err != nil {
		t.Fatal(err)
	}
	for _, code := range []string{"#include ../main.p8", `load("../main.p8")`, `reload(0, 0, 1, "../main.p8")`} {
		c := console.New(pico8.Machine())
		_, err := c.Start(console.Setup{Cart: &carts.Cart{Name: "a.p8", Code: code, Folder: carts.Folder{Path: inner, Confined: true}}})
		c.Close()
		if err == nil || !strings.Contains(err.Error(), "outside the folder") || strings.Contains(err.Error(), inner) {
			t.Errorf("%s gives %v", code, err)
		}
	}
}

func TestACartCanStoreToItselfByName(t *testing.T) {
	cart := folder(t, map[string]string{"main.p8": header + `printh(@0 .. @1)
		poke(0, 7, 8) cstore(0, 0, 1, "main.p8") cstore(1, 1, 1)`})
	runCart(t, cart, runCart(t, cart, nil).saves).wantLog("78")
}

func TestALoadedCartIncludesFromItsOwnFolder(t *testing.T) {
	cart := folder(t, map[string]string{
		"main.p8":        header + `load("/levels/one.p8")`,
		"lib.lua":        `printh("outer")`,
		"levels/one.p8":  header + "#include lib.lua\nload('levels/two.p8')",
		"levels/two.p8":  header + "#include ../lib.lua\nnope()",
		"levels/lib.lua": `printh("inner")`,
	})
	r := runCart(t, cart, nil)
	r.hold(0, 1)
	out, err := r.console.Tick(console.Input{})
	r.log = append(r.log, out.Log...)
	r.wantLog("inner|outer")
	if want := filepath.Join(cart.Folder.Path, "levels", "two.p8") + ":5:"; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want an error at %s", err, want)
	}
}

func TestEditsReachTheCartThatTheyAreFor(t *testing.T) {
	const next = header + "m = 0 function _draw() m += 1 n = 1 if (btn(4)) extcmd('breadcrumb')\nend\n"
	r := runCart(t, folder(t, map[string]string{"main.p8": header + `load("next.p8", "back")`, "next.p8": next}), nil)
	r.hold(0, 4)
	r.check(r.console.Eval("m = 100"))
	r.check(r.console.Edit(carts.Patch{Cells: map[carts.Spot]byte{{Surface: carts.Sheet, Point: image.Pt(0, 0)}: 4}}))
	r.check(r.console.Reload(console.Revision{
		Code:    "function _draw() n = 3 end",
		Overlay: map[string][]byte{"next.p8": []byte(strings.Replace(next, "n = 1", "n = 2", 1) + "__gfx__\n07\n")},
	}))
	r.hold(0, 4)
	r.want("n, m > 100, sget(0, 0), sget(1, 0)", "2 true 0 7")
	r.hold(console.A, 8)
	r.want("n, sget(0, 0), sget(1, 0)", "3 4 0")
}

func TestTheConsoleWorksAfterAFailedLoad(t *testing.T) {
	r := runCart(t, folder(t, map[string]string{"main.p8": header + `load("bad.p8")`, "bad.p8": header + "end"}), nil)
	if _, err := r.console.Tick(console.Input{}); err == nil {
		t.Fatal("the cart loaded")
	}
	r.want("@0, flr(1.5)", "0 1")
}

func TestALoadedCartAsksForItsOwnDevices(t *testing.T) {
	r := runCart(t, folder(t, map[string]string{"main.p8": header + `poke(0x5f2d, 1) stat(30) load("next.p8")`, "next.p8": header}), nil)
	r.hold(0, 1)
	if r.out.Devices != 0 {
		t.Errorf("the cart is said to read %b", r.out.Devices)
	}
}

func TestListingFolders(t *testing.T) {
	r := runCart(t, folder(t, map[string]string{"main.p8": header, "notes.txt": "", "Sub/b.p8.png": "", ".git/x": ""}), nil)
	for dir, want := range map[string]string{"": "Sub/ main.p8", "..": "Sub/ main.p8", "/sub/": "b.p8.png", "main.p8": ""} {
		r.want("unpack(ls('"+dir+"'))", want)
	}
}
