package wire

import (
	"math"

	"tty8/console"
)

const (
	// Tracks is how many sources of sound can play at once.
	Tracks = 8
	// MaxBlock is the most samples that one message holds.
	MaxBlock = console.SamplesPerTick

	// A quantiser's step is 2^(scale/4). A finer one than minScale's would cost bytes that nobody could hear.
	minScale, maxScale = 16, 68
)

// A SoundEncoder compresses one track by DPCM. It codes the error of a prediction of each sample, with the
// finest quantiser that keeps to a budget. Each block stands alone, so any may be dropped.
type SoundEncoder struct {
	mid, side channelEncoder
}

// Append appends a block of up to [MaxBlock] samples, in about budget bytes at most, or half as many again for stereo.
func (e *SoundEncoder) Append(out []byte, track int, samples []console.Sample, budget int) []byte {
	var mid, side [MaxBlock]int
	stereo := false
	for i, s := range samples {
		mid[i], side[i] = (int(s[0])+int(s[1]))/2, (int(s[0])-int(s[1]))/2
		stereo = stereo || side[i] != 0
	}
	out = appendInts(out, track, len(samples), bit(stereo))
	if stereo {
		budget = budget * 3 / 4
		out = e.side.append(out, side[:len(samples)], budget)
	}
	return e.mid.append(out, mid[:len(samples)], budget)
}

// ParseSound decodes a block into the memory of buffer.
func ParseSound(payload []byte, buffer []console.Sample) (track int, samples []console.Sample, err error) {
	var mid, side [MaxBlock]int
	p := parser{rest: payload}
	track, count := p.int(Tracks-1), p.int(MaxBlock)
	if p.bool() {
		p.channel(side[:count])
	}
	p.channel(mid[:count])
	samples = buffer[:0]
	for i := range count {
		samples = append(samples, console.Sample{int16(clip(mid[i] + side[i])), int16(clip(mid[i] - side[i]))})
	}
	return track, samples, p.finish()
}

func clip(value int) int { return min(max(value, math.MinInt16), math.MaxInt16) }

func stepOf(scale int) int { return int(math.Exp2(float64(scale) / 4)) }

// A predictor guesses a sample from the two before: the last again, which suits square waves and noise,
// or the next on their slope, which suits smooth ones.
type predictor struct {
	sloped      bool
	last, slope int
}

func (p *predictor) guess() int { return p.last + p.slope }

// advance returns the next sample as the decoder has it.
func (p *predictor) advance(correction int) int {
	next := clip(p.guess() + correction)
	if p.sloped {
		p.slope = next - p.last
	}
	p.last = next
	return next
}

// reviewPeriod is how many blocks keep a predictor before the other is tried.
const reviewPeriod = 6

// A channelEncoder starts from the last block's choices, so that most blocks are coded only once.
type channelEncoder struct {
	scale       int
	sloped      bool
	blocks      int
	best, other []byte
}

func (e *channelEncoder) append(out []byte, samples []int, budget int) []byte {
	switch last := len(e.best); {
	case last < budget/3:
		e.scale -= 4
	case last < budget*3/4:
		e.scale--
	}
	e.scale = max(e.scale, minScale)
	e.best = quantise(e.best, samples, e.sloped, e.scale)
	if e.blocks%reviewPeriod == 0 {
		e.other = quantise(e.other, samples, !e.sloped, e.scale)
		if len(e.other) < len(e.best) {
			e.best, e.other, e.sloped = e.other, e.best, !e.sloped
		}
	}
	e.blocks++
	for len(e.best) > budget && e.scale < maxScale {
		e.scale = min(e.scale+1+8*(len(e.best)-budget)/len(e.best), maxScale)
		e.best = quantise(e.best, samples, e.sloped, e.scale)
	}
	return appendBytes(appendInts(out, e.scale, bit(e.sloped)), e.best)
}

// quantise codes each correction that is not zero as the count of zeros before it, its size and its sign.
func quantise(buffer []byte, samples []int, sloped bool, scale int) []byte {
	w, p, step, zeros := bitWriter{out: buffer[:0]}, predictor{sloped: sloped}, stepOf(scale), 0
	reciprocal := (1 << 32) / int64(step) // which is quicker than dividing
	for _, sample := range samples {
		steps := int((int64(sample-p.guess())*reciprocal + 1<<31) >> 32)
		p.advance(steps * step)
		if steps == 0 {
			zeros++
			continue
		}
		w.number(zeros)
		w.nonZero(steps)
		zeros = 0
	}
	w.number(zeros)
	return w.finish()
}

// channel fills samples, which must be zero.
func (p *parser) channel(samples []int) {
	step, predicted := stepOf(p.int(maxScale)), predictor{sloped: p.bool()}
	r := bitReader{data: p.bytes(maxPayload)}
	at := r.number()
	for ; at < len(samples) && !r.failed; at += 1 + r.number() {
		samples[at] = min(r.number()+1, 1<<20/step) * step * (1 - 2*r.bit())
	}
	p.require(at == len(samples) && !r.failed)
	for i, correction := range samples {
		samples[i] = predicted.advance(correction)
	}
}
