package console

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/annotation"
	"tty8/carts/art"
	"tty8/carts/format"
)

// LinkedArt is a cart with the art from the files that its header names.
type LinkedArt struct {
	Cart       *carts.Cart // with the same code; the cart itself if it names no files
	Animations []annotation.Animation
	Covered    map[carts.Spot]art.Link // the cells that the files decide
}

// LinkArt reads the art files that a cart's header names. Its errors are of type *[format.Error].
func LinkArt(machine *Machine, cart *carts.Cart) (LinkedArt, error) {
	links := art.Links(cart)
	if len(links) == 0 {
		return LinkedArt{Cart: cart}, nil
	}
	linked := LinkedArt{Cart: cart.Clone(), Covered: map[carts.Spot]art.Link{}}
	for _, link := range links {
		result, err := machine.readArt(linked.Cart, art.FolderReader(cart.Folder), link.Path, art.Options{Palette: link.Key == art.PaletteKey})
		if err == nil && result.IsMap != (link.Key == art.MapKey) {
			err = errors.New(link.Path + " is another kind of file")
		}
		if err != nil {
			return LinkedArt{}, &format.Error{File: cart.Name, Line: cart.LinesBefore + link.Line, Err: fmt.Errorf("cannot use the %s: %v", link.Key, err)}
		}
		if link.Key == art.PaletteKey {
			result = &art.Result{Palette: result.Palette}
		}
		machine.applyArt(linked.Cart, result)
		linked.Animations = append(linked.Animations, result.Animations...)
		for spot := range result.Cells {
			linked.Covered[spot] = link
		}
	}
	return linked, nil
}

// EmbedArt puts into a cart the art from the files that its header names, and removes those comments.
func EmbedArt(machine *Machine, cart *carts.Cart) error {
	linked, err := LinkArt(machine, cart)
	if err != nil || linked.Cart == cart {
		return err
	}
	embedded := linked.Cart
	for links := art.Links(embedded); len(links) > 0; links = art.Links(embedded) {
		lines := strings.SplitAfter(embedded.Code, "\n")
		embedded.Code = strings.Join(slices.Delete(lines, links[0].Line-1, links[0].Line), "")
	}
	if err := machine.addAnimations(embedded, linked.Animations); err != nil {
		return err
	}
	*cart = *embedded
	return nil
}
