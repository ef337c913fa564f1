package o8_test

import (
	"strings"
	"testing"

	"tty8/console"
	"tty8/console/machines/o8"
)

// studio looks north from the origin, where a unit is 64 pixels at a depth of 1, in even light.
// Sprite 1 has colours 1 to 4 in its quarters, and square makes a mesh of one face.
const studio = `
camera3d(0, 0, 0, 0, 0, -1, 0.25) light(0, 0, 0, 1)
for i = 0, 63 do sset(8 + i % 8, i // 8, 1 + i % 8 // 4 + i // 32 * 2) end
points = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}
function square(face) return mesh(points, {face}) end
function quarters() return pget(48, 48), pget(80, 48), pget(48, 80), pget(80, 80) end
`

func TestO32(t *testing.T) {
	for _, c := range []rule{
		{"it is an O16", "mset(0, 0, 9, 2) pset(0, 0, 31)", "mget(0, 0, 2), pget(0, 0)", "9 31"},
		{"a box", "box3d(0, 0, -3, 2, 1, 2, 7)", "pget(31, 64), pget(32, 64), pget(64, 47), pget(64, 48)", "0 7 0 7"},
		{"the pen is the default", "color(9) box3d(0, 0, -2)", "pget(64, 64)", "9"},
		{"a box's top", "box3d(0, -2, -4, 2, 2, 2, {color = 7, top = 1})", "pget(60, 78), pget(64, 100)", "1 7"},
		{"depth", "box3d(0, 0, -2, 1, 1, 1, 7) box3d(0, 0, -4, 1, 1, 1, 8)", "pget(64, 64)", "7"},
		{"cls forgets depth and pushes", "box3d(0, 0, -2) push3d(9) cls() box3d(0, 0, -4, 1, 1, 1, 8)", "pget(64, 64)", "8"},
		{"camera3d forgets depth", "box3d(0, 0, -2) camera3d() box3d(0, 0, 0, 1, 1, 1, 8)", "pget(64, 64)", "8"},
		{"a sprite stands upright", "square{1, 2, 3, 4, sprite = 1}(0, 0, -2)", "quarters()", "1 2 3 4"},
		{"roll is anticlockwise", "square{1, 2, 3, 4, sprite = 1}(0, 0, -2, 0, 0, 0.25)", "quarters()", "2 4 1 3"},
		{"backs are hidden", "square{1, 2, 3, 4, sprite = 1}(0, 0, -2, 0.5)", "quarters()", "0 0 0 0"},
		{"unless two-sided", "square{1, 2, 3, 4, sprite = 1, two_sided = true}(0, 0, -2, 0.5)", "quarters()", "2 1 4 3"},
		{"uv repeats", "square{1, 2, 3, 4, sprite = 1, uv = {1.5, 0, 2.5, 0, 2.5, -1, 1.5, -1}}(0, 0, -2)", "quarters()", "2 1 4 3"},
		{"tables are read once", "m = square{1, 2, 3, 4, color = 5} points[1][1] = {} m(0, 0, -2)", "quarters()", "5 5 5 5"},
		{"billboards", "pal(1, 9) palt(4, true) spr3d(1, 0, 0, -2, 1, 1, 2, true)", "quarters()", "2 9 0 3"},
		{"which pushes scale", "push3d(0, 0, -2, 0.3, 0, 0, 2) spr3d(1)", "quarters()", "1 2 3 4"},
		{"pushes nest", "push3d(0, 0, -8, 0.25) push3d(4, 1, 0) push3d(5) pop3d()", "project(0, 2, 3)", "80 48 5.3333333333333"},
		{"behind the camera", "", "project(0, 0, 1)", "nil"},
		{"fog", "fog(11, 1, 2) box3d(0, 0, -4)", "pget(64, 64)", "11"},
		{"shades follow rgb", "light(0, 1, 0) box3d(0, 0, -2) rgb(5, 200, 0, 200) rgb(6, 100, 0, 110) box3d(0, 0, -2, 1, 1, 1, 5)", "pget(64, 64)", "6"},
		{"nonsense draws nothing", "box3d(0 / 0) box3d(0, 0, -2, 1 / 0) spr3d(1, 0, 0, -2, -1) spr3d(999, 0, 0, -2) mesh({}, {})()", "quarters()", "0 0 0 0"},
	} {
		if got := startOn(t, o8.O32(), studio+c.code).eval(c.expression); got != c.want {
			t.Errorf("%s: %s is %q, want %q", c.name, c.expression, got, c.want)
		}
	}
}

func TestO32NamesWhatIsWrong(t *testing.T) {
	for code, want := range map[string]string{
		"mesh(points)":                                       "#2 to 'mesh' (table expected, got no value)",
		"mesh({0, 0, 0}, {})":                                "#1 to 'mesh' (point 1: table expected, got number)",
		"mesh({{0, 0, 0}, {1, 2}}, {})":                      "#1 to 'mesh' (point 2: z must be a number, not nil)",
		"mesh(points, {{1, 2, 3}, {1, 2}})":                  "#2 to 'mesh' (face 2: it needs 3 to 16 corners, not 2)",
		"square{0, 1, 2}":                                    "face 1: corner 1 is 0, but the points are 1 to 4",
		"square{1, 2, 0 / 0}":                                "face 1: corner 3 is nan",
		"square{1, 2, 3, colour = 8}":                        "face 1: there is no key 'colour': there are color, sprite",
		"box3d(0, 0, 0, 1, 1, 1, {colour = 8})":              "there is no key 'colour'",
		"square{1, 2.5, 3}":                                  "face 1: corner 2 is 2.5",
		"square{1, 2, 3, color = 'red'}":                     "face 1: color must be a number, not a string",
		"square{1, 2, 3, 4, 1, sprite = 1}":                  "face 1: uv must be a list of 10 numbers",
		"square{1, 2, 3, sprite = 1, uv = {0,0,0,0,0,1e99}}": "face 1: uv[6] must be from -1024 to 1024, not 1e+99",
		"for i = 1, 65537 do points[i] = 0 end square{}":     "at most 65536 points, not 65537",
		"box3d(0, 0, 0, 1, 1, 1, {top = {}})":                "#7 to 'box3d' (top must be a number, not a table)",
		"tree = square{1, 2, 3} tree(1, nil, 3)":             "#2 to 'tree' (number expected, got nil)",
		"fog(1, 5, 5)":                                       "far must be more than near",
		"pop3d()":                                            "no push3d to undo",
		"while true do push3d() end":                         "more than 64 times without pop3d",
	} {
		runner := console.New(o8.O32())
		if _, err := runner.Start(console.Setup{Cart: decode(t, studio+code)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", code, err, want)
		}
		runner.Close()
	}
}

func TestO32DrawsWithoutAllocating(t *testing.T) {
	allocations := func(draw string) float64 {
		r := startOn(t, o8.O32(), studio+"m, look = square{1, 2, 3}, {sprite = 1, top = 1} function _draw() cls() "+draw+" end")
		for range 10 { // until the code is hot
			r.tick()
		}
		return testing.AllocsPerRun(10, func() { r.tick() })
	}
	if busy, idle := allocations("push3d(0, 0, -2) m() box3d(0, 0, 0, 1, 1, 1, look) spr3d(1) pop3d()"), allocations(""); busy > idle {
		t.Errorf("a tick allocates %v times, and %v with nothing to draw", busy, idle)
	}
}
