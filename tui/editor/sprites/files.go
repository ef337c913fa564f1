package sprites

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"strings"

	"tty8/carts"
	"tty8/console"
	"tty8/tui/editor/paint"
	"tty8/tui/editor/pane"
)

const extension = ".png"

// askFile asks for a picture's path, and adds the extension if it has none.
func (e *editor) askFile(label string, use func(path string) error) {
	name, _, _ := strings.Cut(filepath.Base(e.env.Doc.Name()), ".")
	e.env.Ask(pane.Question{Label: label, Initial: cmp.Or(name, "cart") + "-sheet" + extension, Answered: func(path string) error {
		path = strings.TrimSpace(path)
		if path == "" {
			return errors.New("type the name of a file")
		}
		if filepath.Ext(path) == "" {
			path += extension
		}
		return use(path)
	}})
}

func (e *editor) askImport() { e.askFile("Import from", e.importSheet) }

// importSheet puts a picture at the chosen sprite, or as near to it as the picture fits.
func (e *editor) importSheet(path string) error {
	data, err := e.env.Files.Read(path)
	if err != nil {
		return err
	}
	picture, background, err := decodeSheet(data, e.machine.Sheet, e.env.Doc.Palette())
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	const size = console.SpriteSize
	slots := image.Rect(0, 0, (picture.Width+size-1)/size, (picture.Height+size-1)/size)
	slot := paint.SlideInto(slots.Add(e.Art.Slot(e.Picker.From)), e.Art.Grid()).Min
	cells := map[carts.Spot]byte{}
	for p := range paint.Points(picture.Bounds()) {
		cells[carts.Spot{Surface: carts.Sheet, Point: slot.Mul(size).Add(p)}] = picture.At(p.X, p.Y)
	}
	e.env.Doc.Break()
	e.env.Doc.Edit(carts.Patch{Cells: cells})
	e.env.Say(fmt.Sprintf("Imported %dx%d pixels at sprite %d.", picture.Width, picture.Height, e.Art.Number(slot)))
	if len(background) > 0 {
		e.offerToClear(background, slot.Mul(size))
	}
	return nil
}

// offerToClear asks whether to make the background of an opaque picture transparent. A sheet that
// PICO-8 exported, for one, shows transparency as colour 0's RGB value. The change joins the import's
// undo step.
func (e *editor) offerToClear(background []image.Point, origin image.Point) {
	e.env.Choose("Imported. No pixel is see-through", []pane.Choice{
		{Label: "Keep every pixel opaque", Do: func() {}},
		{Label: "Make those that match colour 0 see-through", Do: func() {
			cells := map[carts.Spot]byte{}
			for _, p := range background {
				cells[carts.Spot{Surface: carts.Sheet, Point: origin.Add(p)}] = 0
			}
			e.env.Doc.Continue()
			e.env.Doc.Edit(carts.Patch{Cells: cells})
		}},
	})
}

func (e *editor) askExport() {
	e.askFile("Export to", func(path string) error {
		if !strings.EqualFold(filepath.Ext(path), extension) {
			return errors.New("the name must end in " + extension)
		}
		if _, err := e.env.Files.Read(path); errors.Is(err, fs.ErrNotExist) {
			return e.exportSheet(path)
		}
		e.env.Choose(path+" exists", []pane.Choice{
			{Label: "Choose another name", Do: e.askExport},
			{Label: "Replace it", Do: func() { e.env.Warn(e.exportSheet(path)) }},
		})
		return nil
	})
}

func (e *editor) exportSheet(path string) error {
	data, err := encodeSheet(e.env.Doc.Assets().Sheet, e.machine.Sheet, e.env.Doc.Palette())
	if err != nil {
		return err
	}
	if err := e.env.Files.Write(path, data); err != nil {
		return err
	}
	e.env.Say("Exported the sheet to " + path)
	return nil
}
