package term

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tty8/tui/testkit/termtest"
)

// withPalette answers for every colour, and with tested once one has been redefined.
func withPalette(tested string) termtest.Answers {
	answers := termtest.Kitty()
	for i := range PaletteSize {
		answers[fmt.Sprintf("\x1b]4;%d;?\x1b\\", i)] = fmt.Sprintf("\x1b]4;%d;rgb:AAAA/bbbb/%04x\a", i, i)
	}
	answers[setColor(1, testColor)] = "\x1b]4;1;rgb:" + tested + "\x1b\\"
	return answers
}

func TestThePaletteIsLentOnceConfirmedAndRestoredByValue(t *testing.T) {
	var tty *termtest.Tty
	scenario{answers: withPalette("1212/3434/5656"), profile: Profile{Remote: true}}.run(t, func(r rig) {
		time.Sleep(time.Second)
		if first, second := r.BorrowPalette(), r.BorrowPalette(); !first || second {
			r.Errorf("two loans gave %t and %t", first, second)
		}
		r.expect("")
		tty = r.tty
	})
	if !strings.Contains(tty.Output(), setColor(15, "aaaa/bbbb/000f")) {
		t.Error("the colours were not put back")
	}
}

func TestThePaletteIsNotLentUnconfirmed(t *testing.T) {
	for name, s := range map[string]scenario{
		"locally":         {answers: withPalette("12/34/56")},
		"if it is fixed":  {answers: withPalette("aaaa/bbbb/0001"), profile: Profile{Remote: true}},
		"if it is secret": {answers: termtest.Kitty(), profile: Profile{Remote: true}},
	} {
		s.run(t, func(r rig) {
			time.Sleep(time.Second)
			if r.BorrowPalette() {
				r.Errorf("it was lent %s", name)
			}
		})
	}
}
