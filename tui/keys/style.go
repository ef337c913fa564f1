package keys

import "fmt"

// A Style says what to make of a direction's first press, when a tap and a hold still look alike.
type Style uint8

const (
	Run Style = iota // take it for a hold: a tap goes too far
	Tap              // take it for a tap: a hold pauses until the key repeats
)

// String returns the name that [ParseStyle] reads.
func (s Style) String() string {
	if s == Tap {
		return "tap"
	}
	return "run"
}

// ParseStyle reads the value of a cart's keys header.
func ParseStyle(name string) (Style, error) {
	for _, style := range []Style{Run, Tap} {
		if name == style.String() {
			return style, nil
		}
	}
	return Run, fmt.Errorf("unknown key style %q: want run or tap", name)
}
