package machines

import (
	"testing"

	"tty8/carts/format"
)

func TestNauctoIsKnownByItsCalls(t *testing.T) {
	for code, want := range map[string]string{
		`if key_pressed("a") then`:                            "naucto",
		`if key_pressed "a" then end`:                         "naucto",
		`p = { sprite = 1 } clear (0) sprite(p.sprite)`:       "naucto",
		"--[[ tty8:sheet 128x128 ]]\n--[[ tty8:map 128x32 ]]": "naucto",
		"-- machine: o8\nclear(0)":                            "o8",
		`function TIC() sprite(1) end`:                        "tic80",
		`clear() function clear() cls() end`:                  "o8",
		`local function sprite(n) end sprite(1)`:              "o8",
		`local a, clear = 1, cls clear()`:                     "o8",
		`function each(sprite) sprite() end`:                  "o8",
		`board:clear() rows[1].clear() my_sprite()`:           "o8",
		"-- clear(0)\nprint('sprite(1)')":                     "o8",
	} {
		cart, err := format.Decode("cart.lua", []byte(code))
		if err != nil {
			t.Fatal(err)
		}
		if m, err := For(cart); err != nil || m.Name != want {
			t.Errorf("%q runs on %s (%v), want %s", code, m.Name, err, want)
		}
	}
}
