package player

import (
	"context"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/console/party"
	"tty8/tui/config"
	"tty8/tui/term"
	"tty8/tui/testkit/termtest"
)

func member(parties *party.Directory, name string) *party.Member {
	return parties.Enter(party.Profile{ID: name, Name: func() string { return name }})
}

func hostRig() *rig {
	parties := &party.Directory{}
	return &rig{parties: parties, online: &Online{Party: member(parties, "ann"), Address: "-p 2222 example.org", AudioToken: "hosttoken"}}
}

// code reads one off the host's pause menu.
func (r *rig) code(verb string) string {
	r.press("\r")
	defer r.press("\r")
	return regexp.MustCompile(`ssh -t -p 2222 example.org ` + verb + ` (\w+)`).FindStringSubmatch(r.text(80, 24))[1]
}

// guest enters the host's room, on a terminal of their own or else the host's.
func (r *rig) guest(name, code string, terminal *term.Terminal) *rig {
	online := *r.online
	online.Party, online.AudioToken = member(r.parties, name), "guesttoken"
	termtest.Must(r.t, online.Party.Accept(code, true))
	ticket, _ := online.Party.TakeNext()
	guest := &rig{t: r.t}
	if terminal == nil {
		terminal = r.config.Terminal
	}
	var err error
	guest.Player, err = Join(Config{Terminal: terminal, Settings: config.Defaults(), Sound: guest, Online: &online}, ticket)
	if err != nil {
		r.t.Fatal(err)
	}
	return guest
}

func TestAGuestPlaysTheSecondPadAndPausesNobody(t *testing.T) {
	r := hostRig()
	r.play(t, func() {
		bob := r.guest("bob\x1b[2J", r.code("join"), nil)
		r.shows(80, 24, "you are P1", `P2 bob\x1b[2J`)
		bob.shows(80, 24, "you are P2", "P1 ann")
		bob.press("d")
		if got := r.after(tickTime).input.Pads; got != [4]console.Buttons{1: console.Right} {
			t.Errorf("the pads hold %q", got)
		}

		bob.press("\rr") // Restart is not his to choose.
		bob.shows(80, 24, "The game goes on", "Leave", "audio guesttoken | ")
		before := len(r.after(0).pads)
		if seen := r.after(time.Second); len(seen.pads) != before+60 || seen.input.Pads[1] != 0 || len(seen.setups) != 1 {
			t.Errorf("%d ticks and %d starts behind the guest's menu, holding %q", len(seen.pads)-before, len(seen.setups), seen.input.Pads)
		}
		if !bob.press("q") || bob.Close() != nil {
			t.Error("he cannot leave")
		}
		r.press("\r")
		r.shows(80, 24, "P1 you  P2 free")
	})
}

func TestGuestsAreToldWhatTheHostDoes(t *testing.T) {
	r := hostRig()
	r.script = func(tick int, out *console.Output) error {
		out.Ended = tick == 100
		return nil
	}
	r.play(t, func() {
		bob := r.guest("bob", r.code("join"), nil)
		r.press("\r")
		bob.shows(40, 12, "paused by ann")
		bob.press("z")
		r.press("\r")
		if r.after(0).input.Pads[1] != 0 {
			t.Error("a key pressed during the pause has reached the cart")
		}
		r.after(2 * time.Second)
		bob.shows(80, 24, "The cart has ended", "> Leave")
		r.press("r")
		r.after(tickTime)
		bob.shows(80, 24, "Z X play")
		r.Close()
		bob.shows(80, 24, "ann, its host, has left", "> Leave")
	})
}

func TestAWatcherIsNotGivenTheWayToPlay(t *testing.T) {
	r := hostRig()
	r.play(t, func() {
		join, watch := r.code("join"), r.code("watch")
		cat := r.guest("cat", watch, nil)
		r.shows(80, 24, "1 watching")
		cat.shows(80, 24, "watching")
		for _, key := range []string{"\r", "c"} {
			cat.press(key)
			if text := cat.text(80, 24); strings.Contains(text, join) || strings.Contains(text, "hosttoken") || !strings.Contains(text, watch) {
				t.Errorf("the watcher sees\n%s", text)
			}
		}
	})
}

func TestCommandsFitAndCanBeCopied(t *testing.T) {
	r := hostRig()
	r.play(t, func() {
		join := "ssh -t -p 2222 example.org join " + r.code("join")
		r.press("\r")
		r.shows(80, 24, "Invite a player", join, "ssh -p 2222 example.org audio hosttoken | aplay", "Quit")
		r.shows(60, 16, join, "Quit")
		for size := range 20 {
			r.shows(size, size) // without a panic
		}
		for _, step := range [][2]string{{"ci", join}, {"pa", "ssh -p 2222 example.org audio hosttoken | play -qV0 -"}} {
			r.press(step[0])
			if got := string(r.draw(80, 24).GetClipboardData()); got != step[1] {
				t.Errorf("%q copies %q, want %q", step[0], got, step[1])
			}
		}
		r.press("\x1b")
		r.shows(80, 24, "Paused")
	})
}

func TestAPlayerWhoIsCutOffLetsGo(t *testing.T) {
	r := hostRig()
	r.play(t, func() {
		tty := termtest.NewTty(termtest.Kitty(), 10*time.Millisecond, 0)
		screen, err := term.NewScreen(tty, term.Profile{Remote: true})
		if err != nil {
			t.Fatal(err)
		}
		term.Run(r.t.Context(), screen, func(_ context.Context, terminal *term.Terminal) error {
			bob := r.guest("bob", r.code("join"), terminal)
			held := func() console.Buttons {
				for range 30 {
					terminal.Draw(func() { terminal.Queue([]byte("frame")) })
					r.after(100 * time.Millisecond)
				}
				return r.after(0).input.Pads[1]
			}
			held()
			bob.Handle(term.KeyEvent{Key: term.Key{Code: tcell.KeyRight}, Time: time.Now(), Exact: true})
			if held() != console.Right {
				t.Error("the key is not held")
			}
			tty.SetAnswers(nil)
			if held() != 0 {
				t.Error("the key is still held")
			}
			return nil
		})
	})
}
