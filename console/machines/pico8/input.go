package pico8

import (
	"image"
	"slices"

	"tty8/carts/format/p8scii"
	"tty8/console"
	"tty8/lua"
)

// padButtons are the buttons that PICO-8 has. It numbers them in the order of their bits.
const (
	padButtons  = console.Left | console.Right | console.Up | console.Down | console.A | console.B
	buttonCount = 6
	players     = 8
)

// The bits of devkitFlags.
const devkitOn, clicksAreButtons = 1, 2

// devices buffers the input, which arrives every tick but which the cart reads once a frame.
type devices struct {
	now    console.Input
	tapped [console.Players]console.Buttons // pressed since the last frame, even if released again
	wheel  int                              // how far the wheel has turned since the last frame
	typed  []string

	held  [console.Players][buttonCount]int // how many frames each button has been held
	read  bool                              // the cart has looked at this frame's buttons
	mouse console.Mouse
	moved image.Point
}

func (d *devices) addInput(input console.Input) {
	const maxTyped = 64
	for player, pad := range input.Pads {
		d.tapped[player] |= pad &^ d.now.Pads[player]
	}
	for _, key := range input.Keys {
		if text := typedBy(key); text != "" && !slices.Contains(d.now.Keys, key) && len(d.typed) < maxTyped {
			d.typed = append(d.typed, text)
		}
	}
	d.wheel += input.Mouse.Wheel
	input.Keys = append(d.now.Keys[:0], input.Keys...)
	d.now = input
}

// typedBy returns the character that a key types, if any.
func typedBy(key string) string {
	switch key {
	case "Enter":
		return "\r"
	case "Backspace":
		return "\b"
	case "Tab":
		return "\t"
	}
	if text := p8scii.Encode(key); len(text) == 1 {
		return text
	}
	return ""
}

// updateButtons begins a frame's input.
func (m *machine) updateButtons() {
	d := &m.devices
	d.moved = image.Pt(d.now.Mouse.X-d.mouse.X, d.now.Mouse.Y-d.mouse.Y)
	d.mouse, d.read = d.now.Mouse, false
	d.mouse.Wheel, d.wheel = d.wheel, 0
	if m.ram[devkitFlags]&devkitOn != 0 && m.ram[devkitFlags]&clicksAreButtons != 0 {
		m.host.UseDevice(console.MouseDevice)
		d.tapped[0] |= console.Buttons(d.clicks()&1<<5 | d.clicks()&2<<3) // left is X, and right is O
	}
	for player := range d.held {
		pad := (d.now.Pads[player] | d.tapped[player]) & padButtons
		m.ram[buttonState+player], d.tapped[player] = byte(pad), 0
		for button, frames := range d.held[player] {
			d.held[player][button] = (frames + 1) * int(pad>>button&1)
		}
	}
}

// updateButtonsAgain is _update_buttons, for carts that update several times in a frame. It does
// nothing until the buttons have been read, or a call right after flip would lose every press.
func (m *machine) updateButtonsAgain(*lua.Thread) int {
	if m.devices.read {
		m.updateButtons()
	}
	return 0
}

func (d *devices) clicks() (bits int) {
	for i, down := range [...]bool{d.mouse.Left, d.mouse.Right, d.mouse.Middle} {
		if down {
			bits |= 1 << i
		}
	}
	return bits
}

func (m *machine) btn(t *lua.Thread) int {
	return m.returnButtons(t, func(player int) byte { return m.ram[buttonState+player] })
}

func (m *machine) btnp(t *lua.Thread) int { return m.returnButtons(t, m.pressed) }

// pressed returns the buttons that went down in this frame, or that repeat in it.
func (m *machine) pressed(player int) (buttons byte) {
	const never = 255
	if player >= console.Players {
		return 0
	}
	// The registers count frames at 30 a second.
	setting := func(register, usual int) int {
		if m.ram[register] != 0 {
			usual = int(m.ram[register])
		}
		return max(usual*2/m.frameTicks(), 1)
	}
	for button, frames := range m.devices.held[player] {
		if frames == 0 {
			continue
		}
		late := frames - 1 - setting(repeatDelay, 15)
		if frames == 1 || late >= 0 && late%setting(repeatPeriod, 4) == 0 && m.ram[repeatDelay] != never {
			buttons |= 1 << button
		}
	}
	return buttons
}

func (m *machine) returnButtons(t *lua.Thread, set func(player int) byte) int {
	m.devices.read = true
	if t.ArgCount() == 0 {
		return returnInts(t, int(set(0))|int(set(1))<<8)
	}
	button, isNumber := t.ToFixed(t.Arg(1))
	player := intArg(t, 2)
	return t.Return(isNumber && 0 <= player && player < players && set(player)>>uint(button.Int())&1 != 0)
}

// keyIsHeld reports whether the key with a USB scancode is down.
func (d *devices) keyIsHeld(scancode int) bool {
	const (
		firstLetter = 4
		plain       = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./"
		firstArrow  = 79
	)
	arrows := []string{"ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"}
	return slices.ContainsFunc(d.now.Keys, func(key string) bool {
		if i := scancode - firstLetter; 0 <= i && i < len(plain) {
			return typedBy(key) == plain[i:i+1]
		}
		i := slices.Index(arrows, key)
		return i >= 0 && firstArrow+i == scancode
	})
}
