package party_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
	"tty8/console/party"
	"tty8/console/room"
)

func enter(d *party.Directory, name string) *party.Member {
	return d.Enter(party.Profile{ID: name, Name: func() string { return name }})
}

// host gives a member a game, which needs no running to be found.
func host(m *party.Member) *room.Seat {
	seat := room.New(room.Config{Cart: &carts.Cart{}, Runner: console.New(machines.All()[0])}, room.Person{Name: m.Name()})
	m.Host(seat.Room)
	return seat
}

func accept(t *testing.T, m *party.Member, code string) {
	t.Helper()
	if err := m.Accept(code, true); err != nil {
		t.Fatal(err)
	}
}

func wantNext(t *testing.T, m *party.Member, want party.Ticket) {
	t.Helper()
	if got, _ := m.TakeNext(); got != want {
		t.Errorf("%s's next game is %+v, want %+v", m.ID, got, want)
	}
}

func TestAnInvitationOutlastsItsGameAndItsInviter(t *testing.T) {
	var d party.Directory
	ann, bob, cat := enter(&d, "ann"), enter(&d, "bob"), enter(&d, "cat")
	first, codes := host(ann), ann.Codes()
	accept(t, bob, codes.Join)
	wantNext(t, bob, party.Ticket{Room: first.Room, Plays: true})
	first.Leave()
	ann.Exit()

	accept(t, cat, codes.Watch)
	wantNext(t, cat, party.Ticket{})
	second := host(bob)
	wantNext(t, cat, party.Ticket{Room: second.Room})
	wantNext(t, cat, party.Ticket{})
	if bob.Codes() != codes || cat.Codes() != (party.Codes{Watch: codes.Watch}) {
		t.Errorf("the player has %v and the watcher %v, of %v", bob.Codes(), cat.Codes(), codes)
	}

	host(cat)
	wantNext(t, bob, party.Ticket{})
	if cat.Codes().Watch == codes.Watch {
		t.Error("a watcher hosts the party")
	}
}

func TestAPartyWaitsForThoseWhoDisconnect(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d party.Directory
		ann := enter(&d, "ann")
		codes := ann.Codes()
		ann.Exit()
		time.Sleep(party.Grace)
		if ann = enter(&d, "ann"); ann.Codes() != codes {
			t.Error("she has come back to another party")
		}
		ann.Exit()
		time.Sleep(party.Grace + time.Second)
		if d.Has(codes.Join) || enter(&d, "ann").Codes() == codes {
			t.Error("the party never ends")
		}
	})
}

func TestAHostStaysInThePartyWhileTheirGameRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d party.Directory
		ann, bob := enter(&d, "ann"), enter(&d, "bob")
		seat := host(ann)
		accept(t, bob, ann.Codes().Join)
		ann.Exit()
		time.Sleep(2 * party.Grace)
		ann = enter(&d, "ann")
		ann.Sit(seat.Room)
		if ann.Codes() != bob.Codes() || ann.Visiting() {
			t.Error("she is a stranger in her own game")
		}
	})
}

func TestAnotherTerminalFollowsOnlyIfInvited(t *testing.T) {
	var d party.Directory
	one, two := enter(&d, "ann"), enter(&d, "ann")
	host(one).Leave()
	game := host(one)
	wantNext(t, two, party.Ticket{})
	game.Leave()
	accept(t, two, one.Codes().Join)
	wantNext(t, two, party.Ticket{Room: host(one).Room, Plays: true})
}

func TestAGameIsPrivateUntilItsHostOpensIt(t *testing.T) {
	var d party.Directory
	ann, bob, eve := enter(&d, "ann"), enter(&d, "bob"), enter(&d, "eve")
	r := host(ann).Room
	accept(t, bob, ann.Codes().Join)
	bob.Sit(r)
	bob.SetAccess(party.Joinable) // which is not his to do
	want := func(listed int, watches, plays bool) {
		t.Helper()
		got := fmt.Sprint(len(eve.Roster().Games), eve.Admitted(party.Ticket{Room: r}), eve.Admitted(party.Ticket{Room: r, Plays: true}))
		if got != fmt.Sprint(listed, watches, plays) {
			t.Errorf("games listed, may watch, may play: %s", got)
		}
	}
	want(0, false, false)
	ann.SetAccess(party.Watchable)
	want(1, true, false)
	ann.SetAccess(party.Joinable)
	want(1, true, true)
	ann.SetAccess(party.Private)
	want(0, false, false)

	ann.LeaveParty()
	if bob.Admitted(party.Ticket{Room: r}) {
		t.Error("her game has stayed with the party that she left")
	}
}

func TestGamesKeepTheirNumbers(t *testing.T) {
	var d party.Directory
	viewer := enter(&d, "viewer")
	var seats []*room.Seat
	for i := range party.Slots + 1 {
		m := enter(&d, fmt.Sprint("p", i))
		seats = append(seats, host(m))
		m.SetAccess(party.Joinable)
	}
	listed := func() (games []string) {
		for _, g := range viewer.Roster().Games {
			games = append(games, fmt.Sprint(g.Number, g.Players[0]))
		}
		return games
	}
	if got := listed(); got[2] != "3p2" || got[party.Slots] != "0p9" {
		t.Errorf("the games are %q", got)
	}
	seats[0].Leave()
	seats[1].Leave()
	if got := listed(); !slices.Equal(got[:2], []string{"1p9", "3p2"}) {
		t.Errorf("after two have ended, the games are %q", got)
	}
}

func TestCodes(t *testing.T) {
	var d party.Directory
	ann, bob := enter(&d, "ann"), enter(&d, "bob")
	codes := ann.Codes()
	for _, wrong := range []string{"", " ", codes.Join[1:], codes.Join + "a"} {
		if err := bob.Accept(wrong, true); !errors.Is(err, party.ErrNoParty) || d.Has(wrong) {
			t.Errorf("%q gives %v", wrong, err)
		}
	}
	if !d.Has(strings.ToUpper(codes.Join[:8]) + " " + strings.NewReplacer("o", "0", "l", "1").Replace(codes.Join[8:]) + "\r\n") {
		t.Error("a retyped code does not work")
	}
	ann.LeaveParty()
	if d.Has(codes.Join) || d.Has(codes.Watch) {
		t.Error("cancelled codes still work")
	}
}
