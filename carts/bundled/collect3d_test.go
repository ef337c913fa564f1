package bundled_test

import (
	"image"
	"slices"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console"
	"tty8/console/export"
	"tty8/console/machines"
)

// Some of Low Tide's tiles, and how long its recording lasts.
const (
	towerTile, gemTile, catTile = 6, 8, 9
	lowTideTicks                = 1630
)

// onTheBeach starts a game of Low Tide, past its title.
func onTheBeach(t *testing.T, cart *carts.Cart) *game {
	g := start(t, cart, nil)
	g.tap(0, console.A)
	return g
}

func TestCollect3DPlaysToItsLastGem(t *testing.T) {
	t.Parallel()
	g, input := start(t, open(t, "collect3d"), nil), recording(t, "collect3d")
	g.unseen(func() {
		for tick := range lowTideTicks {
			g.keep(g.runner.Tick(input(tick)))
		}
	})
	g.want("state, #gems, (gems_left())", "won 20 0")
	g.wantText("YOUR BEST YET")
	if !g.hears(0, 1) {
		t.Error("there is no fanfare")
	}
	start(t, open(t, "collect3d"), g.saves).wantText("BEST 26.9 SECONDS")
}

func TestCollect3DSurvivesAPicture(t *testing.T) {
	t.Parallel()
	cart := open(t, "collect3d")
	machine, _ := machines.For(cart)
	output, _ := export.For("tide.png", machine)
	data, err := output.Encode(t.Context(), &export.Job{Cart: cart, Machine: machine, Name: "tide.png", Ticks: 1})
	if err != nil {
		t.Fatal(err)
	}
	again, err := format.Decode("tide.png", data)
	if err != nil {
		t.Fatal(err)
	}
	before, after := onTheBeach(t, cart), onTheBeach(t, again)
	if !slices.Equal(before.picture(), after.picture()) || !slices.Equal(before.out.Samples, after.out.Samples) {
		t.Error("it looks or sounds different")
	}
}

func TestCollect3DIsLostToTheTide(t *testing.T) {
	t.Parallel()
	g := onTheBeach(t, open(t, "collect3d"))
	g.eval("elapsed = elapsed + ticks_left() - 30")
	g.skipTo("tide > 2")
	g.wantText("0 OF 20 GEMS")
	g.tap(0, console.A)
	g.want("state, tide == LOW_TIDE, best()", "play true false")
}

func TestCollect3DStopsAtTheWaterAndForgivesASplash(t *testing.T) {
	t.Parallel()
	g := onTheBeach(t, open(t, "collect3d"))
	g.unseen(func() {
		g.hold(console.Down, 60)
		g.want("flr(cat.z), cat.y", "18 1")
		g.hold(console.Down|console.A, 1)
		g.holdUntil(console.Down, "cat.dazed > 0")
	})
	g.want("cat.z, cat.y, state", "18.5 1 play")
}

func TestCollect3DNeedsASpringToClimbTwoSteps(t *testing.T) {
	t.Parallel()
	g := onTheBeach(t, open(t, "collect3d"))
	g.unseen(func() {
		g.eval("put_cat { x = 3.5, z = 6.5 }")
		g.hold(0, 1)
		g.hold(console.Up|console.A, 60)
		g.want("cat.y", "2")
		g.eval("put_cat { x = 5.5, z = 7.5 }")
		g.hold(console.Up, 45)
		g.holdUntil(0, "cat.on_ground")
	})
	g.want("cat.y", "4")
}

func TestCollect3DFollowsTheMapAsItIsPainted(t *testing.T) {
	t.Parallel()
	g := onTheBeach(t, open(t, "collect3d"))
	const marble = "pget(project(cat.x + 1, 5, cat.z - 6)) == WHITE"
	g.want(marble, "false")
	g.keep(g.runner.Edit(carts.Patch{Cells: map[carts.Spot]byte{
		{Surface: carts.MapLayer(0), Point: image.Pt(15, 11)}: towerTile,
		{Surface: carts.MapLayer(1), Point: image.Pt(90, 60)}: gemTile,
	}}))
	g.hold(0, 32)
	g.want("#gems, "+marble, "21 true")
}

func TestCollect3DStartsOnItsSpawnOrWhereverItCan(t *testing.T) {
	t.Parallel()
	cart := open(t, "collect3d")
	things := cart.Maps[1]
	things.Cells[slices.Index(things.Cells, catTile)] = 0
	onTheBeach(t, cart).want("cat.x, cat.y, cat.z", "12.5 5 1.5")
	things.Set(24, 15, catTile)
	onTheBeach(t, cart).want("cat.x, cat.y, cat.z", "24.5 1 15.5")
	cart.Maps = nil
	onTheBeach(t, cart).wantText("0/0")
}

func TestO32BlankMovesItsBox(t *testing.T) {
	t.Parallel()
	g := start(t, open(t, "o32-blank"), nil)
	g.hold(console.Right, 40)
	g.want("flr(x + 0.5), pget(project(x, 1, z))", "2 12")
}

func BenchmarkCollect3D(b *testing.B) {
	g, input := start(b, open(b, "collect3d"), nil), recording(b, "collect3d")
	for tick := 0; b.Loop(); tick++ {
		g.keep(g.runner.Tick(input(tick)))
	}
}
