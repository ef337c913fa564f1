package merge

import (
	"image"
	"slices"
	"testing"

	"tty8/carts"
)

func TestCode(t *testing.T) {
	const base = "a\nb\nc\nd\n"
	for _, c := range []struct {
		winner, loser, want string
		conflict            bool
	}{
		{base, "x\n", "x\n", false},
		{"A\nb\nc\nd\n", "a\nb\nc\nD\ne\n", "A\nb\nc\nD\ne\n", false},
		{"a\nB\nc\nd\n", "a\nb\nC\nd\n", "a\nB\nC\nd\n", false},
		{"a\nB\nc\nd\n", "a\nB\nc\n", "a\nB\nc\n", false},
		{"A\nb\nc\nd", "a\nb\nc\nd\ne\n\n", "A\nb\nc\nd\ne\n", false},
		{"a\nwon\nc\nd\n", "a\nlost\nc\nD\n", "a\nwon\nc\nD\n", true},
		{"a\nwon\nb\nc\nd\n", "a\nlost\nb\nc\nd\n", "a\nwon\nb\nc\nd\n", true},
		{"a\nd\n", "a\nb\nlost\nc\nd\n", "a\nd\n", true},
	} {
		got, conflicts := Carts(&carts.Cart{Code: base}, &carts.Cart{Code: c.winner}, &carts.Cart{Code: c.loser})
		if got.Code != c.want || (len(conflicts) > 0) != c.conflict {
			t.Errorf("%q and %q give %q with conflicts %q; want %q", c.winner, c.loser, got.Code, conflicts, c.want)
		}
	}
}

func TestAssets(t *testing.T) {
	with := func(pixel0, pixel1, cell, speed byte) *carts.Cart {
		cart := &carts.Cart{}
		cart.Apply(carts.Patch{
			Cells: map[carts.Spot]byte{
				{Surface: carts.Sheet}: pixel0, {Surface: carts.Sheet, Point: image.Pt(1, 0)}: pixel1, {Surface: carts.MapLayer(0)}: cell,
			},
			Sounds: map[int]carts.Sound{3: {Speed: speed}},
		})
		return cart
	}
	got, conflicts := Carts(with(1, 1, 1, 1), with(0, 1, 2, 2), with(1, 3, 2, 3))
	if !got.Equal(with(0, 3, 2, 2)) || !slices.Equal(conflicts, []string{"sound 3"}) {
		t.Errorf("got %+v with conflicts %q", got, conflicts)
	}
}
