// Package portable has the elementary functions, with results that are the same on every processor.
//
// Those of package math are not: some are in assembly, and in the others the compiler may fuse a
// product with a sum, which rounds once and not twice. Here each such product is converted to float64,
// which forbids that. The results are those of package math on an amd64 processor that has FMA, but for
// the last bit with a few angles beyond 2^29, and the logarithms of subnormal numbers.
//
// The approximations' coefficients are those published with Cephes and, for Log and Exp2, with fdlibm.
package portable

import "math"

// mulAdd rounds the product, and then the sum.
func mulAdd(a, b, c float64) float64 { return float64(a*b) + c }

// poly2 to poly5 evaluate a polynomial of that degree by Horner's rule. The highest coefficient is first.

func poly2(x, a, b, c float64) float64 { return float64((float64(a*x)+b)*x) + c }

func poly3(x, a, b, c, d float64) float64 { return float64(poly2(x, a, b, c)*x) + d }

func poly4(x, a, b, c, d, e float64) float64 { return poly2(x, poly2(x, a, b, c), d, e) }

func poly5(x, a, b, c, d, e, f float64) float64 { return float64(poly4(x, a, b, c, d, e)*x) + f }

// Bits is math.Float64bits with one result for every NaN, whose sign and payload depend on the processor.
func Bits(x float64) uint64 {
	if math.IsNaN(x) {
		return 0xfff8 << 48
	}
	return math.Float64bits(x)
}
