package term

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
)

const (
	askStatus   = "\x1b[5n" // Its answer acknowledges a frame.
	askFence    = "\x1b[c"  // DA1. Terminals answer in order, so its answer is the last of a batch.
	askCellSize = "\x1b[16t"

	// The clear is for terminals that print what they do not understand.
	askFeatures = "\x1b[>q" + "\x1b[?2026$p" + askCellSize +
		"\x1b[38;2;10;20;30m\x1bP$qm\x1b\\" + resetStyle + clearScreen

	// This waits for a second round, because tmux takes it for a title and some others print it.
	askKittyImages = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"

	// Some xterms have only 16 colours for sixel, and paint the rest in the wrong ones.
	askSixelColors   = "\x1b[?1;1;0S"
	raiseSixelColors = "\x1b[?1;3;256S"

	maxCellPixels = 256
)

var (
	keptColor = regexp.MustCompile(`^\x1bP[01]\$r.*38[:;]2[:;](\d*:)?10[:;]20[:;]30`)
	// "kitty(0.26.5)", "tmux 3.3a". Nothing else of the reply is kept, so it is safe to print.
	nameAndVersion = regexp.MustCompile(`^\x1bP>\|([\w.-]{1,40})[( ]?([\w.+-]{0,40})`)
)

// A probe collects the answers to the capability queries.
type probe struct {
	profile       Profile
	name, version string
	trueColor     bool
	syncOutput    bool
	sixel         bool
	sixelColors   int // as many as it had at first; 0 if it has not said
	kittyImages   bool
	kittyKeys     bool
	cellPixels    image.Point
	palette       palette
}

// learn records the answer to a capability query, and ignores anything else.
func (p *probe) learn(tok token, seq sequence) {
	switch {
	case seq.form == "?c":
		p.sixel = slices.ContainsFunc(seq.params[1:], func(param []int) bool { return param[0] == 4 })
	case seq.form == "?S" && seq.param(0) == 1 && seq.param(1) == 0:
		p.sixelColors = cmp.Or(p.sixelColors, seq.param(2))
	case seq.form == "?u":
		p.kittyKeys = true
	case seq.form == "?$y" && seq.param(0) == 2026:
		p.syncOutput = seq.param(1) == 1 || seq.param(1) == 2
	case seq.form == "t" && seq.param(0) == 6:
		p.cellPixels = image.Pt(seq.param(2), seq.param(1))
	case tok.kind != stringToken:
	case tok.text == "\x1b_Gi=31;OK":
		p.kittyImages = true
	case keptColor.MatchString(tok.text):
		p.trueColor = true
	case strings.HasPrefix(tok.text, "\x1b]4;"):
		p.palette.learn(tok.text)
	default:
		if match := nameAndVersion.FindStringSubmatch(tok.text); match != nil {
			p.name, p.version = strings.ToLower(match[1]), match[2]
		}
	}
}

// multiplexer prefers the name that the terminal reports to the environment, which may be inherited.
func (p *probe) multiplexer() bool {
	if p.name == "" {
		return p.profile.Multiplexer
	}
	return p.name == "tmux" || p.name == "screen" || p.name == "zellij"
}

// mayHaveKittyImages reports whether the terminal is recent enough to be asked.
func (p *probe) mayHaveKittyImages() bool {
	return !p.multiplexer() && (p.name != "" || p.kittyKeys)
}

// nextQueries returns what to ask once so many rounds have been answered; "" if that is all.
func (p *probe) nextQueries(rounds int) (queries string) {
	if rounds > 1 {
		return p.palette.test()
	}
	if p.mayHaveKittyImages() {
		queries = askKittyImages
	}
	if p.sixel && !p.multiplexer() {
		queries += askSixelColors + raiseSixelColors
	}
	if p.profile.Remote && p.name != "" && !p.multiplexer() {
		queries += askPalette()
	}
	return queries
}

// restoreSixelColors returns what undoes raiseSixelColors.
func (p *probe) restoreSixelColors() string {
	if p.sixelColors == 0 {
		return ""
	}
	return fmt.Sprintf("\x1b[?1;3;%dS", p.sixelColors)
}

func (p *probe) capabilities(window tcell.WindowSize) Capabilities {
	c := Capabilities{
		Name: p.name, Version: p.version,
		TrueColor:   p.trueColor || p.profile.TrueColor,
		SyncOutput:  p.syncOutput,
		Palette:     p.palette.redefines,
		Remote:      p.profile.Remote,
		Multiplexer: p.multiplexer(),
	}
	if !c.Multiplexer {
		c.KittyImages, c.Sixel = p.kittyImages, p.sixel
		c.Sextants, c.Octants = drawsMosaics(p.name, p.version)
	}
	for _, cell := range []image.Point{image.Pt(window.CellDimensions()), p.cellPixels} {
		if cell.In(image.Rect(1, 1, maxCellPixels, maxCellPixels)) {
			c.CellPixels = cell
		}
	}
	return c
}

// drawsMosaics goes by name, because no query can tell a glyph from the box that stands for a
// missing one. These terminals draw the glyphs themselves, whatever the font.
func drawsMosaics(name, version string) (sextants, octants bool) {
	var numbers []int
	for _, digits := range strings.FieldsFunc(version, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(digits) // One that overflows is at least as new as any.
		numbers = append(numbers, n)
	}
	since := func(first ...int) bool { return slices.Compare(numbers, first) >= 0 }
	switch name {
	case "kitty":
		return since(0, 20), since(0, 40)
	case "foot":
		return since(1, 9), since(1, 20)
	case "ghostty":
		return since(1, 0), since(1, 2)
	case "vte":
		return since(6200), since(7800)
	case "wezterm":
		return since(20220101), false
	}
	return false, false
}
