package number

import "math"

// A Loop is the limit and the step of a numeric for loop. Both are of the kind that the loop counts in.
type Loop struct{ Limit, Step Number }

// NewLoop returns a loop, and the value that its variable has before the first step.
func NewLoop(start, limit, step Number) (loop Loop, before Number) {
	if start.IsFloat || step.IsFloat {
		return Loop{Float(limit.ToFloat()), Float(step.ToFloat())}, Float(start.ToFloat() - step.ToFloat())
	}
	last, fits := limit.Int, true
	if limit.IsFloat && step.Int < 0 {
		last, fits = FloatToInt(math.Ceil(limit.Float))
	} else if limit.IsFloat {
		last, fits = FloatToInt(math.Floor(limit.Float))
	}
	switch above := limit.Float > 0; {
	case fits:
	case above == (step.Int < 0): // the limit is far behind the start
		return Loop{Int(0), Int(1)}, Int(0)
	case above:
		last = math.MaxInt64
	default:
		last = math.MinInt64
	}
	return Loop{Int(last), step}, start.Sub(step)
}

// NextInt steps a loop that counts in integers, and reports whether it goes on.
func (l *Loop) NextInt(i int64) (int64, bool) {
	i += l.Step.Int
	if l.Step.Int > 0 {
		return i, i <= l.Limit.Int
	}
	return i, i >= l.Limit.Int
}

// NextFloat steps a loop that counts in floats, and reports whether it goes on.
func (l *Loop) NextFloat(x float64) (float64, bool) {
	x += l.Step.Float
	if l.Step.Float > 0 {
		return x, x <= l.Limit.Float
	}
	return x, x >= l.Limit.Float
}
