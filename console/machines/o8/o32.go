package o8

import (
	"tty8/console"
	"tty8/console/gfx/mesh"
	"tty8/lua"
)

// maxPushes is how many push3d calls may be waiting for their pop3d.
const maxPushes = 64

// O32 describes the tier above O16, which also draws in 3D.
func O32() *console.Machine { return o32().describe() }

func o32() tier {
	t := o16()
	t.name, t.title = "o32", "O32"
	t.define("Screen",
		def("cls([c])", "Clears the screen to colour c, or 0, and resets the cursor, the clip, the depth buffer and push3d.", (*machine).cls3d),
	)
	t.define("3D",
		def("camera3d([x, y, z, at_x, at_y, at_z, view])", "Looks from one point at another, seeing view turns across, or 1/6. Empties the depth buffer.", (*machine).camera3d),
		def("light([x, y, z, ambient])", "Puts the sun in a direction. Faces turned from it have brightness ambient, or 0.5. With no arguments, resets.", (*machine).light),
		def("fog([c, near, far])", "Fades things into colour c between two distances. With no arguments, clears the air.", (*machine).fog),
		def("box3d(x, y, z, [w, h, d, look])", "Draws a box around a centre. The look is a colour, or a table such as {sprite = 1, top = 2}.", (*machine).box3d),
		def("spr3d(n, x, y, z, [w, h, scale, flip_x])", "Draws w by h sprites that face the screen, around a centre. Each is scale units wide, or 1.", (*machine).spr3d),
		def("mesh(points, faces)", "Returns a function that draws a model, and takes the arguments of push3d.", (*machine).mesh),
		def("push3d(x, y, z, [yaw, pitch, roll, scale, scale_y, scale_z])", "Moves, turns and scales all that is drawn in 3D until pop3d.", (*machine).push3d),
		def("pop3d()", "Undoes the last push3d.", (*machine).pop3d),
		def("project(x, y, z)", "Returns a point's x and y on the screen, and the pixels to a unit there; or nil if it is behind the camera.", (*machine).project),
	)
	return t
}

// A state3D is the state of 3D drawing. Its scene is created at first use.
type state3D struct {
	scene      *mesh.Scene
	transforms []mesh.Transform // the stack of push3d, each composed with the one below
	colors     []console.Color  // scratch
}

// currentScene returns the scene, updated with the current palette.
func (m *machine) currentScene() *mesh.Scene {
	s := &m.state3D
	if s.scene == nil {
		s.scene, s.colors = mesh.NewScene(m.canvas, m.sheet), make([]console.Color, m.palette.len())
	}
	for n := range s.colors {
		s.colors[n] = m.palette.at(byte(n))
	}
	s.scene.SetPalette(s.colors)
	return s.scene
}

// transform returns the transform that push3d has built.
func (s *state3D) transform() mesh.Transform {
	if len(s.transforms) == 0 {
		return mesh.Identity()
	}
	return s.transforms[len(s.transforms)-1]
}

func (m *machine) cls3d(t *lua.Thread) int {
	m.state3D.transforms = m.state3D.transforms[:0]
	if scene := m.state3D.scene; scene != nil {
		scene.Clear()
	}
	return m.cls(t)
}

func (m *machine) camera3d(t *lua.Thread) int {
	camera, scene := mesh.DefaultCamera(), m.currentScene()
	if t.ArgCount() > 0 {
		camera = mesh.Camera{Eye: vecArg(t, 1), Target: vecArg(t, 4), View: t.OptNumber(7, camera.View)}
	}
	scene.SetCamera(camera)
	scene.Clear()
	return 0
}

func (m *machine) light(t *lua.Thread) int {
	light := mesh.DefaultLight()
	if t.ArgCount() > 0 {
		light = mesh.Light{Toward: vecArg(t, 1), Ambient: t.OptNumber(4, light.Ambient)}
	}
	m.currentScene().SetLight(light)
	return 0
}

func (m *machine) fog(t *lua.Thread) int {
	var fog mesh.Fog
	if t.ArgCount() > 0 {
		fog = mesh.Fog{Color: byteArg(t, 1), Start: t.Number(2), End: t.Number(3)}
		if fog.End <= fog.Start {
			t.FailArg(3, "far must be more than near")
		}
	}
	m.currentScene().SetFog(fog)
	return 0
}

func (m *machine) box3d(t *lua.Thread) int {
	place := m.state3D.transform().Of(mesh.Place(vecArg(t, 1), mesh.Angles{}, sizeArg(t, 4)))
	sides, top := m.boxLookArg(t, 7)
	m.currentScene().Box(place, sides, top, t)
	return 0
}

func (m *machine) spr3d(t *lua.Thread) int {
	n, place := intArg(t, 1), m.state3D.transform()
	w, h, scale := t.OptNumber(5, 1), t.OptNumber(6, 1), t.OptNumber(7, 1)
	width, height := w*scale*place.X.Length(), h*scale*place.Y.Length()
	if t.Bool(8) {
		width = -width
	}
	m.currentScene().Billboard(m.spriteBlock(n, w, h), place.Point(vecArg(t, 2)), width, height, t)
	return 0
}

func (m *machine) push3d(t *lua.Thread) int {
	if len(m.state3D.transforms) == maxPushes {
		t.Fail("push3d was called more than %d times without pop3d", maxPushes)
	}
	m.state3D.transforms = append(m.state3D.transforms, m.transformArg(t))
	return 0
}

func (m *machine) pop3d(t *lua.Thread) int {
	if len(m.state3D.transforms) == 0 {
		t.Fail("pop3d has no push3d to undo")
	}
	m.state3D.transforms = m.state3D.transforms[:len(m.state3D.transforms)-1]
	return 0
}

func (m *machine) project(t *lua.Thread) int {
	place := m.state3D.transform()
	x, y, scale, ok := m.currentScene().Project(place.Point(vecArg(t, 1)))
	if !ok {
		return t.Return(nil)
	}
	return t.ReturnAll(x, y, scale)
}

// transformArg reads the arguments of push3d, and returns where they put a model in the world.
func (m *machine) transformArg(t *lua.Thread) mesh.Transform {
	turn := mesh.Angles{Yaw: t.OptNumber(4, 0), Pitch: t.OptNumber(5, 0), Roll: t.OptNumber(6, 0)}
	return m.state3D.transform().Of(mesh.Place(vecArg(t, 1), turn, sizeArg(t, 7)))
}

// vecArg reads three arguments, by the rules of [intArg] but without flooring.
func vecArg(t *lua.Thread, i int) mesh.Vec {
	var v [3]float64
	for axis := range min(len(v), t.ArgCount()-i+1) {
		v[axis] = t.Number(i + axis)
	}
	return mesh.Vec{X: v[0], Y: v[1], Z: v[2]}
}

// sizeArg reads three arguments, of which the first stands for the others if they are left out.
func sizeArg(t *lua.Thread, i int) mesh.Vec {
	size := t.OptNumber(i, 1)
	return mesh.Vec{X: size, Y: t.OptNumber(i+1, size), Z: t.OptNumber(i+2, size)}
}
