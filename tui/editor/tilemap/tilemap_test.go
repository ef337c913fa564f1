package tilemap

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/console"
	"tty8/console/machines/o8"
	"tty8/tui/editor/document"
	"tty8/tui/editor/panetest"
)

const labels = `-- @map-tile 1 solid wall
-- @map-tile 3 hazard lava
-- @map-tile 4 spawn player start
`

// openLevel is a box of walls around two cells, one of which is the start.
func openLevel(t *testing.T) *panetest.Harness {
	cells := carts.Grid{Width: 4, Height: 3, Cells: []byte{1, 1, 1, 1, 1, 4, 0, 1, 1, 1, 1, 1}}
	return panetest.Open(t, New, &carts.Cart{Code: labels, Maps: []carts.Grid{cells}}, o8.Machine())
}

func wantRow(t *testing.T, r *panetest.Harness, y int, want ...byte) {
	t.Helper()
	cells := r.Env.Doc.Assets().Maps[0]
	if got := cells.Cells[y*cells.Width:][:len(want)]; !slices.Equal(got, want) {
		t.Errorf("row %d is %v, want %v", y, got, want)
	}
}

// at returns where the room has a cell on the screen: under the toolbar, and two columns wide.
func at(x, y int) (column, row int) { return 2 * x, 2 + y }

func TestAnyEditsCanBeUndone(t *testing.T) {
	panetest.CheckAnyEdits(t, New, "3", "255", "300", "100,60", "239 135", "")
}

func TestFillIsOneStepByKeyboardOrMouse(t *testing.T) {
	for name, fill := range map[string]func(*panetest.Harness){
		"keyboard": func(r *panetest.Harness) {
			r.Press("b")
			r.Pick("lava")
			r.Press("f", "Down", "Down", "Enter")
		},
		"mouse": func(r *panetest.Harness) {
			r.Click(r.Locate("lava"))
			r.Click(r.Locate("fill"))
			r.Click(at(9, 9))
		},
	} {
		r := openLevel(t)
		fill(r)
		wantRow(t, r, 1, 1, 4, 0, 1, 3, 3)
		r.Expect("×8180 lava")
		if steps := r.UndoAll(); steps != 1 {
			t.Errorf("%s: it took %d steps", name, steps)
		}
		r.Expect("×0   lava")
	}
}

func TestTheLegendAndTheReadoutFollowTheCode(t *testing.T) {
	r := openLevel(t)
	r.Expect("cell 1,1", "tile 4 spawn player start", "#  1 ×10  wall", "S  4 ×1 ")
	r.Env.Doc.SetCode("-- @map-tile 4 door gate\x1b[2J")
	r.Expect("tile 4 door gate", "D  4 ×1")
	if strings.ContainsAny(r.Draw(), "\x1b#") {
		t.Errorf("it shows %q", r.Draw())
	}
	r.Env.Doc.SetCode("")
	r.Expect("@map-tile")
}

func TestRolesAreMarkedOnlyWhenOn(t *testing.T) {
	r := openLevel(t)
	if strings.Contains(r.Draw(), "# # # #") {
		t.Error("roles are on at first")
	}
	r.Click(r.Locate("roles off"))
	r.Press("Right")
	r.Expect("roles on", "# # # #", "# S []#")
	if r.Env.Doc.Modified() {
		t.Error("the overlay changed the cart")
	}
}

func TestSelectAndMoveByMouse(t *testing.T) {
	r := openLevel(t)
	r.Press("s")
	r.Click(at(1, 1))
	x, y := at(1, 1)
	r.Drag(x, y, x+8, y, tcell.ButtonPrimary)
	wantRow(t, r, 1, 1, 0, 0, 1, 0, 4)
}

func TestABlockOfTilesIsAStamp(t *testing.T) {
	r := openLevel(t)
	r.Press("Tab", "Space", "Right", "Down", "Enter", "Enter")
	wantRow(t, r, 1, 1, 1, 2, 1)
	wantRow(t, r, 2, 1, 17, 18, 1)
}

func TestRectangleCopyAndPaste(t *testing.T) {
	r := openLevel(t)
	r.Press("s", "Enter", "Right", "Right", "Enter", "Ctrl+C", "Ctrl+V", "Down", "Down", "Enter")
	wantRow(t, r, 3, 0, 0, 0, 4, 0, 1, 0)
	r.Press("]", "R", "Enter", "Left", "Down", "Enter")
	wantRow(t, r, 4, 0, 0, 2, 2, 0)
}

