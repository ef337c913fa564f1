package term

// Colors is a person's choice of colour depth. The empty value leaves it to detection.
type Colors string

// The choices, as they are stored and shown.
const (
	ExactColors   Colors = "exact"
	IndexedColors Colors = "256"
)

// SetColors overrides [Capabilities.TrueColor] from the next frame on.
func (t *Terminal) SetColors(colors Colors) {
	t.proxy.mu.Lock()
	defer t.proxy.mu.Unlock()
	t.proxy.probe.colors = colors
}

// trueColor prefers the person's choice to what the terminal and its environment say.
func (p *probe) trueColor() bool {
	detected := p.keepsColor || p.hasTrueColor() || p.profile.TrueColor
	return p.colors == ExactColors || detected && p.colors != IndexedColors
}
