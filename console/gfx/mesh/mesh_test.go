package mesh

import (
	"bytes"
	"flag"
	"hash/crc32"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"tty8/carts"
	"tty8/console"
	"tty8/console/gfx"
)

func init() { flag.Set("rapid.seed", "1") }

const size = 128

// A testScene has 16 greys from black up, and looks north from the origin with a right angle of view.
// Each pixel of its sheet's first row has the colour x % 16; the rest is noise.
type testScene struct {
	*Scene
	canvas *gfx.Canvas
	screen carts.Grid
	work   int
}

func (s *testScene) Work(steps int) { s.work += steps }

func newTestScene() *testScene {
	grid := func() carts.Grid { return carts.Grid{Width: size, Height: size, Cells: make([]byte, size*size)} }
	s, sheet, greys := &testScene{screen: grid()}, grid(), make([]console.Color, 16)
	for i := range sheet.Cells {
		sheet.Cells[i] = byte(i + i/size*(i%7))
	}
	for i := range greys {
		greys[i] = console.Color(i * 0x111111)
	}
	s.canvas = gfx.NewCanvas(s.screen, len(greys))
	s.Scene = NewScene(s.canvas, sheet)
	s.SetPalette(greys)
	s.SetCamera(Camera{Target: Vec{Z: -1}, View: 0.25})
	return s
}

func (s *testScene) polygon(paint Paint, points ...Vec) {
	corners := Quad(0, 1, 2, 3)[:len(points)]
	s.Draw(NewMesh(points, []Face{{corners, paint}}), Identity(), s)
}

// wall draws a square that faces the eye.
func (s *testScene) wall(paint Paint, half, depth float64) {
	s.polygon(paint, Vec{-half, -half, -depth}, Vec{half, -half, -depth}, Vec{half, half, -depth}, Vec{-half, half, -depth})
}

func (s *testScene) count(color byte) int { return bytes.Count(s.screen.Cells, []byte{color}) }

func flat(color byte) Paint { return Paint{Color: color, Unlit: true} }

func textured(texture image.Rectangle) Paint {
	return Paint{Textured: true, Texture: texture, Unlit: true}
}

func vec(t *rapid.T, reach float64) Vec {
	n := rapid.Float64Range(-reach, reach)
	return Vec{n.Draw(t, "x"), n.Draw(t, "y"), n.Draw(t, "z")}
}

func angles(t *rapid.T) Angles {
	v := vec(t, 1)
	return Angles{v.X, v.Y, v.Z}
}

// From inside a closed shape, every pixel belongs to exactly one triangle. Most of these are cut.
func TestNeighboursLeaveNoCrackAndShareNoPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, covered := newTestScene(), make([]byte, size*size)
		scale := math.Pow(10, rapid.Float64Range(0, 5).Draw(t, "scale"))
		place := Place(vec(t, 0.2*scale), angles(t), Vec{scale, scale, scale})
		for octant := range 8 {
			sign := func(bit int) float64 { return float64(octant>>bit&1*2 - 1) }
			s.canvas.Clear(0)
			s.Clear()
			s.polygon(Paint{Color: 1, Unlit: true, TwoSided: true},
				place.Point(Vec{X: sign(0)}), place.Point(Vec{Y: sign(1)}), place.Point(Vec{Z: sign(2)}))
			for i, pixel := range s.screen.Cells {
				covered[i] += pixel
			}
		}
		if once := bytes.Count(covered, []byte{1}); once != len(covered) {
			t.Fatalf("%d pixels were not drawn exactly once", len(covered)-once)
		}
	})
}

func TestTheNearerWinsInEitherOrder(t *testing.T) {
	for _, depths := range [][]float64{{2, 4}, {4, 2}} {
		s := newTestScene()
		for _, depth := range depths {
			s.wall(flat(byte(depth)), 1, depth)
		}
		if s.count(2) != 64*64 || s.count(4) != 0 {
			t.Errorf("order %v: %d near pixels and %d far", depths, s.count(2), s.count(4))
		}
	}
}

func TestEvenHiddenPixelsAreCharged(t *testing.T) {
	s := newTestScene()
	s.wall(flat(1), 9, 1)
	s.wall(flat(2), 9, 2)
	if s.work < 2*size*size {
		t.Errorf("two screens were charged as %d steps", s.work)
	}
}

