package annotation

import "math"

// HasAnimations reports whether code has a block of animations, even one that is empty or cannot be read.
func HasAnimations(code string) bool {
	b, err := readBlock(code, math.MaxInt)
	return err != nil || b.end > 0
}
