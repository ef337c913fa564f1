package cartfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tty8/carts"
)

// formatCart lays a cart out as text. Its code must end with a newline or be empty.
func formatCart(c *carts.Cart) (string, error) {
	inCode, dangling := scan(c.Code)
	if len(inCode) > 0 {
		return "", &Error{c.Name, inCode[0].line, errors.New("the code holds a tty8: data block")}
	}
	// Our closing brackets must not finish a string or comment that the code leaves open.
	w := blockWriter{bracket: "[["}
	if dangling == w.bracket {
		w.bracket = "[=["
	}

	needs := firstVersion
	if slices.ContainsFunc(c.Palette, carts.Color.IsChosen) {
		needs = paletteVersion
		w.write("palette", formatEach(c.Palette, formatColor))
	}
	if slices.ContainsFunc(c.Sheet.Cells, func(color byte) bool { return color > 0xf }) {
		w.writeIfAny("sheet "+gridSize(c.Sheet)+" wide", formatGrid(c.Sheet, 2))
	} else {
		w.writeIfAny("sheet "+gridSize(c.Sheet), formatGrid(c.Sheet, 1))
	}
	w.writeIfAny("flags", formatEach(c.Flags, formatFlags))
	for i, layer := range c.Maps {
		// An empty layer is written only to keep the place of those after it.
		if slices.ContainsFunc(c.Maps[i:], func(g carts.Grid) bool { return g.Extent().X > 0 }) {
			w.write("map "+gridSize(layer), formatGrid(layer, 2))
		}
	}
	w.writeIfAny("sounds", formatEach(c.Sounds, formatSound))
	w.writeIfAny("music", formatEach(c.Music, formatPattern))

	if w.text.Len() == 0 {
		return c.Code, nil
	}
	return fmt.Sprintf("%s\n--%s tty8:format %d %s\n%s", c.Code, w.bracket, needs, closing(w.bracket), &w.text), nil
}

type blockWriter struct {
	text    strings.Builder
	bracket string
}

// write adds a block with those of its rows that are not empty.
func (w *blockWriter) write(heading string, rows []string) {
	fmt.Fprintf(&w.text, "\n--%s tty8:%s\n", w.bracket, heading)
	for n, row := range rows {
		if row != "" {
			fmt.Fprintf(&w.text, "%3d: %s\n", n, row)
		}
	}
	fmt.Fprintln(&w.text, closing(w.bracket))
}

func (w *blockWriter) writeIfAny(heading string, rows []string) {
	if slices.ContainsFunc(rows, func(row string) bool { return row != "" }) {
		w.write(heading, rows)
	}
}

func formatEach[T any](list []T, format func(T) string) []string {
	rows := make([]string, len(list))
	for i, element := range list {
		rows[i] = format(element)
	}
	return rows
}
