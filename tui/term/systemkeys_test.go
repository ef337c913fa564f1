package term

import (
	"context"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/keystate"
	"tty8/tui/testkit/termtest"
)

// A fakeKeyboard has the letters, and Right as '>'. The key 1 also types '!'.
type fakeKeyboard struct {
	mu          sync.Mutex
	down, asked string
}

func (*fakeKeyboard) Name() string { return "fake" }
func (*fakeKeyboard) Close()       {}

func (*fakeKeyboard) Codes(key keystate.Key) []keystate.Code {
	switch {
	case key.Code == tcell.KeyRight:
		return []keystate.Code{'>'}
	case key.Rune == '1', key.Rune == '!':
		return []keystate.Code{'1'}
	case 'a' <= key.Rune && key.Rune <= 'z':
		return []keystate.Code{keystate.Code(key.Rune)}
	}
	return nil
}

func (f *fakeKeyboard) IsDown(code keystate.Code) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.asked += string(rune(code))
	return strings.ContainsRune(f.down, rune(code))
}

// hold sets the keys that are down, and returns those asked about since the last call.
func (f *fakeKeyboard) hold(keys string) (asked string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	asked, f.down, f.asked = f.asked, keys, ""
	return asked
}

func withKeyboard(t *testing.T, test func(rig, *fakeKeyboard)) {
	scenario{answers: termtest.Tmux()}.run(t, func(r rig) {
		keyboard := new(fakeKeyboard)
		r.Go(func(ctx context.Context) { r.proxy.useKeyboards(ctx, []keystate.Keyboard{keyboard}) })
		synctest.Wait()
		test(r, keyboard)
	})
}

func TestReleasesFromTheSystem(t *testing.T) {
	const right = "\x1b[C"
	type step struct{ down, typed, want string } // each takes 150 ms
	for name, test := range map[string]struct {
		steps  []step
		source string
	}{
		"a run outlasts a jump": {[]step{{">", right, "+Right"}, {">z", "zz", "+z *z"}, {">", "", "-z"}, {"", "", "-Right"}}, "fake"},
		"Shift changes":         {[]step{{"a1", "a1", "+a +1"}, {"a1", "A!", "*a *1"}, {"", "", "-a -1"}}, "fake"},
		"Russian":               {[]step{{"x", "ч", "+x"}, {"", "", "-x"}}, "fake"},
		"late repeats":          {[]step{{"x", "x", "+x"}, {"", "xxxx", "-x"}, {"x", "x", "+x"}}, "fake"},
		"a tap already over":    {[]step{{"x", "x", "+x"}, {"x", "z", "+z -z"}}, "fake"},
		"an unknown key":        {[]step{{"x", "x", "+x"}, {"x", "日日日", "+日 +日 +日"}}, "fake"},
		"focus is lost":         {[]step{{"x", "x", "+x"}, {"x", "\x1b[O", "-x focus(false)"}, {"", "", ""}}, "fake"},
		"another keyboard":      {[]step{{"q", "xx", "+x +x"}}, ""},
		"the person moves":      {[]step{{"x", "x", "+x"}, {"", "abcd", "-x +a -a +b -b +c +d"}}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			withKeyboard(t, func(r rig, keyboard *fakeKeyboard) {
				for _, step := range test.steps {
					keyboard.hold(step.down)
					r.tty.Type(step.typed)
					time.Sleep(150 * time.Millisecond)
					r.expect(step.want)
				}
				if got := r.ReleaseSource(); got != test.source {
					r.Errorf("releases come from %q, want %q", got, test.source)
				}
			})
		})
	}
}

func TestTheSystemIsAskedOnlyAboutHeldGameKeys(t *testing.T) {
	withKeyboard(t, func(r rig, keyboard *fakeKeyboard) {
		keyboard.hold("secret x")
		r.tty.Type("x")
		r.expect("+x")
		r.SetKeyMode(TextKeys)
		time.Sleep(time.Second)
		r.expect("-x")
		r.tty.Type("sч")
		r.expect("+s +ч")
		if asked := keyboard.hold(""); strings.Trim(asked, "x") != "" || len(asked) > 3 {
			r.Errorf("the system was asked about %q", asked)
		}
	})
}

func TestLatin(t *testing.T) {
	if got, want := strings.Map(Latin, "цфыв ЯЧсм іє ςασδ ζΧ é日"), "wasd ZXcv s' wasd zX é日"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
