package art

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tty8/carts"
)

// ErrNotGfx is the error of [DecodeGfx] for text of another kind.
var ErrNotGfx = errors.New("the text has no [gfx] tag")

var gfxTag = regexp.MustCompile(`(?is)\[gfx\](.*?)(?:\[/gfx\]|$)`)

// DecodeGfx reads sprites that were copied in PICO-8: between [gfx] and [/gfx], two hex digits each
// for the width and the height, and then one for each pixel.
func DecodeGfx(text string) (carts.Grid, error) {
	const header = len("wwhh")
	match := gfxTag.FindStringSubmatch(text)
	if match == nil {
		return carts.Grid{}, ErrNotGfx
	}
	var digits []byte
	for _, r := range strings.Join(strings.Fields(match[1]), "") {
		digit, err := strconv.ParseUint(string(r), 16, 4)
		if err != nil {
			return carts.Grid{}, fmt.Errorf("[gfx]: character %d, %q, is not a hex digit", len(digits)+1, r)
		}
		digits = append(digits, byte(digit))
	}
	if len(digits) <= header {
		return carts.Grid{}, errors.New("[gfx]: it has no pixels")
	}
	grid := carts.Grid{Width: int(digits[0]<<4 | digits[1]), Height: int(digits[2]<<4 | digits[3]), Cells: digits[header:]}
	if len(grid.Cells) != grid.Width*grid.Height {
		return carts.Grid{}, fmt.Errorf("[gfx]: it says %dx%d, and has %d pixels", grid.Width, grid.Height, len(grid.Cells))
	}
	return grid, nil
}
