package layout

import "image"

// The minimum size at which each pane is shown beside others, in cells.
const (
	codeWidth   = 58
	assetsWidth = 49 // 16 tiles of three columns, and a scroll bar
	sharedWidth = 61 // of a column for both the code and the assets: 30 tiles of two columns, and a scroll bar
	gameWidth   = 36
	gameHeight  = 20
	consoleRows = 7 // with its tab
	gameBarRows = 2 // its tab and its meter
)

func tabsOnly() []column {
	return []column{{slots: [][]Pane{{Code, Sprites, Map, Sound, Run, Console}}}}
}

// plan returns the default columns: the game beside the code if there is room, and a third column for
// the assets if there is more.
func plan(size, picture image.Point) []column {
	game := gameSize(size, picture)
	rest := size.X - game.X - 1
	if game.X < gameWidth || size.Y < gameHeight {
		return tabsOnly()
	}
	columns := []column{{slots: [][]Pane{{Run}}, planned: game}}
	if spare := rest - 1 - codeWidth - assetsWidth; spare >= 0 {
		columns = append(columns,
			column{slots: [][]Pane{{Code}}, planned: image.Pt(game.X+1+codeWidth+spare/2, 0)},
			column{slots: [][]Pane{{Sprites, Map, Sound}}})
	} else {
		columns = append(columns, column{slots: [][]Pane{{Code, Sprites, Map, Sound}}})
	}

	switch first, second := &columns[0], &columns[1]; {
	case size.Y-game.Y >= consoleRows:
		first.slots = append(first.slots, []Pane{Console})
	case size.Y >= 2*gameHeight:
		second.slots = append(second.slots, []Pane{Console})
		second.planned.Y = size.Y - size.Y/5
	default:
		first.slots[0] = append(first.slots[0], Console)
	}
	return columns
}

// gameSize returns the size of the game's slot: a cell for every two pixels if that leaves room for
// the code, and otherwise the picture's shape in two fifths of the width, or up to three for a wide picture.
func gameSize(size, picture image.Point) image.Point {
	room := size.X - 1 - codeWidth
	if full := image.Pt(picture.X, (picture.Y+1)/2+gameBarRows); full.X <= room && full.Y <= size.Y {
		return full
	}
	rows := max(size.Y-consoleRows, gameHeight) - gameBarRows
	width := min(size.X-1-sharedWidth, size.X*2*picture.X/(5*picture.Y), size.X*3/5, 2*rows*picture.X/picture.Y)
	return image.Pt(width, (width*picture.Y/picture.X+1)/2+gameBarRows)
}
