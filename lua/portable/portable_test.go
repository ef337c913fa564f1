package portable

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"testing"
)

type binaryFunc = func(x, y float64) float64

func first(f func(float64) float64) binaryFunc { return func(x, _ float64) float64 { return f(x) } }

var functions = []struct {
	name           string
	ours, standard binaryFunc
}{
	{"Sin", first(Sin), first(math.Sin)}, {"Cos", first(Cos), first(math.Cos)}, {"Tan", first(Tan), first(math.Tan)},
	{"Asin", first(Asin), first(math.Asin)}, {"Acos", first(Acos), first(math.Acos)}, {"Atan", first(Atan), first(math.Atan)},
	{"Sinh", first(Sinh), first(math.Sinh)}, {"Cosh", first(Cosh), first(math.Cosh)}, {"Tanh", first(Tanh), first(math.Tanh)},
	{"Exp", first(Exp), first(math.Exp)}, {"Exp2", first(Exp2), first(math.Exp2)}, {"Log", first(Log), first(math.Log)},
	{"Atan2", Atan2, math.Atan2}, {"Pow", Pow, math.Pow},
}

// arguments gives every pair of some special values, and then seeded pairs of many sizes.
func arguments(yield func(x, y float64) bool) {
	special := []float64{0, math.Copysign(0, -1), 0.5, -0.5, 1, -1, 2, -2, 3, -3, 10, 1e-9, math.Pi, 1 << 29, 1 << 63, 1e100, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, x := range special {
		for _, y := range special {
			yield(x, y)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 20000 {
		spread := [...]int{2, 6, 90}[i%3]
		yield(math.Ldexp(random.Float64()-0.5, random.IntN(2*spread)-spread/2), math.Ldexp(float64(random.IntN(2001)-1000), -random.IntN(10)))
	}
}

func TestResultsAreCloseToPackageMaths(t *testing.T) {
	for _, f := range functions {
		for x, y := range arguments {
			got, want := f.ours(x, y), f.standard(x, y)
			same := math.Float64bits(got) == math.Float64bits(want) || math.IsNaN(got) && math.IsNaN(want)
			if !same && !(want != 0 && math.Abs(got/want-1) < 1e-12) {
				t.Errorf("%s(%v, %v) = %v, want %v", f.name, x, y, got, want)
			}
		}
	}
}

// Recordings depend on the last bit of each result.
func TestResultsNeverChange(t *testing.T) {
	hash := crc32.NewIEEE()
	for _, f := range functions {
		for x, y := range arguments {
			if result := f.ours(x, y); !math.IsNaN(result) {
				hash.Write(binary.LittleEndian.AppendUint64(nil, math.Float64bits(result)))
			}
		}
	}
	if got, want := hash.Sum32(), uint32(0xbd358b83); got != want {
		t.Errorf("the hash is %#x, want %#x", got, want)
	}
}

func BenchmarkFunctions(b *testing.B) {
	for _, f := range functions {
		for name, call := range map[string]binaryFunc{"portable": f.ours, "math": f.standard} {
			b.Run(f.name+"/"+name, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					call(float64(i&1023)/1024, 2.3)
				}
			})
		}
	}
}
