package export

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"tty8/carts"
	"tty8/carts/art"
	"tty8/carts/art/tiled"
	"tty8/carts/format"
	"tty8/console"
)

// SheetEnding ends the name of an exported sheet. Any other PNG is a picture cart.
const SheetEnding = ".sheet.png"

// art returns the cart with the sheet and map that it runs with.
func (j *Job) art() (*carts.Cart, art.Target, error) {
	cart := j.Cart.Clone()
	if j.Machine.InitCart != nil {
		j.Machine.InitCart(cart)
	}
	err := console.EmbedArt(j.Machine, cart)
	return cart, j.Machine.ArtTarget(cart), err
}

func encodeSheet(_ context.Context, job *Job) ([]byte, error) {
	cart, target, err := job.art()
	if err != nil {
		return nil, err
	}
	return art.EncodeSheet(cart.Sheet, target)
}

func tiledEncoder(encode func(*tiled.Map) ([]byte, error)) func(context.Context, *Job) ([]byte, error) {
	return func(_ context.Context, job *Job) ([]byte, error) {
		cart, target, err := job.art()
		if err != nil {
			return nil, err
		}
		sheet := strings.TrimSuffix(filepath.Base(job.Name), filepath.Ext(job.Name)) + SheetEnding
		job.note("For Tiled to show the tiles, export the sheet beside the map as " + sheet)
		return encode(art.TiledMap(cart, target, sheet))
	}
}

func encodeCSV(_ context.Context, job *Job) ([]byte, error) {
	cart, target, err := job.art()
	if err != nil {
		return nil, err
	}
	var lost []string
	for layer := 1; layer < target.Layers; layer++ {
		if !cart.Grid(carts.MapLayer(layer)).Equal(carts.Grid{}) {
			lost = append(lost, fmt.Sprint("map layer ", layer))
		}
	}
	if lost != nil && !job.Lossy {
		return nil, &format.LossError{Name: job.Name, Parts: lost}
	}
	return art.EncodeCSV(cart.Grid(carts.MapLayer(0)), target), nil
}
