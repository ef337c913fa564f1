package term

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/testkit/termtest"
)

type inputTest struct{ name, input, want string }

func testInput(t *testing.T, answers termtest.Answers, tests []inputTest) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			scenario{answers: answers}.run(t, func(r rig) {
				r.tty.Type(test.input)
				r.expect(test.want)
			})
			if len(test.input) > 200 {
				return
			}
			scenario{answers: answers}.run(t, func(r rig) { // torn at every byte
				for i := range len(test.input) {
					r.tty.Type(test.input[i : i+1])
					time.Sleep(10 * time.Millisecond)
				}
				r.expect(test.want)
			})
		})
	}
}

func TestKittyKeys(t *testing.T) {
	testInput(t, termtest.Kitty(), []inputTest{
		{"run and jump", "\x1b[C\x1b[1;1:2C\x1b[122;;122u\x1b[122;1:3u\x1b[1;1:3C", "+Right *Right +z -z -Right"},
		{"shift goes down", "\x1b[97;;97u\x1b[57441;2u\x1b[97:65;2:2;65u\x1b[97:65;2:3u", "+a *a -a"},
		{"shift comes up", "\x1b[49:33;2;33u\x1b[57441;1:3u\x1b[49;1:3u", "+! -!"},
		{"caps lock", "\x1b[57358;65u\x1b[97;65;65u\x1b[97;1:3u\x1b[99;69u", "+A -A +Ctrl+C"},
		{"keypad", "\x1b[57417u\x1b[57417;1:3u\x1b[57403;129;52u\x1b[57414u", "+Left -Left +4 +Enter"},
		{"Russian", "\x1b[1092::97;;1092u\x1b[97;1:3u\x1b[1089::99;5u", "+a -a +Ctrl+C"},
		{"French", "\x1b[97::113;;97u\x1b[233::50;;233u", "+a +é"},
		{"function keys", "\x1b[P\x1b[13~\x1b[13;1:3~\x1b[3;5~\x1b[9;2u", "+F1 +F3 -F3 +Ctrl+Delete +Backtab"},
		{"release of the Enter that started us", "\x1b[13;1:3u", ""},
		{"repeat of an unseen press", "\x1b[1;1:2D", "+Left"},
		{"lost release", "\x1b[D\x1b[D", "+Left -Left +Left"},
		{"focus loss", "\x1b[D\x1b[120u\x1b[O\x1b[120;1:3u\x1b[I", "+Left +x -Left -x focus(false) focus(true)"},
		{"input method", "\x1b[0;;26085:26412u", "+日 -日 +本 -本"},
		{"bare text", "q", "+q -q"},
		{"paste", pasteStart + "a\x1b[0n\x1b[201é\r" + pasteEnd, "paste(true) +a +Esc +[ +0 +n +Esc +[ +2 +0 +1 +é +Enter paste(false)"},
	})
}

func TestWin32Keys(t *testing.T) {
	wrapped := func(text string) (records string) {
		for _, b := range []byte(text) {
			records += win32Record(0, rune(b), 1, 0) + win32Record(0, rune(b), 0, 0)
		}
		return records
	}
	testInput(t, termtest.Tmux(), []inputTest{
		{"hold", win32Record(0x27, 0, 1, 0) + win32Record(0x27, 0, 1, 0) + win32Record(0x27, 0, 0, 0), "capabilities +Right *Right -Right"},
		{"shift", win32Record('A', 'a', 1, 0) + win32Record(0x10, 0, 1, 0x10) + win32Record('A', 'A', 0, 0x10), "capabilities +a -a"},
		{"control", win32Record('C', 3, 1, 8), "capabilities +Ctrl+C"},
		{"Russian", win32Record('A', 'ф', 1, 0), "capabilities +a"},
		{"surrogates", win32Record(0, 0xd83d, 1, 0) + win32Record(0, 0xde00, 1, 0), "+😀"},
		{"wrapped sequences", wrapped("\x1b[0n\x1b[<0;3;4M"), "mouse(2,3,1)"},
	})
}

