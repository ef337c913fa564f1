//go:build unix

package cli_test

import (
	"strings"
	"testing"
)

func TestArtPanesInATerminal(t *testing.T) {
	const right, down = "\x1b[C", "\x1b[B"
	st := newEditorFixture(t, program(t))
	s := st.edit("x = 1\n")
	s.Type(mapPane + right + down + "f\r" + ctrl('Z') + "s\r" + right + "\r" + "f\r")
	s.AwaitText("cell 2,1")
	s.Type(spritesPane + "zA" + "32-36 16x16\r" + "8\r" + "boss\r")
	s.AwaitText("x, y, 2, 2)")
	cart := st.saveAndQuit(s)
	if cells := cart.Maps[0]; cells.At(0, 0) != 0 || cells.At(1, 1) != 1 || cells.At(2, 1) != 1 || cells.At(3, 1) != 0 {
		t.Errorf("the fill left %v in its row", cells.Row(1))
	}
	if !strings.Contains(cart.Code, `["boss"] = { 32, 3, 8, 2, 2 }`) {
		t.Errorf("the code is\n%s", cart.Code)
	}
}
