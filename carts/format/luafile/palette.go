package luafile

import (
	"fmt"
	"strings"

	"tty8/carts"
)

func parseColor(words []string) (carts.Color, error) {
	color, err := carts.ParseColor(strings.Join(words, " "))
	return color.Chosen(), err
}

func formatColor(color carts.Color) string {
	if !color.IsChosen() {
		return ""
	}
	return fmt.Sprintf("%06x", color.Plain())
}
