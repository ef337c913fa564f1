package sprites

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"tty8/carts/art"
	"tty8/console/export"
	"tty8/tui/editor/pane"
)

const extension = ".png"

func (e *editor) askImport(withPalette bool) {
	e.AskImport(e.FileName(export.SheetEnding), art.Options{Sprite: e.Picker.From, Palette: withPalette})
}

func (e *editor) askExport() {
	e.env.Ask(pane.PathQuestion("Export to", e.FileName(export.SheetEnding), extension, func(path string) error {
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
	}))
}

func (e *editor) exportSheet(path string) error {
	data, err := art.EncodeSheet(e.env.Doc.Assets().Sheet, e.machine.ArtTarget(e.env.Doc.Assets()))
	if err != nil {
		return err
	}
	if err := e.env.Files.Write(path, data); err != nil {
		return err
	}
	e.env.Say("Exported the sheet to " + path)
	return nil
}