func TestScrollingAndZooming(t *testing.T) {
	r := openLevel(t)
	r.Press("g")
	if r.Answer("128,0") == nil || r.Answer("x") == nil || r.Answer("127, 63") != nil {
		t.Error("the last cell is not 127,63")
	}
	r.Click(r.Locate("[]"))
	r.Mouse(0, 2, tcell.ButtonNone)
	r.Expect("cell 102,47")
	r.Mouse(0, 2, tcell.WheelUp)
	r.Expect("cell 102,45")
	r.Press("-")
	r.Expect("overview")
	r.Press("+", "+", "+", "+", "+", "+")
	r.Expect("zoom 8/8")
	if r.Env.Doc.Assets().Maps[0].At(127, 63) != 1 {
		t.Error("the click missed the cursor's cell")
	}
}

func TestTilesAreDrawnAsTheSheetNowHasThem(t *testing.T) {
	r := openLevel(t)
	r.Draw()
	r.Press("+", "+", "+", "+")
	for _, color := range []byte{2, 9} {
		r.Env.Doc.Edit(carts.Patch{Cells: map[carts.Spot]byte{{Surface: carts.Sheet, Point: image.Pt(8, 0)}: color}})
		r.Draw()
		_, style, _ := r.Screen.Get(at(0, 0))
		if _, background, _ := style.Decompose(); console.Color(background.Hex()) != o8.Machine().Palette[color] {
			t.Errorf("the first pixel is %06x, want colour %d", background.Hex(), color)
		}
	}
	r.Press("E")
	if r.Shown.Part != document.Cells || r.Shown.Spot != (carts.Spot{Surface: carts.Sheet, Point: image.Pt(8, 0)}) {
		t.Errorf("editing the tile shows %+v", r.Shown)
	}
}

func TestALargerMachine(t *testing.T) {
	r := panetest.Open(t, New, &carts.Cart{}, panetest.LargerMachine())
	r.Press("Tab", "PgDn", "PgDn", "PgDn", "PgDn", "End", "Enter", "y", "f", "Enter")
	r.Expect("Sheet · tile 255", "layer 1 tile 255") // a cell cannot hold the sprites after that
	if maps := r.Env.Doc.Assets().Maps; maps[1].At(239, 135) != 255 || maps[0].At(0, 0) != 0 {
		t.Error("the fill did not cover just the second layer")
	}
}

func TestMovingTheStartersSpawnMovesThePlayer(t *testing.T) {
	cart, err := bundled.Starter("platformer")
	if err != nil {
		t.Fatal(err)
	}
	r := panetest.Open(t, New, cart, o8.Machine())
	r.Expect("cell 2,13")
	r.Press("s", "Enter", "Enter", "Enter", "Right", "Right", "Right", "Enter")
	runner := r.Env.NewRunner()
	defer runner.Close()
	if _, err := runner.Start(console.Setup{Cart: r.Env.Doc.Cart()}); err != nil {
		t.Fatal(err)
	}
	if out, err := runner.Eval("player.x // 8"); err != nil || out.Values[0] != "5" {
		t.Errorf("the player starts in column %+v, %v", out, err)
	}
}

func BenchmarkStroke(b *testing.B) {
	r := panetest.Open(b, New, &carts.Cart{}, panetest.LargerMachine())
	r.Screen.SetSize(120, 35)
	for i := 0; b.Loop(); i++ {
		r.Pane.(*editor).Board.Choose(byte(i % 255))
		r.Mouse(i%2*10, 10, tcell.ButtonPrimary)
	}
}

func TestTileZeroShowsWhereTheMachineDrawsIt(t *testing.T) {
	for _, draws := range []bool{false, true} {
		machine := o8.Machine()
		machine.DrawsTileZero = draws
		sheet := carts.Grid{Width: 8, Height: 8, Cells: slices.Repeat([]byte{4}, 64)}
		r := panetest.Open(t, New, &carts.Cart{Sheet: sheet}, machine)
		r.Draw()
		_, style, _ := r.Screen.Get(20, 10)
		if _, background, _ := style.Decompose(); (background.Hex() == int32(machine.Palette[4])) != draws {
			t.Errorf("with DrawsTileZero %t, an empty map is %06x", draws, background.Hex())
		}
	}
}
