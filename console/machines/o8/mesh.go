package o8

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tty8/console/gfx"
	"tty8/console/gfx/mesh"
	"tty8/lua"
)

// The limits of one mesh.
const (
	maxMeshItems = 1 << 16 // points, and faces
	maxCorners   = 16      // of a face
)

// mesh reads its tables once. The returned function holds the model, so the model is garbage
// collected, and counted against the memory limit, with that function.
func (m *machine) mesh(t *lua.Thread) int {
	points := tablesArg(t, 1, "point", meshTable.point)
	faces := tablesArg(t, 2, "face", func(p meshTable) mesh.Face { return m.face(p, len(points)) })
	model := mesh.NewMesh(points, faces)
	return t.Return(m.host.Lua.Closure(func(t *lua.Thread) int {
		m.currentScene().Draw(model, m.transformArg(t), t)
		return 0
	}))
}

// tablesArg reads an argument that is a list of tables.
func tablesArg[T any](t *lua.Thread, arg int, kind string, read func(meshTable) T) []T {
	const stepsEach = 256
	list := t.Table(arg)
	if list.Len() > maxMeshItems {
		t.FailArg(arg, fmt.Sprintf("a mesh has at most %d %ss, not %d", maxMeshItems, kind, list.Len()))
	}
	items := make([]T, list.Len())
	for i := range items {
		table, ok := lua.AsTable(list.At(i + 1))
		p := meshTable{table: table, thread: t, arg: arg, kind: kind, index: i + 1}
		if !ok {
			p.fail("table expected, got %s", lua.TypeName(list.At(i+1)))
		}
		items[i] = read(p)
		t.Work(stepsEach)
	}
	return items
}

// A meshTable is a table that describes a point, a face or a look, with its position for error messages.
type meshTable struct {
	table  *lua.Table
	thread *lua.Thread
	arg    int
	kind   string // with index, if the table is an item of the argument
	index  int
}

func (p meshTable) fail(format string, args ...any) {
	problem := fmt.Sprintf(format, args...)
	if p.kind != "" {
		problem = fmt.Sprintf("%s %d: %s", p.kind, p.index, problem)
	}
	p.thread.FailArg(p.arg, problem)
}

func (p meshTable) number(name string, value lua.Value) float64 {
	n, ok := lua.ToNumber(value)
	if !ok {
		p.fail("%s must be a number, not %s", name, describe(value))
	}
	return n
}

// field returns a number that may be left out. Its name is a value so that no call boxes it.
func (p meshTable) field(name lua.Value, otherwise float64) (n float64, given bool) {
	if value := p.table.Get(name); value != nil {
		return p.number(name.(string), value), true
	}
	return otherwise, false
}

func (p meshTable) point() mesh.Vec {
	return mesh.Vec{X: p.number("x", p.table.At(1)), Y: p.number("y", p.table.At(2)), Z: p.number("z", p.table.At(3))}
}

func (m *machine) face(p meshTable, points int) mesh.Face {
	count := p.table.Len()
	if count < 3 || count > maxCorners {
		p.fail("it needs 3 to %d corners, not %d", maxCorners, count)
	}
	p.allowOnly("uv")
	face := mesh.Face{Corners: make([]mesh.Corner, count), Paint: m.paint(p, "sprite")}
	if face.Paint.Textured {
		p.placeTexture(face.Corners)
	}
	for i := range face.Corners {
		n, _ := lua.ToNumber(p.table.At(i + 1))
		if n != math.Floor(n) || n < 1 || n > float64(points) {
			p.fail("corner %d is %s, but the points are 1 to %d", i+1, describe(p.table.At(i+1)), points)
		}
		face.Corners[i].Point = int(n) - 1
	}
	return face
}

// placeTexture gives corners their places on the face's sprites.
func (p meshTable) placeTexture(corners []mesh.Corner) {
	given := p.table.Get("uv")
	if quad := mesh.Quad(0, 0, 0, 0); given == nil && len(corners) <= len(quad) {
		copy(corners, quad)
		return
	}
	uv, ok := lua.AsTable(given)
	if !ok || uv.Len() != 2*len(corners) {
		p.fail("uv must be a list of %d numbers, two for each corner", 2*len(corners))
	}
	at := func(i int) float64 {
		n, ok := lua.ToNumber(uv.At(i))
		if !ok || !(math.Abs(n) <= mesh.MaxRepeats) {
			p.fail("uv[%d] must be from -%d to %[2]d, not %s", i, mesh.MaxRepeats, describe(uv.At(i)))
		}
		return n
	}
	for i := range corners {
		corners[i].U, corners[i].V = at(2*i+1), at(2*i+2)
	}
}

// allowOnly raises an error for a key that is neither one of a look's nor extra, as it is likely
// misspelt.
func (p meshTable) allowOnly(extra string) {
	known := []string{"color", "sprite", "w", "h", "unlit", "two_sided", "shadow", extra}
	for key, _ := p.table.Next(nil); key != nil; key, _ = p.table.Next(key) {
		if name, ok := key.(string); ok && !slices.Contains(known, name) {
			p.fail("there is no key '%s': there are %s", name, strings.Join(known, ", "))
		}
	}
}

// paint reads a look, whose texture is the sprite under a key.
func (m *machine) paint(p meshTable, spriteKey lua.Value) mesh.Paint {
	color, _ := p.field("color", float64(m.pen))
	sprite, textured := p.field(spriteKey, 0)
	w, _ := p.field("w", 1)
	h, _ := p.field("h", 1)
	return mesh.Paint{
		Color:    byte(gfx.Coord(color)),
		Textured: textured,
		Texture:  m.spriteBlock(gfx.Coord(sprite), w, h),
		Unlit:    lua.Truthy(p.table.Get("unlit")),
		TwoSided: lua.Truthy(p.table.Get("two_sided")),
		Shadow:   lua.Truthy(p.table.Get("shadow")),
	}
}

// boxLookArg reads a colour or a look.
func (m *machine) boxLookArg(t *lua.Thread, i int) (sides, top mesh.Paint) {
	table, ok := lua.AsTable(t.Arg(i))
	if !ok {
		plain := mesh.Paint{Color: optByte(t, i, m.pen)}
		return plain, plain
	}
	look := meshTable{table: table, thread: t, arg: i}
	if table.Get("color") == nil && table.Get("sprite") == nil { // a walk of the keys is too slow for every box
		look.allowOnly("top")
	}
	sides = m.paint(look, "sprite")
	if table.Get("top") == nil {
		return sides, sides
	}
	return sides, m.paint(look, "top")
}

// describe names a value for a message.
func describe(value lua.Value) string {
	switch value := value.(type) {
	case nil:
		return "nil"
	case float64:
		return lua.FormatNumber(value)
	}
	return "a " + lua.TypeName(value)
}
