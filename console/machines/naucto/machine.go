// Package naucto is the Naucto machine: a 320x180 screen in PICO-8's colours, a whole keyboard, and
// an output panel in place of text on the screen. Its rules are in docs/machines/naucto.md.
package naucto

import (
	"image"

	"tty8/carts"
	"tty8/carts/format/p8file"
	"tty8/console"
	"tty8/console/gfx"
	"tty8/console/synth/sequencer"
	"tty8/lua"
	"tty8/lua/syntax"
)

// The sizes of things.
const (
	screenWidth, screenHeight = 320, 180
	sheetWidth, sheetHeight   = 128, 128
	mapWidth, mapHeight       = 128, 32
	sprites                   = sheetWidth * sheetHeight / (gfx.SpriteSize * gfx.SpriteSize)
	flagsPerSprite            = 8
)

func palette() []console.Color {
	colors := p8file.Colors()
	return colors[:16:16]
}

// Machine describes Naucto.
func Machine() *console.Machine {
	return &console.Machine{
		Name:      "naucto",
		Title:     "Naucto",
		Screen:    image.Pt(screenWidth, screenHeight),
		Sheet:     image.Pt(sheetWidth, sheetHeight),
		Map:       image.Pt(mapWidth, mapHeight),
		Layers:    1,
		Palette:   palette(),
		Dialect:   syntax.Dialect{Integers: true},
		Buttons:   console.Left | console.Right | console.Up | console.Down | console.A,
		Tracker:   sequencer.Tracker("play_sound(%d, 0, %d)", "play_music(%d)", "playing()"),
		API:       api().Sections(),
		Callbacks: []string{"_draw", "_update", "_init"},
		ShowsLog:  true,
		Boot:      boot,
	}
}

// A machine is a running Naucto. Its methods that take a thread are the cart's API.
type machine struct {
	*sequencer.Sequencer
	host     *console.Host
	art      gfx.Art
	sounds   *sequencer.Bank
	canvas   *gfx.Canvas
	palette  []console.Color
	keyboard keyboard
}

func boot(host *console.Host) (console.Hardware, error) {
	m := &machine{host: host, sounds: sequencer.NewBank(make([]byte, sequencer.BankSize)), palette: palette()}
	m.Sequencer = sequencer.New(m.sounds)
	m.canvas = gfx.NewCanvas(carts.NewGrid(screenWidth, screenHeight), len(m.palette))
	host.UseDevice(console.KeyboardDevice)
	api().Bind(host.Lua, m)
	return m, m.Edit(nil, host.Cart)
}

// Edit replaces all the assets, as a cart has no way to change them.
func (m *machine) Edit(_, cart *carts.Cart) error {
	art := gfx.Art{Sheet: carts.NewGrid(sheetWidth, sheetHeight), Maps: []carts.Grid{carts.NewGrid(mapWidth, mapHeight)}, Flags: make([]byte, sprites)}
	if err := art.Load(cart); err != nil {
		return err
	}
	m.art = art
	return m.sounds.Load(cart.Sounds, cart.Music)
}

func (m *machine) Start(main lua.Value) error {
	if _, err := m.host.Lua.Call(main); err != nil {
		return err
	}
	return m.host.CallIfDefined("_init")
}

func (m *machine) Tick(input console.Input) error {
	m.keyboard.hold(input)
	if err := m.host.CallIfDefined("_update"); err != nil {
		return err
	}
	return m.host.CallIfDefined("_draw")
}

func (m *machine) Show(frame *console.Frame) {
	m.canvas.Show(frame)
	frame.SetPaletteCount(1)
	frame.Palettes[0] = append(frame.Palettes[0][:0], m.palette...)
}
