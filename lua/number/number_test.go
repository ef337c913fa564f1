package number

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestModuloIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 3))
	for range 100_000 {
		b := math.Ldexp(random.NormFloat64(), random.IntN(20)-10)
		a := math.Round(math.Ldexp(random.NormFloat64(), random.IntN(60))) * b // where the quotient may round across a whole number
		if random.IntN(2) == 0 {
			a += random.NormFloat64()
		}
		want := math.Mod(a, b)
		if want != 0 && (want < 0) != (b < 0) {
			want += b
		}
		if got := FloatMod(a, b); got != want {
			t.Fatalf("%v %% %v is %v, want %v", a, b, got, want)
		}
	}
}
