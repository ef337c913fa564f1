package cells

import (
	"math"
	"math/bits"

	"tty8/console"
)

// About how many bytes a [Writer] takes for each part of a cell.
const (
	blankBytes = 1
	glyphBytes = 3
	moveBytes  = 4
	colorBytes = 17
)

// minMixGain is the least error that a mixed colour must save, as it has a long code and is seldom used twice.
const minMixGain = 45_000

// maxChoices is how many colours are tried for a cell.
const maxChoices = 8

// maxRegions is the most shapes or dots that a tiling compares.
const maxRegions = 19

// A look is what a cell shows. A flat one has no ink samples, and its ink is its paper.
type look struct {
	shape
	ink, paper console.Color
}

func flatLook(c console.Color) look { return look{shape{glyph: blank}, c, c} }

// A pen is what a [Writer] is expected to hold when it reaches a cell.
type pen struct {
	colors [2]console.Color // the last one used comes first
	here   bool             // the cursor is at the cell
}

func (p *pen) draw(l look) {
	switch {
	case l.ink != l.paper:
		p.colors = [2]console.Color{l.paper, l.ink}
	case l.paper != p.colors[0]:
		p.colors = [2]console.Color{l.paper, p.colors[0]}
	}
}

// A choice is a colour that a cell could be drawn in.
type choice struct {
	color  console.Color
	price  int32   // of sending it
	errors []int32 // for one sample of each patch
	total  int32   // the error of a cell of this colour alone
}

// A fitter finds the look that costs least, in error and in bytes together. An error is the sum of
// the samples' squared distances from the colours that are shown.
type fitter struct {
	shapes  []shape
	anyMask bool      // There is a shape for every set of dots, so each dot is decided alone.
	regions []samples // the ink of each dot if so, and otherwise of each shape
	mixes   bool      // It may use colours between the cart's own.

	patches []patch
	counts  []int32 // of each patch's samples
	errors  []int32 // the memory of the choices'
	choices []choice
}

func (f *fitter) setTiling(t Tiling) {
	f.shapes, f.anyMask, f.regions = t.shapes(), t.hasEveryMask(), f.regions[:0]
	for i, s := range f.shapes {
		if !f.anyMask || bits.OnesCount(uint(i)) == 1 {
			f.regions = append(f.regions, s.ink)
		}
	}
}

// fit returns the best look for the patches. Keeping the old one, if there is one, takes no bytes.
func (f *fitter) fit(old *look, p *pen, bytePrice int32) look {
	f.findChoices(p, bytePrice)
	best, least := look{}, int32(math.MaxInt32)
	if old != nil {
		best, least = *old, f.errorOf(old)
	}
	if !p.here {
		least -= moveBytes * bytePrice // which is as if all the others cost that much more
	}
	for i := range f.choices {
		c := &f.choices[i]
		if cost := c.total + c.price + blankBytes*bytePrice; cost < least {
			best, least = flatLook(c.color), cost
		}
	}
	for i := range f.choices {
		for j := range i {
			a, b := &f.choices[i], &f.choices[j]
			price := a.price + b.price + glyphBytes*bytePrice
			if price+f.leastError(a, b) >= least {
				continue
			}
			if l, cost := f.bestShape(a, b); cost+price < least {
				best, least = l, cost+price
			}
		}
	}
	if !f.mixes || old != nil && best == *old {
		return best
	}
	return f.mix(best)
}

// mix returns a look with mixed colours where they are far truer. Texture and sprites that are too
// small for any glyph then still show.
func (f *fitter) mix(best look) look {
	// The stronger an edge, the more it must gain to be blurred.
	gain := minMixGain + 2*distance(best.ink, best.paper)
	ink, paper := f.mixed(best.ink, best.shape.ink, gain), f.mixed(best.paper, ^best.shape.ink, gain)
	if best.glyph == blank || ink == paper {
		return flatLook(paper)
	}
	return look{best.shape, ink, paper}
}

