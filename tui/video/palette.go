package video

import (
	"github.com/gdamore/tcell/v2"

	"tty8/console"
)

const (
	firstFixedColor = 16      // those below differ from one person's theme to the next
	maxRemembered   = 1 << 14 // a scaled picture can keep making new colours
)

// A palette finds colours on a 256-colour terminal.
type palette struct {
	fixed []tcell.Color
	found map[console.Color]tcell.Color
}

func (p *palette) nearest(c console.Color) tcell.Color {
	if match, ok := p.found[c]; ok {
		return match
	}
	if p.found == nil {
		p.found = map[console.Color]tcell.Color{}
		for i := firstFixedColor; i < 256; i++ {
			p.fixed = append(p.fixed, tcell.PaletteColor(i))
		}
	}
	if len(p.found) == maxRemembered {
		clear(p.found)
	}
	p.found[c] = tcell.FindColor(trueColor(c), p.fixed)
	return p.found[c]
}
