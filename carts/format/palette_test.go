package format_test

import (
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
)

func TestFormatTwoIsFrozen(t *testing.T) {
	cart, err := format.Read("testdata/format2.lua")
	if err != nil {
		t.Fatal(err)
	}
	want := &carts.Cart{Code: "-- machine: o16\nfunction _draw() map() end\n", Sheet: carts.NewGrid(128, 128), Maps: []carts.Grid{carts.NewGrid(128, 64), carts.NewGrid(128, 64)}}
	want.Apply(carts.Patch{Colors: map[int]carts.Color{0: carts.Color(0).Chosen(), 17: carts.Color(0x0a80ff).Chosen()}})
	want.Sheet.Set(1, 127, 17)
	want.Sheet.Set(7, 127, 31)
	want.Maps[1].Set(0, 1, 255)
	if text := encode(t, want); !cart.Equal(want) || text != strings.ReplaceAll(string(cart.Source), "\r", "") {
		t.Errorf("the sample is not this cart:\n%s", text)
	}
	cart.Palette = nil
	if !strings.Contains(encode(t, cart), "tty8:format 1") {
		t.Error("without its palette, it is not written in format 1")
	}
}

func TestBadPalettes(t *testing.T) {
	for text, want := range map[string]string{
		"--[[ tty8:palette\n0: #FF8800\n1: f80\n]]":           "cart.lua:3: palette: a colour is six hex digits",
		"-- machine: tic80\n--[[ tty8:palette\n0: ff8800\n]]": "a tic80 cart cannot have",
	} {
		if _, err := format.Decode("cart.lua", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}
