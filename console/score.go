package console

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/include"
	"tty8/lua"
	"tty8/lua/syntax"
)

const maxScoreExpr = 500 // bytes

// ErrNoScore is the error of [ScoreRuleOf] for a cart that asks for no score board.
var ErrNoScore = errors.New(`it has no "-- score: EXPR" comment`)

// A ScoreRule says how a cart's runs are ranked.
type ScoreRule struct {
	Lowest bool   `json:"lowest,omitempty"` // a lower score is a better one
	Unit   string `json:"unit,omitempty"`   // as the cart gives it: any bytes at all
}

// Beats reports whether a is better than b. A score of 0 stands for none, which every other beats.
func (r ScoreRule) Beats(a, b float64) bool { return a != 0 && a != b && (b == 0 || a < b == r.Lowest) }

// ScoreRuleOf reads a cart's rule from its header. The error says why it has no score board.
// It leaves the functions that the score calls to [Check], as a server must not parse a whole cart.
func ScoreRuleOf(machine *Machine, cart *carts.Cart) (ScoreRule, error) {
	const maxUnit = 16 // characters
	if err := checkScore(machine, cart, nil); err != nil {
		return ScoreRule{}, err
	}
	rule := ScoreRule{Unit: fmt.Sprintf("%.*s", maxUnit, cart.Header("score-unit"))}
	switch order := strings.ToLower(cart.Header("score-order")); {
	case slices.Contains([]string{"lowest", "lower", "low"}, order):
		rule.Lowest = true
	case !slices.Contains([]string{"highest", "higher", "high", ""}, order):
		return ScoreRule{}, fmt.Errorf("its score-order is %.20q: use highest or lowest", order)
	}
	return rule, nil
}

// checkScore returns why a cart's score is not an expression that only reads the game. Without the
// program's source, it trusts the functions that the expression calls.
func checkScore(machine *Machine, cart *carts.Cart, source *include.Source) error {
	text := cart.Header("score")
	if text == "" {
		return ErrNoScore
	}
	if len(text) > maxScoreExpr {
		return fmt.Errorf("its score is longer than %d characters", maxScoreExpr)
	}
	var values []syntax.Expr
	if chunk, err := syntax.Parse("return "+text, machine.Dialect); err == nil {
		values = chunk.Body[len(chunk.Body)-1].(*syntax.ReturnStmt).Values
	}
	if len(values) != 1 {
		return fmt.Errorf("its score, %.60q, is not one Lua expression", text)
	}
	if err := checkReadOnly(values[0], source, machine.Dialect); err != nil {
		return fmt.Errorf("its score must only read the game, but %w", err)
	}
	return nil
}

// scoreProblem returns why the score of the cart that was started cannot be read from the running one.
func (h *Host) scoreProblem(started *carts.Cart) error {
	if _, err := ScoreRuleOf(h.machine, started); err != nil {
		return err
	}
	return checkScore(h.machine, started, h.source)
}

// A scoreReader evaluates a cart's score. It does so after every tick of every run, with or without
// a board, so that even a metamethod with side effects cannot make a replay differ.
type scoreReader struct {
	cart *carts.Cart // that was started

	vm       *lua.VM   // that the rest is for; it changes when the cart loads another
	disabled bool      // there is no usable expression, or it has broken a limit
	evaluate lua.Value // returns the expression's value, or nothing after an ordinary error
	hasValue bool      // it has given a number
}

// read returns the score, or 0 unless it is a finite number. Before a game begins, it is often an error.
func (s *scoreReader) read(h *Host) float64 {
	if s.vm != h.Lua {
		*s = scoreReader{cart: s.cart, vm: h.Lua, disabled: h.scoreProblem(s.cart) != nil}
	}
	if s.disabled {
		return 0
	}
	defer s.vm.SetBudget(s.vm.Budget())
	// Top-level code may run for many ticks, and its locals are in reach only once it has declared them.
	if s.evaluate == nil || !s.hasValue && h.ticks%TickRate == 0 {
		s.compile()
	}
	results, err := s.vm.CallBriefly(s.evaluate)
	s.disabled = err != nil
	if len(results) == 0 {
		return 0
	}
	score, isNumber := lua.ToNumber(results[0])
	s.hasValue = s.hasValue || isNumber
	if math.IsNaN(score) || math.IsInf(score, 0) {
		return 0
	}
	return score
}

// compile sets evaluate. Inspect sees top-level locals but returns only text, so the function comes
// back through a global that exists for the moment.
func (s *scoreReader) compile() {
	const receiver = "tty8_receive_score"
	s.vm.SetGlobal(receiver, s.vm.Closure(func(t *lua.Thread) int {
		expression := t.Arg(1)
		s.evaluate = s.vm.Closure(func(t *lua.Thread) int {
			t.Push(expression)
			if _, ok := t.ProtectedCall(0, nil); !ok {
				return 0
			}
			return t.Return(t.Arg(2))
		}, expression)
		return 0
	}))
	defer s.vm.SetGlobal(receiver, nil)
	// After an error there is nothing to call, which disables the reader.
	s.vm.Inspect("score", receiver+"(function() return "+s.cart.Header("score")+"\nend)")
}
