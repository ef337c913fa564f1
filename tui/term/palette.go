package term

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// PaletteSize is how many colours have short codes.
const PaletteSize = 16

const (
	testColor    = "12/34/56"
	resetPalette = "\x1b]104;0;1;2;3;4;5;6;7;8;9;10;11;12;13;14;15\x1b\\"
)

// A colour is reported with two to four digits for each channel.
var paletteAnswer = regexp.MustCompile(`^\x1b\]4;(\d+);rgb:(([0-9a-f]{2})[0-9a-f]{0,2}/([0-9a-f]{2})[0-9a-f]{0,2}/([0-9a-f]{2})[0-9a-f]{0,2})$`)

// A palette holds the terminal's original colours. They are restored by value, as a reset
// would lose a theme that the person's shell had set.
type palette struct {
	own       [PaletteSize]string
	tested    bool
	redefines bool
}

func askPalette() string {
	var queries strings.Builder
	for i := range PaletteSize {
		fmt.Fprintf(&queries, "\x1b]4;%d;?\x1b\\", i)
	}
	return queries.String()
}

func setColor(i int, rgb string) string { return fmt.Sprintf("\x1b]4;%d;rgb:%s\x1b\\", i, rgb) }

func (p *palette) learn(answer string) {
	match := paletteAnswer.FindStringSubmatch(strings.ToLower(answer))
	if match == nil {
		return
	}
	if i, err := strconv.Atoi(match[1]); p.tested {
		p.redefines = p.redefines || strings.Join(match[3:], "/") == testColor
	} else if err == nil && i < PaletteSize {
		p.own[i] = match[2]
	}
}

// test returns what changes a colour, asks for it and changes it back; "" unless all are known.
func (p *palette) test() string {
	if p.tested || slices.Contains(p.own[:], "") {
		return ""
	}
	p.tested = true
	return setColor(1, testColor) + "\x1b]4;1;?\x1b\\" + setColor(1, p.own[1])
}

func (p *palette) restore() string {
	var sequences strings.Builder
	for i, rgb := range p.own {
		sequences.WriteString(setColor(i, rgb))
	}
	return sequences.String()
}

// BorrowPalette reports whether the caller may now redefine the terminal's first colours, as one
// caller at a time can if [Capabilities.Palette] is set. They are restored on leaving in any case.
func (t *Terminal) BorrowPalette() bool {
	if !t.Capabilities().Palette || t.paletteLent.Swap(true) {
		return false
	}
	t.OnLeave(t.ownPalette())
	return true
}

// ReturnPalette undoes [Terminal.BorrowPalette], and restores the colours in the next frame.
func (t *Terminal) ReturnPalette() {
	t.Queue([]byte(t.ownPalette()))
	t.paletteLent.Store(false)
}

func (t *Terminal) ownPalette() string {
	t.proxy.mu.Lock()
	defer t.proxy.mu.Unlock()
	if t.proxy.probe.hasPanePalette() {
		return resetPalette
	}
	return t.proxy.probe.palette.restore()
}
