package format_test

import (
	"image"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tty8/carts"
	"tty8/carts/format"
)

const (
	remarked = `x = 1

-- The hero
--[[ tty8:sheet 8x8 -- facing left
0: 1A -- hat
-- feet
7:  0 2
]]
y = 2
--[==[ TTY8:Sounds
5: c4 d4   -- jump
2: eb4 -- coin
]==] -- no more sounds

--[[ tty8:music
0: 5 . . . -- intro
]]

--[[ tty8:palette
1: #FF8800 -- fire
]]
`
	picoFile = "pico-8 cartridge\nversion 8\n__lua__\nx = 1\n__GFX__\n0C\n\n1 1\n0A\n\n__gff__\n00\n00\nnotes\n"
	ticFile  = "x = 1\n\n-- <PALETTE>\n-- 000:FF8800\n-- </PALETTE>\n-- The hero\n-- <TILES>\n-- 002:C2\n\n-- 000:1\n-- </TILES>\n"
)

func setCode(old, new string) func(*carts.Cart) {
	return func(c *carts.Cart) { c.Code = strings.Replace(c.Code, old, new, 1) }
}

func setPixel(x, y int, color byte) func(*carts.Cart) {
	return func(c *carts.Cart) {
		c.Apply(carts.Patch{Cells: map[carts.Spot]byte{{Surface: carts.Sheet, Point: image.Pt(x, y)}: color}})
	}
}

func TestOnlyWhatChangedIsWrittenAnew(t *testing.T) {
	zeros := func(n int) string { return strings.Repeat("0", n) }
	for name, c := range map[string]struct {
		file    string
		edit    func(*carts.Cart)
		changes []string // old and new, in pairs
	}{
		"code":              {remarked, setCode("x = 1", "a = 0\n\nx = 3"), []string{"x = 1", "a = 0\n\nx = 3"}},
		"code under blocks": {remarked, setCode("y = 2", "z = 0\ny = 3"), []string{"y = 2", "z = 0\ny = 3"}},
		"a row":             {remarked, setPixel(2, 0, 3), []string{"1A", "1a3....."}},
		"a new row":         {remarked, setPixel(0, 3, 3), []string{"-- feet", "  3: 3.......\n-- feet"}},
		"an emptied row":    {remarked, setPixel(1, 7, 0), []string{"  0 2", ""}},
		"a larger sheet":    {remarked, setPixel(0, 9, 3), []string{"8x8", "8x10", "0 2\n", "0 2\n  9: 3.......\n"}},
		"a wide sheet":      {remarked, setPixel(0, 0, 17), []string{"8x8", "8x8 wide", "1A", "110a............", " 0 2", "..02............"}},
		"no music":          {remarked, func(c *carts.Cart) { c.Music = nil }, []string{"5 . . .", " .  .  .  ."}},
		"no palette":        {remarked, func(c *carts.Cart) { c.Palette = nil }, []string{"1: #FF8800", "--1:"}},
		"a new block": {remarked, func(c *carts.Cart) { c.Flags = []byte{1} }, []string{
			"hero\n", "hero\n--[[ tty8:format 2 ]]\n\n", "]]\ny", "]]\n\n--[[ tty8:flags\n  0: 0\n]]\ny",
		}},
		"PICO-8 code":    {picoFile, setCode("1", "2"), []string{"x = 1", "x = 2"}},
		"a PICO-8 row":   {picoFile, setPixel(2, 1, 3), []string{"1 1", "113" + zeros(125)}},
		"PICO-8 new row": {picoFile, setPixel(0, 3, 3), []string{"0A\n", "0A\n3" + zeros(127) + "\n"}},
		"PICO-8 flags":   {picoFile, func(c *carts.Cart) { c.Flags[0] = 1 }, []string{"f__\n00", "f__\n01" + zeros(254)}},
		"TIC-80 code":    {ticFile, setCode("1", "2\ny = 3"), []string{"x = 1", "x = 2\ny = 3"}},
		"a TIC-80 row":   {ticFile, setPixel(1, 0, 3), []string{"000:1", "000:13" + zeros(62)}},
		"TIC-80 new row": {ticFile, setPixel(24, 0, 3), []string{"C2\n", "C2\n-- 003:3" + zeros(63) + "\n"}},
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			cart := decode(t, strings.ReplaceAll(c.file, "\n", lineEnd))
			c.edit(cart)
			want := strings.ReplaceAll(strings.NewReplacer(c.changes...).Replace(c.file), "\n", lineEnd)
			if got, err := format.Rewrite(cart); err != nil || string(got) != want {
				t.Errorf("%s: %v\n got %q\nwant %q", name, err, got, want)
			}
		}
	}
}

