// Package o8 is the native machine: a 128x128 screen of 16 colours, 128 sprites, a map and four
// channels of sound, all in 64 KiB of memory. Its rules are in docs/o8.md, and its functions in
// the table in api.go.
package o8

import (
	"image"

	"tty8/console"
	"tty8/console/gfx"
	"tty8/console/sequencer"
	"tty8/lua"
	"tty8/lua/syntax"
)

// sweetie16 is GrafxKid's palette.
func sweetie16() []console.Color {
	return []console.Color{
		0x1a1c2c, 0x5d275d, 0xb13e53, 0xef7d57, 0xffcd75, 0xa7f070, 0x38b764, 0x257179,
		0x29366f, 0x3b5dc9, 0x41a6f6, 0x73eff7, 0xf4f4f4, 0x94b0c2, 0x566c86, 0x333c57,
	}
}

// Machine describes O8.
func Machine() *console.Machine {
	return &console.Machine{
		Name:    "o8",
		Title:   "O8",
		Screen:  image.Pt(screenWidth, screenHeight),
		Sheet:   image.Pt(sheetWidth, sheetHeight),
		Map:     image.Pt(mapWidth, mapHeight),
		Layers:  1,
		Palette: sweetie16(),
		Buttons: padButtons,
		Tracker: sequencer.Tracker("sfx(%d, 0, %d)", "music(%d)", "playing()"),
		Dialect: syntax.Dialect{CompoundAssign: true, BangEqual: true, ShortIf: true},
		API:     api().Sections(),
		Boot:    boot,
	}
}

// A machine is an O8 with a cart in it. Its methods that take a thread are the cart's API.
type machine struct {
	memory
	*sequencer.Sequencer
	host    *console.Host
	ticks   int
	pads    pads
	pointer console.Mouse
	save    progress

	canvas  *gfx.Canvas
	font    *gfx.Font
	pen     byte
	pattern uint16
	caret   image.Point
	palette []console.Color
	shown   []console.Color // for each pixel value: palette, after the screen's swaps
}

func boot(host *console.Host) (console.Hardware, error) {
	m := &machine{memory: newMemory(), host: host, font: newFont(), pen: defaultPen, palette: sweetie16()}
	if err := m.load(host.Cart); err != nil {
		return nil, err
	}
	m.Sequencer = sequencer.New(m.sounds)
	m.canvas = gfx.NewCanvas(m.screen, len(m.palette))
	m.resetScreenPalette()
	api().Bind(host.Lua, m)
	return m, nil
}

func (m *machine) Start(main lua.Value) error {
	if _, err := m.host.Lua.Call(main); err != nil {
		return err
	}
	return m.host.CallIfDefined("_init")
}

func (m *machine) Tick(input console.Input) error {
	m.pads = pads{now: input.Pads, before: m.pads.now}
	m.pointer = input.Mouse
	if err := m.host.CallIfDefined("_update"); err != nil {
		return err
	}
	if err := m.host.CallIfDefined("_draw"); err != nil {
		return err
	}
	m.ticks++
	return nil
}

func (m *machine) Show(frame *console.Frame) {
	m.canvas.Show(frame)
	frame.SetPaletteCount(1)
	frame.Palettes[0] = append(frame.Palettes[0][:0], m.shown...)
}

func (m *machine) time(t *lua.Thread) int { return t.ReturnNumber(float64(m.ticks)) }