func TestOnlyFrontsShowEvenInAMirror(t *testing.T) {
	s := newTestScene()
	s.polygon(flat(1), Vec{0, 0, -2}, Vec{0, 1, -2}, Vec{1, 0, -2})
	s.Box(Place(Vec{}, Angles{}, Vec{9, 9, 9}), flat(1), flat(1), s)
	s.Box(Place(Vec{}, Angles{}, Vec{-9, 9, 9}), flat(1), flat(1), s)
	if s.count(1) != 0 {
		t.Errorf("%d pixels of backs were drawn", s.count(1))
	}
	s.Box(Place(Vec{Z: -2.5}, Angles{}, Vec{-1, 1, 1}), flat(2), flat(3), s)
	if s.count(2) != 32*32 {
		t.Errorf("a mirrored box has %d pixels, want its front's %d", s.count(2), 32*32)
	}
}

// A floor that runs from behind the eye has stripes two units deep.
func TestTexturesKeepTheirPerspectiveThroughTheNearPlane(t *testing.T) {
	s := newTestScene()
	s.polygon(textured(image.Rect(1, 0, 9, 1)), Vec{9, -1, 2}, Vec{9, -1, -14}, Vec{-9, -1, -14}, Vec{-9, -1, 2})
	for y := 69; y < size; y++ {
		depth := 64 / (float64(y) + 0.5 - 64)
		if got, want := s.screen.At(64, y), byte(1+(depth+2)/2); got != want {
			t.Errorf("row %d, at depth %.2f, has colour %d, want %d", y, depth, got, want)
		}
	}
}

func TestABillboardIsItsSpriteWithHolesThatHideNothing(t *testing.T) {
	s := newTestScene()
	s.SetCamera(Camera{Eye: Vec{3, 4, 0}, View: 0.25})
	s.canvas.Swap(5, 9)
	s.Billboard(image.Rect(0, 0, 8, 1), Vec{}, -8*5.0/64, 2*5.0/64, s)
	s.Box(Place(Vec{-3, -4, 0}, Angles{}, Vec{3, 3, 3}), flat(15), flat(15), s)
	if got, want := s.screen.Row(64)[59:69], []byte{15, 7, 6, 9, 4, 3, 2, 1, 15, 15}; !bytes.Equal(got, want) {
		t.Errorf("the middle row is %v, want %v", got, want)
	}
}

func TestLightFogAndShadow(t *testing.T) {
	for name, test := range map[string]struct {
		light  Light
		fog    Fog
		shadow float64 // its depth
		want   map[byte]int
	}{
		"facing the sun":       {light: Light{Vec{Z: 5}, 0}, want: map[byte]int{12: 4096}},
		"facing away":          {light: Light{Vec{Z: -1}, 0.5}, want: map[byte]int{6: 4096}},
		"between two shades":   {light: Light{Vec{}, 0.875}, want: map[byte]int{12: 2048, 9: 2048}},
		"half lost in fog":     {light: Light{Ambient: 1}, fog: Fog{4, 1, 3}, want: map[byte]int{8: 4096}},
		"lost in fog":          {light: Light{Ambient: 1}, fog: Fog{4, 0, 1}, want: map[byte]int{4: 4096}},
		"under a shadow":       {light: Light{Ambient: 1}, shadow: 2, want: map[byte]int{6: 1024, 12: 3072}},
		"far behind a shadow":  {light: Light{Ambient: 1}, shadow: 1, want: map[byte]int{12: 4096}},
		"in front of a shadow": {light: Light{Ambient: 1}, shadow: 3, want: map[byte]int{12: 4096}},
	} {
		s := newTestScene()
		s.SetLight(test.light)
		s.SetFog(test.fog)
		s.wall(Paint{Color: 12}, 1, 2)
		s.wall(Paint{Shadow: true}, 0.5, test.shadow)
		for color, want := range test.want {
			if got := s.count(color); got != want {
				t.Errorf("%s: %d pixels of colour %d, want %d", name, got, color, want)
			}
		}
	}
}

func TestAClippedPictureIsPartOfTheWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(-10, size+10)
		clip := image.Rect(n.Draw(t, "x0"), n.Draw(t, "y0"), n.Draw(t, "x1"), n.Draw(t, "y1"))
		place, paint := Place(vec(t, 2), angles(t), vec(t, 4)), Paint{Textured: true, Texture: image.Rect(8, 8, 32, 16), TwoSided: true}
		whole, part := newTestScene(), newTestScene()
		part.canvas.Clip(clip)
		whole.Box(place, paint, paint, whole)
		part.Box(place, paint, paint, part)
		for i, want := range whole.screen.Cells {
			if !image.Pt(i%size, i/size).In(clip) {
				want = 0
			}
			if part.screen.Cells[i] != want {
				t.Fatalf("pixel %d, %d is %d, want %d", i%size, i/size, part.screen.Cells[i], want)
			}
		}
	})
}

func TestProjectSaysWhereAPointIsDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, p := newTestScene(), vec(t, 1)
		s.SetCamera(Camera{Eye: Vec{3, 4, 5}, Target: vec(t, 1), View: 0.2})
		s.canvas.Camera = image.Pt(7, -5)
		x, y, scale, ok := s.Project(p)
		s.Billboard(image.Rect(3, 0, 4, 1), p, 2/scale, 2/scale, s)
		if !ok || s.count(3) != 4 || s.canvas.At(image.Pt(int(x), int(y))) != 3 {
			t.Fatalf("projected to %v, %v (%t), and %d pixels were drawn", x, y, ok, s.count(3))
		}
	})
}

func TestAnyTriangleCostsAtMostOneScreen(t *testing.T) {
	odd := rapid.OneOf(rapid.Float64Range(-3, 3), rapid.Float64Range(-1e13, 1e13), rapid.Float64(),
		rapid.SampledFrom([]float64{0, -Near, math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat64}))
	rapid.Check(t, func(t *rapid.T) {
		s, n := newTestScene(), func() float64 { return odd.Draw(t, "n") }
		v := func() Vec { return Vec{n(), n(), n()} }
		if rapid.Bool().Draw(t, "odd camera") {
			s.SetCamera(Camera{v(), v(), n()})
		}
		s.SetLight(Light{v(), n()})
		s.SetFog(Fog{200, n(), n()})
		for range 20 {
			s.work = 0
			s.polygon(Paint{Textured: true, Texture: image.Rect(120, 120, 200, 200), TwoSided: true}, v(), v(), v())
			if s.work > size*size*9/8 {
				t.Fatalf("it took %d steps", s.work)
			}
		}
	})
}

// crowd returns 2,000 textured triangles that face the eye, and cover the screen about five times over.
func crowd() *Mesh {
	random := rand.New(rand.NewPCG(1, 2))
	n := func() float64 { return float64(random.IntN(2049)-1024) / 1024 } // exact in any sum
	var points []Vec
	var faces []Face
	for i := range 2000 {
		x, y, z := n()*4, n()*4, n()-5
		points = append(points, Vec{x, y, z}, Vec{x + 0.75, y, z + n()/5}, Vec{x, y + 0.75, z + n()/5})
		faces = append(faces, Face{Quad(3*i, 3*i+1, 3*i+2, 0)[:3], Paint{Textured: true, Texture: image.Rect(8, 8, 24, 24)}})
	}
	return NewMesh(points, faces)
}

func TestEveryProcessorDrawsTheSamePixels(t *testing.T) {
	s, mesh := newTestScene(), crowd()
	s.SetFog(Fog{3, 4, 9})
	draw := func() { s.Draw(mesh, Place(Vec{0.1, 0.2, 3}, Angles{0.07, 0.03, 0.4}, Vec{1, 1.1, 0.9}), s) }
	if allocations := testing.AllocsPerRun(1, draw); allocations > 0 {
		t.Errorf("drawing allocated %v times", allocations)
	}
	if sum := crc32.ChecksumIEEE(s.screen.Cells); sum != 0xb79e82fc {
		t.Errorf("the picture's checksum is %#x", sum)
	}
}

func BenchmarkTexturedTriangles(b *testing.B) {
	s, mesh := newTestScene(), crowd()
	s.SetFog(Fog{3, 4, 9})
	s.Draw(mesh, Identity(), s)
	b.ReportAllocs()
	for b.Loop() {
		s.Clear()
		s.Draw(mesh, Identity(), s)
	}
}
