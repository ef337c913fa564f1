package syntax

import (
	"slices"
	"testing"
)

func TestRedefinitions(t *testing.T) {
	const draw = "function _draw() end\n"
	for code, want := range map[string][]Redefinition{
		draw:                                      nil,
		draw + draw + draw:                        {{"_draw", 1, 2}, {"_draw", 2, 3}},
		draw + "x = 1\n_draw = function() end":    {{"_draw", 1, 3}},
		draw + draw + "_draw()":                   {{"_draw", 1, 2}},
		"function f() end\nfunction f() end":      nil,
		draw + "local old = _draw\n" + draw:       nil,
		draw + "old = _draw " + draw:              nil,
		draw + "_draw()\n" + draw:                 nil,
		draw + "old = _G['_draw']\n" + draw:       nil,
		draw + "old = _ENV._draw\n" + draw:        nil,
		draw + "if debug then " + draw + "end":    nil,
		draw + "function menu() " + draw + "end":  nil,
		draw + "local _draw\n" + draw:             nil,
		draw + "--[[\n" + draw + "]] t._draw = f": nil,
	} {
		chunk, err := Parse(code, Dialect{})
		if err != nil {
			t.Fatal(err)
		}
		if got := chunk.Redefinitions([]string{"_draw"}); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", code, got, want)
		}
	}
}
