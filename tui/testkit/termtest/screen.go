// Package termtest helps tests look at a terminal: a simulated screen for one view, and an
// emulator with a real program in it for everything together.
package termtest

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// NewScreen returns a blank simulated screen that lasts for the test.
func NewScreen(t testing.TB, columns, rows int) tcell.SimulationScreen {
	t.Helper()
	screen := tcell.NewSimulationScreen("UTF-8")
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(screen.Fini)
	screen.SetSize(columns, rows)
	return screen
}

// Text returns the characters drawn on a screen, a line for each row, without trailing spaces.
func Text(screen tcell.Screen) string {
	columns, rows := screen.Size()
	lines := make([]string, rows)
	for y := range lines {
		var line strings.Builder
		for x := 0; x < columns; {
			char, _, width := screen.Get(x, y)
			line.WriteString(char)
			x += width
		}
		lines[y] = strings.TrimRight(line.String(), " ")
	}
	return strings.Join(lines, "\n")
}
