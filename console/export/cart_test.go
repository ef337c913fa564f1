package export_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console"
	"tty8/console/export"
	"tty8/console/machines"
)

const picoHeader = "pico-8 cartridge // http://www.pico-8.com\nversion 18\n__lua__\n"

func open(t rapid.TB, name string, data []byte) *carts.Cart {
	t.Helper()
	cart, err := format.Decode(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return cart
}

func run(ctx context.Context, job export.Job) (data []byte, err error) {
	if job.Machine, err = machines.For(job.Cart); err != nil {
		return nil, err
	}
	format, err := export.For(job.Name, job.Machine)
	if err != nil {
		return nil, err
	}
	return format.Encode(ctx, &job)
}

func convert(t rapid.TB, cart *carts.Cart, name string) *carts.Cart {
	t.Helper()
	data, err := run(context.Background(), export.Job{Cart: cart, Name: name})
	if err != nil {
		t.Fatal(err)
	}
	return open(t, name, data)
}

func TestLabelIsTakenFromTheGame(t *testing.T) {
	// The screen has two colours on tick 5 alone, and the cart breaks on tick 20.
	cart := open(t, "a.lua", []byte("n=0\nfunction _draw() n=n+1 cls(n) if n==6 then pset(0,0,1) end assert(n<=20) end"))
	for ticks, want := range map[int]int{0: 6, 9: 9} {
		var notes string
		data, err := run(t.Context(), export.Job{Cart: cart, Name: "a.png", Ticks: ticks, Note: func(text string) { notes += text }})
		if err != nil {
			t.Fatal(err)
		}
		picture, _ := png.Decode(bytes.NewReader(data))
		c := picture.At(240, 300).(color.NRGBA)
		if got := console.Color(c.R)<<16 | console.Color(c.G)<<8 | console.Color(c.B); got != machines.Native().Palette[want]&0xfcfcfc {
			t.Errorf("with %d ticks the label is %06x, want colour %d", ticks, got, want)
		}
		if strings.HasPrefix(notes, "a.lua:2:") != (ticks == 0) {
			t.Errorf("with %d ticks the notes are %q", ticks, notes)
		}
	}
}

func TestPicoCartKeepsItsLabelAndVersion(t *testing.T) {
	row := strings.Repeat("0123456789abcdefghijklmnopqrstuv", 4) + "\n"
	text := picoHeader + "cls(8)\n\n__gfx__\n" + strings.Repeat("c", 128) + "\n__label__\n" + strings.Repeat(row, 128) + "__gff__\n" + strings.Repeat("1", 256) + "\n"
	picture := convert(t, open(t, "a.p8", []byte(text)), "a.PNG")
	if size, _ := png.DecodeConfig(bytes.NewReader(picture.Source)); image.Pt(size.Width, size.Height) != image.Pt(160, 205) {
		t.Errorf("the picture is %dx%d", size.Width, size.Height)
	}
	if back := convert(t, convert(t, picture, "b.p8.png"), "c.p8").Source; string(back) != text {
		t.Errorf("it comes back as\n%s", back)
	}
}

func TestTextUnderATicNameIsNeverWritten(t *testing.T) {
	text := open(t, "a.lua", []byte("-- script: lua\nfunction TIC() end\n"))
	for _, from := range []*carts.Cart{text, convert(t, text, "a.png")} {
		if file := convert(t, from, "a.tic").Source; bytes.HasPrefix(file, from.Source[:2]) {
			t.Errorf("%s was only renamed", from.Name)
		}
	}
}

func TestNothingIsDroppedUnasked(t *testing.T) {
	for want, c := range map[string]struct{ from, file, to string }{
		"the section __meta:notes__": {"a.p8", picoHeader + "x=1\n__meta:notes__\nmine\n", "a.p8.png"},
		"line 4":                     {"a.p8", picoHeader + "-- café\n", "a.p8.png"},
		"map layer 1":                {"a.lua", "-- machine: pico8\n--[[ tty8:map 1x1\n]]\n--[[ tty8:map 1x1\n0: 01\n]]\n", "a.p8"},
		"PICO-8's sheet":             {"a.lua", "-- machine: pico8\n--[[ tty8:sheet 1x1 wide\n0: 21\n]]\n", "a.p8.png"},
		"type 19 in bank 0":          {"a.tic", "\x05\x03\x00\x00x=1\x13\x01\x00\x00!", "a.lua"},
	} {
		job := export.Job{Cart: open(t, c.from, []byte(c.file)), Name: c.to, Ticks: 1}
		_, err := run(t.Context(), job)
		if _, ok := errors.AsType[*format.LossError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the loss of %s", err, want)
		}
		job.Lossy = true
		if _, err := run(t.Context(), job); err != nil {
			t.Errorf("even when %s may go: %v", want, err)
		}
	}
}

func TestCancellingStopsTheCart(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	job := export.Job{Cart: open(t, "a.lua", []byte("function _draw() end")), Name: "a.png", Ticks: 1 << 30, Progress: func(int, int) { cancel() }}
	if _, err := run(ctx, job); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
