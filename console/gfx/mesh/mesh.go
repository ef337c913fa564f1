package mesh

import (
	"image"
	"slices"
)

// MaxRepeats bounds a [Corner]'s U and V, either side of 0.
const MaxRepeats = 1024

// A Paint is how a face looks.
type Paint struct {
	Color    byte
	Textured bool
	Texture  image.Rectangle // of the sheet
	Unlit    bool            // always at full brightness
	TwoSided bool
	// Shadow makes the face darken a surface that it lies on, and leave all else alone.
	Shadow bool
}

// A Corner is one of a mesh's points, by index, and a place on the texture: 0, 0 is its top left
// and 1, 1 its bottom right, and beyond those it repeats.
type Corner struct {
	Point int
	U, V  float64
}

// A Face is a flat, convex polygon. Its three or more corners run anticlockwise, seen from the front.
type Face struct {
	Corners []Corner
	Paint   Paint
}

// Quad returns the corners that stretch a texture over four points, from its bottom left.
func Quad(a, b, c, d int) []Corner { return []Corner{{a, 0, 1}, {b, 1, 1}, {c, 1, 0}, {d, 0, 0}} }

// A Mesh is a model that is ready to draw.
type Mesh struct {
	points  []Vec
	faces   []Face
	normals []Vec // of the faces
	bounds  [8]Vec
}

// NewMesh makes a mesh, which keeps both slices. Every corner must name one of the points.
func NewMesh(points []Vec, faces []Face) *Mesh {
	m := &Mesh{points: points, faces: faces, normals: make([]Vec, len(faces))}
	for i, face := range faces {
		first := points[face.Corners[0].Point]
		for j, corner := range face.Corners[2:] {
			before := points[face.Corners[j+1].Point]
			m.normals[i] = m.normals[i].plus(before.minus(first).cross(points[corner.Point].minus(first)))
		}
		inset(face.Corners)
	}
	if len(points) > 0 {
		low, high := points[0], points[0]
		for _, p := range points {
			low = Vec{min(low.X, p.X), min(low.Y, p.Y), min(low.Z, p.Z)}
			high = Vec{max(high.X, p.X), max(high.Y, p.Y), max(high.Z, p.Z)}
		}
		m.bounds = boxCorners(low, high)
	}
	return m
}

// inset moves texture coordinates slightly towards their middle. Otherwise a pixel exactly on an edge
// would wrap round to the texture's other side.
func inset(corners []Corner) {
	const epsilon = 1e-7
	var u, v float64
	for _, c := range corners {
		u, v = u+c.U/float64(len(corners)), v+c.V/float64(len(corners))
	}
	for i, c := range corners {
		corners[i].U, corners[i].V = c.U+mul(u-c.U, epsilon), c.V+mul(v-c.V, epsilon)
	}
}

// boxCorners numbers them so that bits 0, 1 and 2 mean a high X, Y and Z.
func boxCorners(low, high Vec) (corners [8]Vec) {
	ends := [2]Vec{low, high}
	for i := range corners {
		corners[i] = Vec{ends[i&1].X, ends[i>>1&1].Y, ends[i>>2].Z}
	}
	return corners
}

func newCube() *Mesh {
	points := boxCorners(Vec{-0.5, -0.5, -0.5}, Vec{0.5, 0.5, 0.5})
	return NewMesh(points[:], []Face{
		{Corners: Quad(6, 7, 3, 2)}, {Corners: Quad(0, 1, 5, 4)}, // top and bottom
		{Corners: Quad(4, 5, 7, 6)}, {Corners: Quad(5, 1, 3, 7)}, {Corners: Quad(1, 0, 2, 3)}, {Corners: Quad(0, 4, 6, 2)},
	})
}

func newBillboard() *Mesh {
	points := []Vec{{-0.5, -0.5, 0}, {0.5, -0.5, 0}, {0.5, 0.5, 0}, {-0.5, 0.5, 0}}
	return NewMesh(points, []Face{{Corners: Quad(0, 1, 2, 3)}})
}

// Box draws a cube of side 1 that is centred on the origin, after a transform.
func (s *Scene) Box(place Transform, sides, top Paint, meter Meter) {
	for i := range s.cube.faces {
		s.cube.faces[i].Paint = sides
	}
	s.cube.faces[0].Paint = top
	s.Draw(s.cube, place, meter)
}

// Billboard draws part of the sheet, unlit and square to the screen, with its centre at a point.
// A negative width or height mirrors it.
func (s *Scene) Billboard(texture image.Rectangle, at Vec, width, height float64, meter Meter) {
	v := &s.view
	right, down := Vec{v.X.X, v.Y.X, v.Z.X}, Vec{v.X.Y, v.Y.Y, v.Z.Y}
	s.billboard.faces[0].Paint = Paint{Textured: true, Texture: texture, Unlit: true, TwoSided: true}
	s.Draw(s.billboard, Transform{X: right.times(width / s.focal), Y: down.times(-height / s.focal), Origin: at}, meter)
}

// Draw draws a mesh after a transform.
func (s *Scene) Draw(m *Mesh, place Transform, meter Meter) {
	const stepsEach = 16 // what a point or a face costs, beside a pixel
	rs := rasterizer{Scene: s, Target: s.canvas.Target(), meter: meter, mirrored: place.mirrors()}
	toScreen := s.toScreen(rs.Camera).Of(place)
	if rs.Clip.Empty() || rs.isOutOfView(&toScreen, &m.bounds) {
		return
	}
	meter.Work(stepsEach * (len(m.points) + len(m.faces)))
	s.vertices = slices.Grow(s.vertices[:0], len(m.points))
	for _, p := range m.points {
		s.vertices = append(s.vertices, newVertex(toScreen.Point(p), rs.Clip))
	}
	rs.prepareFog()
	rs.toWorld = place.forNormals()
	for i := range m.faces {
		rs.face(&m.faces[i], m.normals[i])
	}
}