// mixed returns the mean colour of some samples if it gains enough over the one chosen for them.
func (f *fitter) mixed(chosen console.Color, region samples, gain int32) console.Color {
	var r, g, b, weight int32
	for _, p := range f.patches {
		w := p.weight * (p.samples & region).count()
		r, g, b, weight = r+w*int32(p.color>>16), g+w*int32(p.color>>8&0xff), b+w*int32(p.color&0xff), weight+w
	}
	if weight == 0 {
		return chosen
	}
	mean := console.Color(r/weight<<16 | g/weight<<8 | b/weight)
	if weight*distance(mean, chosen) < gain {
		return chosen
	}
	return mean
}

// findChoices lists the colours of the patches, and then the pen's.
func (f *fitter) findChoices(p *pen, bytePrice int32) {
	n := len(f.patches)
	f.counts, f.errors, f.choices = resized(f.counts, n), resized(f.errors, n*maxChoices), f.choices[:0]
	for i := range f.patches {
		f.counts[i] = f.patches[i].samples.count()
	}
	// Of many colours, only those with their share of the cell's weight are tried.
	var least int32
	if n > maxChoices {
		least = 64 / int32(n)
	}
	for i := n - 1; i >= 0; i-- { // Specks are last.
		if f.counts[i]*f.patches[i].weight >= least || i == 0 {
			f.offer(f.patches[i].color, p, bytePrice)
		}
	}
	f.offer(p.colors[0], p, bytePrice)
	f.offer(p.colors[1], p, bytePrice)
}

func (f *fitter) offer(color console.Color, p *pen, bytePrice int32) {
	for i := range f.choices {
		if f.choices[i].color == color {
			return
		}
	}
	if len(f.choices) == maxChoices || color == noColor {
		return
	}
	n := len(f.patches)
	errors, total := f.errors[len(f.choices)*n:][:n], int32(0)
	for i := range errors {
		errors[i] = distance(color, f.patches[i].color) * f.patches[i].weight
		total += errors[i] * f.counts[i]
	}
	var price int32
	if color != p.colors[0] && color != p.colors[1] {
		price = colorBytes * bytePrice
	}
	f.choices = append(f.choices, choice{color, price, errors, total})
}

func (f *fitter) errorOf(l *look) (total int32) {
	for _, p := range f.patches {
		inked, bare := (p.samples & l.shape.ink).count(), (p.samples &^ l.shape.ink).count()
		total += p.weight * (inked*distance(l.ink, p.color) + bare*distance(l.paper, p.color))
	}
	return total
}

// leastError returns the error of two colours if a glyph could have any shape.
func (f *fitter) leastError(a, b *choice) (total int32) {
	for i, count := range f.counts {
		total += count * min(a.errors[i], b.errors[i])
	}
	return total
}

// bestShape returns the look in two colours that has the least error, and that error.
func (f *fitter) bestShape(a, b *choice) (look, int32) {
	// changes has what painting each region in a instead of b adds to the error.
	var memory [maxRegions]int32
	changes := memory[:len(f.regions)]
	for i, p := range f.patches {
		change := a.errors[i] - b.errors[i]
		for r, region := range f.regions {
			changes[r] += change * (p.samples & region).count()
		}
	}
	if f.anyMask {
		m, total := 0, b.total
		for dot, change := range changes {
			if change < 0 {
				m, total = m|1<<dot, total+change
			}
		}
		if m == 0 || m == len(f.shapes)-1 {
			return look{}, math.MaxInt32 / 2 // That is a flat cell.
		}
		return look{f.shapes[m], a.color, b.color}, total
	}
	lowest, highest := int32(math.MaxInt32), int32(math.MinInt32)
	var forA, forB int
	for i, c := range changes {
		if c < lowest {
			lowest, forA = c, i
		}
		if c > highest {
			highest, forB = c, i
		}
	}
	if b.total+lowest <= a.total-highest {
		return look{f.shapes[forA], a.color, b.color}, b.total + lowest
	}
	return look{f.shapes[forB], b.color, a.color}, a.total - highest
}
