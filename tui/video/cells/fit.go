package cells

import (
	"math"
	"math/bits"
	"slices"

	"tty8/console"
)

// fit returns the cell that looks most like its dots. It takes two of their own colours, as the
// averages of many dots would be muddy, and would give every shape a halo.
func (t Tiling) fit(dots []sum) Cell {
	if !slices.ContainsFunc(dots, func(dot sum) bool { return dot != dots[0] }) {
		return flat(dots[0].color())
	}
	if t == Quadrants {
		m := bestQuadrants(dots)
		return t.shape(m).colored(typical(dots, m), typical(dots, ^m))
	}
	m, ink, paper := bestPair(dots)
	return t.shape(m).colored(ink.color(), paper.color())
}

// typical returns the dot in a mask that is most like the others in it. A close call goes to the
// one least like those outside, so that a lone bright pixel is not outvoted.
func typical(dots []sum, m mask) console.Color {
	const insideWeight = 16
	best, least := sum(0), math.MaxInt
	for i, candidate := range dots {
		if m>>i&1 == 0 {
			continue
		}
		cost := 0
		for j, dot := range dots {
			if m>>j&1 == 1 {
				cost += insideWeight * difference(candidate, dot)
			} else {
				cost -= difference(candidate, dot)
			}
		}
		if cost < least {
			best, least = candidate, cost
		}
	}
	return best.color()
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
// that are nearer to ink. There must be two colours or more.
func bestPair(dots []sum) (m mask, ink, paper sum) {
	colors := make([]sum, 0, maxDots)
	for _, dot := range dots {
		if !slices.Contains(colors, dot) {
			colors = append(colors, dot)
		}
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