func TestLegacyKeys(t *testing.T) {
	testInput(t, termtest.Tmux(), []inputTest{
		{"text", "aé\r\x7f\x03", "+a +é +Enter +Backspace +Ctrl+C"},
		{"arrows", "\x1b[A\x1b[A\x1bOB\x1b[1;2C\x1b[5~\x1b[[A\x1b[Z", "+Up +Up +Down +Shift+Right +PgUp +F1 +Backtab"},
		{"F3 in kitty 0.26", "\x1b[R\x1b[1;2R\x1b[5;9R", "+F3 +Shift+F3"},
		{"Russian and Greek", "чМχ", "+x +V +x"},
		{"alt", "\x1bx", "+Alt+x"},
		{"modifyOtherKeys", "\x1b[27;5;99~\x1b[27;2;33~\x1b[27;5;13~", "+Ctrl+C +! +Ctrl+Enter"},
		{"Esc before a reply", "\x1b\x1b[0n", "+Esc"},
		{"mouse", "\x1b[<0;3;4M\x1b[<0;999;4m", "mouse(2,3,1) mouse(79,3,0)"},
		{"clipboard", "\x1b]52;c;aGk=\a", "clipboard(hi)"},
		{"unknown", "\x1b[?1;2c\x1b[1[\x1b[>0;1c\x1bPzz\x1b\\\x1b]11;rgb:0/0/0\a\x1b[201;2~\xff\xc3a", "+a"},
		{"huge", "\x1b[" + strings.Repeat("1;", 999) + "A\x1b_" + strings.Repeat("x", maxString+9) + "\x1b\\a", "+a"},
		{"Ctrl+C ends a broken sequence", "\x1b[1;\x03\x1bPabc\x03", "+Ctrl+C +Ctrl+C"},
	})
}

func TestControlKeysAreTheSameInEveryProtocol(t *testing.T) {
	for _, char := range "abcdefghijklmnopqrstuvwxyz[\\]^_ " {
		d := newDecoder()
		legacy := string(char & 0x1f)
		d.decode(token{typedToken, legacy})
		d.decode(token{sequenceToken, fmt.Sprintf("\x1b[%d;5u", char)})
		d.decode(token{sequenceToken, fmt.Sprintf("\x1b[27;5;%d~", char)})
		want := d.events[0].(KeyEvent).Key
		if char != '[' && want != keyOf(d.parse(legacy).(*tcell.EventKey)) {
			t.Errorf("Ctrl+%c is %v, which is not what tcell calls it", char, want)
		}
		if kitty, xterm := d.events[1].(KeyEvent).Key, d.events[2].(KeyEvent).Key; kitty != want || xterm != want {
			t.Errorf("Ctrl+%c is %v in kitty and %v in xterm, want %v", char, kitty, xterm, want)
		}
	}
}

func TestALoneEscapeIsPrompt(t *testing.T) {
	scenario{answers: termtest.Tmux()}.run(t, func(r rig) {
		r.tty.Type("\x1b")
		time.Sleep(50 * time.Millisecond)
		r.expect("+Esc")
		r.tty.Type("[")
		r.expect("+[")
	})
}

func TestAReplyTornByALongPauseIsNotTyping(t *testing.T) {
	for _, reply := range termtest.Kitty() {
		reply = strings.ReplaceAll(reply, "FLAGS", "31")
		for cut := 3; cut < len(reply)-1; cut++ {
			scenario{answers: termtest.Kitty()}.run(t, func(r rig) {
				r.tty.Type(reply[:cut])
				time.Sleep(5 * time.Second)
				r.tty.Type(reply[cut:] + "a")
				r.expect("+a -a")
			})
		}
	}
}

func TestAPasteThatNeverEndsLetsGo(t *testing.T) {
	scenario{}.run(t, func(r rig) {
		r.tty.Type(pasteStart + "a")
		time.Sleep(pasteTimeout + time.Second)
		r.tty.Type("\x1b[A")
		r.expect("paste(true) +a paste(false) +Up")
	})
}

func TestTextKeys(t *testing.T) {
	scenario{answers: termtest.Kitty()}.run(t, func(r rig) {
		r.tty.Type("\x1b[C")
		r.expect("+Right")
		r.SetKeyMode(TextKeys)
		r.expect("-Right capabilities")
		r.tty.Type("ф\x1b[C\x1b[C")
		r.expect("+ф +Right +Right")
		r.SetKeyMode(GameKeys)
		synctest.Wait()
		if !r.Capabilities().KeyReleases {
			t.Error("releases did not come back")
		}
	})
}

func win32Record(virtualKey, char rune, down, modifiers int) string {
	return fmt.Sprintf("\x1b[%d;0;%d;%d;%d;1_", virtualKey, char, down, modifiers)
}
