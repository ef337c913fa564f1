package carts_test

import (
	"bytes"
	"encoding/gob"
	"image"
	"reflect"
	"testing"

	"tty8/carts"
)

func sample() *carts.Cart {
	return &carts.Cart{
		Name:   "sample.lua",
		Code:   "x = 1\n",
		Sheet:  carts.Grid{Width: 2, Height: 2, Cells: []byte{1, 2, 3, 0}},
		Flags:  []byte{0, 5},
		Maps:   []carts.Grid{{Width: 1, Height: 2, Cells: []byte{0, 9}}},
		Sounds: []carts.Sound{{Speed: 3, Notes: []carts.Note{{Pitch: 12, Volume: 4}}}},
		Music:  []carts.Pattern{{Tracks: [4]carts.Track{carts.TrackOf(0)}}},
	}
}

func TestEditingACloneChangesOnlyTheClone(t *testing.T) {
	for name, edit := range map[string]func(*carts.Cart){
		"code":      func(c *carts.Cart) { c.Code = "" },
		"pixel":     func(c *carts.Cart) { c.Sheet.Set(1, 1, 4) },
		"flag":      func(c *carts.Cart) { c.Flags[0] = 1 },
		"cell":      func(c *carts.Cart) { c.Maps[0].Set(0, 1, 0) },
		"note":      func(c *carts.Cart) { c.Sounds[0].Notes[0].Pitch++ },
		"new sound": func(c *carts.Cart) { c.Sounds = append(c.Sounds, carts.Sound{LoopEnd: 1}) },
		"mark":      func(c *carts.Cart) { c.Music[0].Marks = carts.Stop },
	} {
		cart := sample()
		clone := cart.Clone()
		edit(clone)
		if cart.Equal(clone) || clone.Equal(cart) || !reflect.DeepEqual(cart, sample()) {
			t.Errorf("%s: the edit went unseen, or reached the original", name)
		}
	}
}

func TestMissingAssetsEqualZeros(t *testing.T) {
	padded := sample()
	padded.Sheet = carts.NewGrid(16, 8)
	padded.Sheet.CopyFrom(sample().Sheet)
	padded.Flags = append(padded.Flags, 0)
	padded.Maps = append(padded.Maps, carts.NewGrid(4, 4))
	padded.Sounds = append(padded.Sounds, carts.Sound{})
	padded.Music = append(padded.Music, carts.Pattern{})
	if !padded.Equal(sample()) {
		t.Error("padding made a different cart")
	}
}

func TestGridIgnoresWhatIsOutside(t *testing.T) {
	g := carts.NewGrid(3, 3)
	g.Set(0, 1, 7)
	g.Set(3, 1, 8)
	g.Set(-1, 1, 8)
	if g.At(3, 0) != 0 || g.At(0, -1) != 0 || g.Extent() != image.Pt(1, 2) {
		t.Errorf("cells %v, extent %v", g.Cells, g.Extent())
	}
}

func TestCartCrossesAProcessBoundary(t *testing.T) {
	var wire bytes.Buffer
	var got carts.Cart
	if err := gob.NewEncoder(&wire).Encode(sample()); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&wire).Decode(&got); err != nil || !reflect.DeepEqual(&got, sample()) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestHeader(t *testing.T) {
	cart := carts.Cart{Code: `--[[ A licence.
about: nothing ]]
--TITLE :  Moon: the return

--- Author: Kit
-- title: second
x = 1
-- machine: a state machine follows
`}
	for key, want := range map[string]string{"title": "Moon: the return", "author": "Kit", "about": "", "machine": ""} {
		if got := cart.Header(key); got != want {
			t.Errorf("Header(%q) = %q, want %q", key, got, want)
		}
	}
}
