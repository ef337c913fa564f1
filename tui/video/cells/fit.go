package cells

import (
	"math"
	"math/bits"
	"slices"
)

// fitCrisp returns the cell that shows dots in the two of their own colours that suit them best.
func (t Tiling) fitCrisp(dots []sum) Cell {
	m, ink, paper := bestPair(dots)
	if m == 0 {
		return flat(paper.color())
	}
	return t.shape(m).colored(ink.color(), paper.color())
}

// fitSmooth returns the cell that looks most like dots, each of its two parts in their average.
func (t Tiling) fitSmooth(dots []sum) Cell {
	if !slices.ContainsFunc(dots, func(dot sum) bool { return dot != dots[0] }) {
		return flat(dots[0].color())
	}
	var m mask
	if t == Quadrants {
		m = bestQuadrants(dots)
	} else {
		m, _, _ = bestPair(dots)
	}
	inked := bits.OnesCount8(uint8(m))
	return t.shape(m).colored(total(dots, m).mean(inked), total(dots, ^m).mean(len(dots)-inked))
}

// total adds up the dots in a mask.
func total(dots []sum, m mask) sum {
	var s sum
	for i, dot := range dots {
		s += dot * sum(m>>i&1)
	}
	return s
}

// bestQuadrants returns the mask whose parts differ least from their averages. That is the one
// whose averages differ most from each other, weighed by the sizes of the parts.
func bestQuadrants(dots []sum) mask {
	allR, allG, allB := total(dots, 0xff).channels()
	best, bestGain := mask(0), float32(-1)
	for _, m := range quadrantMasks() {
		n := bits.OnesCount8(uint8(m))
		r, g, b := total(dots, m).channels()
		gain := float32(squared(maxDots*r-n*allR, maxDots*g-n*allG, maxDots*b-n*allB)) / float32(n*(maxDots-n))
		if gain > bestGain {
			best, bestGain = m, gain
		}
	}
	return best
}

// bestPair returns the two colours among dots that stand in best for all of them, and the dots
// that are nearer to ink. The mask is empty if there is only one colour.
func bestPair(dots []sum) (m mask, ink, paper sum) {
	colors := make([]sum, 0, maxDots)
	for _, dot := range dots {
		if !slices.Contains(colors, dot) {
			colors = append(colors, dot)
		}
	}
	if len(colors) == 1 {
		return 0, dots[0], dots[0]
	}
	var distances [maxDots][maxDots]int // from each colour to each dot
	for c, color := range colors {
		for i, dot := range dots {
			distances[c][i] = distance(color, dot)
		}
	}
	least := math.MaxInt
	for a := range colors {
		for b := a + 1; b < len(colors); b++ {
			wrong, nearer := 0, mask(0)
			for i := range dots {
				wrong += min(distances[a][i], distances[b][i])
				if distances[a][i] < distances[b][i] {
					nearer |= 1 << i
				}
			}
			if wrong < least {
				least, m, ink, paper = wrong, nearer, colors[a], colors[b]
			}
		}
	}
	return m, ink, paper
}
