package pane

// A Hider is a pane that may show images, which drawing over its cells would not remove.
type Hider interface {
	// Hide tells it, in place of Draw, that it is not on the screen.
	Hide()
}