func TestMixedLineEndsStay(t *testing.T) {
	const file = "x = 1\r\n--[[ tty8:flags\n1: 0\r\n2: 1\n]]\n"
	cart := decode(t, file)
	cart.Code = "x = 2\n"
	if got := encode(t, cart); got != strings.Replace(file, "= 1", "= 2", 1) {
		t.Errorf("the file is %q", got)
	}
}

func TestRemarksSurviveAnyEdit(t *testing.T) {
	remarks := regexp.MustCompile(`-- [a-z]+`).FindAllString(strings.Replace(remarked, "-- no more", "", 1), -1)
	generator := rapid.Custom(drawCart)
	for seed := range 300 {
		file := remarked
		for step := range 3 {
			want := generator.Example(3*seed + step)
			if seed%2 == 0 { // around and between the blocks
				want.Code += decode(t, remarked).Code + want.Code
			}
			want.Source = []byte(file)
			file = encode(t, want)
			got := decode(t, file)
			sameCode := strings.Join(strings.Fields(got.Code), " ") == strings.Join(strings.Fields(want.Code), " ")
			got.Code = want.Code
			if !sameCode || !got.Equal(want) {
				t.Fatalf("seed %d reads back as another cart:\n%s", seed, file)
			}
			for _, remark := range remarks {
				if !strings.Contains(file, remark) {
					t.Fatalf("seed %d loses %q:\n%s", seed, remark, file)
				}
			}
		}
	}
}

func TestTIC80FindsAllOfTheCode(t *testing.T) {
	const sections = "-- <PALETTE>\n-- 000:ff8800\n-- </PALETTE>\n"
	for code, want := range map[string]string{
		"x=1\n-- <3 you\ny=2\n":       "x=1\n--  <3 you\ny=2\n",
		"--[[\n-- <b>\n-- </b>\n]]\n": "--[[\n--  <b>\n--  </b>\n]]\n",
		"x=1 -- <PALETTE> is below\n": "x=1 --  <PALETTE> is below\n",
		"x='-- <' -- <3\n -- <3\n":    "x='-- <' -- <3\n -- <3\n",
	} {
		if got := encode(t, decode(t, code+sections)); got != want+sections {
			t.Errorf("%q is saved as %q", code, got)
		}
	}
	if _, err := format.Encode(decode(t, "s=[[\n-- <3\n]]\n"+sections)); err == nil || !strings.HasPrefix(err.Error(), "cart.lua:2: TIC-80 would") {
		t.Errorf("in a string, it gives %v", err)
	}
	cart := decode(t, "x=1\n"+sections+"y=2\n")
	cart.Code += "z=3\n"
	if got := encode(t, cart); strings.Index(got, "z=3") > strings.Index(got, "-- <") {
		t.Errorf("code follows a section: %q", got)
	}
}

// FuzzRewrite saves a cart of any text format with another's code and a changed sheet.
func FuzzRewrite(f *testing.F) {
	for _, file := range []string{remarked, picoFile, ticFile} {
		f.Add(file, "x = 2\n")
		f.Add(file, "")
	}
	f.Fuzz(func(t *testing.T, file, code string) {
		cart, err := format.Decode("cart.lua", []byte(file))
		if err != nil || strings.ContainsAny(code, "<:_\x00\r") || strings.Contains(strings.ToLower(code), "pico-8") || cart.Header("machine") != "" {
			return // such code may name another machine, or hold assets
		}
		cart.Code = code + "\n" + cart.Code
		setPixel(1, 1, 9)(cart)
		saved, err := format.Rewrite(cart)
		if err != nil {
			return
		}
		back, err := format.Decode("cart.lua", saved)
		if err != nil {
			t.Fatalf("%v in %q", err, saved)
		}
		back.Code = cart.Code
		if !back.Equal(cart) {
			t.Errorf("the assets have changed in %q", saved)
		}
	})
}
