package carts

// A Size is one measure of a cart's code, with the most that its original console allows.
type Size struct {
	Unit        string // in the plural
	Used, Limit int
}
