package mesh

import "math"

// A Vec is a point or a direction. X is east, Y is up and Z is south, so that the map's columns
// and rows are X and Z.
type Vec struct{ X, Y, Z float64 }

// mul multiplies and rounds. A bare product may be fused with a sum on some processors, which
// gives another last bit and in the end another pixel.
func mul(a, b float64) float64 { return float64(a * b) }

func (a Vec) plus(b Vec) Vec      { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }
func (a Vec) minus(b Vec) Vec     { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }
func (a Vec) times(k float64) Vec { return Vec{mul(a.X, k), mul(a.Y, k), mul(a.Z, k)} }
func (a Vec) dot(b Vec) float64   { return mul(a.X, b.X) + mul(a.Y, b.Y) + mul(a.Z, b.Z) }

// Length returns the distance from the origin.
func (a Vec) Length() float64 { return math.Sqrt(a.dot(a)) }

func (a Vec) cross(b Vec) Vec {
	return Vec{mul(a.Y, b.Z) - mul(a.Z, b.Y), mul(a.Z, b.X) - mul(a.X, b.Z), mul(a.X, b.Y) - mul(a.Y, b.X)}
}

// unit returns a's direction, or otherwise if it has none.
func (a Vec) unit(otherwise Vec) Vec {
	if length := a.Length(); length > 0 && length <= math.MaxFloat64 {
		return Vec{a.X / length, a.Y / length, a.Z / length}
	}
	return otherwise
}

// A Transform says where a model's three axes and its origin go.
type Transform struct{ X, Y, Z, Origin Vec }

// Identity returns the transform that changes nothing.
func Identity() Transform { return Transform{X: Vec{X: 1}, Y: Vec{Y: 1}, Z: Vec{Z: 1}} }

// Angles are in turns. Each is anticlockwise, seen from the positive end of its axis: Y for Yaw,
// X for Pitch and Z for Roll.
type Angles struct{ Yaw, Pitch, Roll float64 }

// Place returns the transform that scales a model, rolls, pitches and yaws it, and moves it to a point.
func Place(at Vec, turn Angles, scale Vec) Transform {
	sy, cy := sinCos(turn.Yaw)
	sp, cp := sinCos(turn.Pitch)
	sr, cr := sinCos(turn.Roll)
	yaw := Transform{Vec{cy, 0, -sy}, Vec{Y: 1}, Vec{sy, 0, cy}, at}
	pitch := Transform{X: Vec{X: 1}, Y: Vec{0, cp, sp}, Z: Vec{0, -sp, cp}}
	roll := Transform{X: Vec{cr, sr, 0}.times(scale.X), Y: Vec{-sr, cr, 0}.times(scale.Y), Z: Vec{Z: scale.Z}}
	return yaw.Of(pitch).Of(roll)
}

// Of returns the transform that applies inner, and then t.
func (t Transform) Of(inner Transform) Transform {
	return Transform{t.direction(inner.X), t.direction(inner.Y), t.direction(inner.Z), t.Point(inner.Origin)}
}

// Point returns where p goes.
func (t *Transform) Point(p Vec) Vec { return t.direction(p).plus(t.Origin) }

func (t *Transform) direction(d Vec) Vec {
	return t.X.times(d.X).plus(t.Y.times(d.Y)).plus(t.Z.times(d.Z))
}

func (t *Transform) mirrors() bool { return t.X.cross(t.Y).dot(t.Z) < 0 }

// forNormals returns the transform that keeps a normal square to its face and pointing outwards,
// however unevenly t stretches.
func (t *Transform) forNormals() Transform {
	if t.mirrors() {
		return Transform{X: t.Z.cross(t.Y), Y: t.X.cross(t.Z), Z: t.Y.cross(t.X)}
	}
	return Transform{X: t.Y.cross(t.Z), Y: t.Z.cross(t.X), Z: t.X.cross(t.Y)}
}

func sinCos(turns float64) (sin, cos float64) {
	if turns == 0 {
		return 0, 1
	}
	return cosine(turns - 0.25), cosine(turns)
}

// cosine sums Taylor's series for a sine within a quarter turn of 0. Package math's last bit
// depends on the processor.
func cosine(turns float64) float64 {
	x := mul(2*math.Pi, math.Abs(turns-math.Floor(turns)-0.5)-0.25)
	sum := 1.0
	for n := 20.0; n > 0; n -= 2 {
		sum = 1 - mul(sum, mul(x, x))/mul(n, n+1)
	}
	return mul(x, sum)
}
