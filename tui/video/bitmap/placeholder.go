package bitmap

import (
	"image"
	"math/rand/v2"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/kitty"

	"tty8/console"
)

// diacritics is how many rows or columns a placeholder can name.
const diacritics = 297

// A Placeholders keeps one kitty image on the terminals around tmux. The image shows wherever its
// placeholder characters are, so tmux moves, clips and hides it like any text. Its zero value is
// ready to use, and it keeps its buffers.
type Placeholders struct {
	png      pngEncoder
	commands []byte
	id       int
}

// A Box is the cells that an image fills.
type Box struct {
	Cells      image.Point
	CellPixels image.Point   // zero if unknown
	Margin     console.Color // of the part that the picture leaves over
}

// imageID returns an id that is random, as other panes may be showing images too. Only its lowest and
// highest bytes are set: tmux may change a 24-bit colour, but passes an indexed one on.
func (p *Placeholders) imageID() int {
	if p.id == 0 {
		p.id = 16 + rand.IntN(240) | (1+rand.IntN(127))<<24
	}
	return p.id
}

// Cell returns the text of one cell of the box, and the index of its foreground colour.
func (p *Placeholders) Cell(at image.Point) (text string, color int) {
	id := p.imageID()
	runes := []rune{kitty.Placeholder, kitty.Diacritic(at.Y)}
	if at.X < diacritics { // Further cells continue from the one on their left.
		runes = append(runes, kitty.Diacritic(at.X), kitty.Diacritic(id>>24))
	}
	return string(runes), id & 0xff
}

// Append adds to out an image in place of the last, with each pixel zoom times as large. It is padded
// to the size of the box, or the terminal would blur it by scaling it to fit.
func (p *Placeholders) Append(out []byte, frame *console.Frame, zoom int, box Box) []byte {
	size := image.Pt(box.Cells.X*box.CellPixels.X, box.Cells.Y*box.CellPixels.Y)
	// The terminal shows no image while one is arriving, unless the update is synchronised.
	commands := append(p.commands[:0], ansi.SetModeSynchronizedOutput...)
	commands = appendField(commands, "\x1b_Ga=T,U=1,f=100,q=2,p=1,i=", p.imageID())
	commands = appendField(appendField(commands, ",c=", box.Cells.X), ",r=", box.Cells.Y)
	commands = appendChunks(commands, p.png.encode(frame, zoom, padding{size, box.Margin}))
	p.commands = append(commands, ansi.ResetModeSynchronizedOutput...)
	// In one wrapper, the chunks cannot be dropped singly or mixed with another pane's.
	return append(out, ansi.TmuxPassthrough(string(p.commands))...)
}

// Removal returns what frees the image.
func (p *Placeholders) Removal() string {
	return ansi.TmuxPassthrough(string(appendDeletion(nil, p.imageID())))
}
