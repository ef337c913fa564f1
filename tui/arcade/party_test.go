//go:build unix

package arcade_test

import (
	"strings"
	"testing"

	"tty8/tui/arcade/arcadetest"
)

// named returns a person with a nickname.
func (s server) named(name string) person {
	p := s.person()
	p.want("nick "+name, "", 0, name)
	return p
}

func choose(lobby *arcadetest.Screen, cart string) {
	lobby.AwaitText("Q quit")
	lobby.Type("/" + cart)
	lobby.AwaitText("> " + cart)
	lobby.Type(enter)
}

func TestOneInvitationLastsFromGameToGameAndOutlivesTheInviter(t *testing.T) {
	s := start(t)
	ann, bob := s.named("ann"), s.named("bob")
	ann.put("first", showing("GAME ONE"))
	ann.put("pads", pads)
	bob.put("third", showing("GAME THREE"))
	host := ann.screen("play first")
	host.AwaitText("GAME ONE")
	host.Type(enter)
	join, watch := host.AwaitMatch(`(join \w{16})`), host.AwaitMatch(`(watch \w{16})`)
	friend, watcher := bob.screen(join), s.guest().screen(watch)
	friend.AwaitText("P1 ann")
	watcher.AwaitText("P1 ann")
	host.Type(ctrlC)
	host.AwaitExit(0)
	friend.AwaitText("follow your party")

	host = ann.screen("play pads")
	friend.AwaitText("PADS 0-0-0")
	friend.Type("z")
	watcher.AwaitText("PADS 0-1-0")
	host.Type(ctrlC)
	host.AwaitExit(0)

	late := s.named("cat").screen(join)
	late.AwaitText("Your party: cat, bob")
	friend.AwaitText("Choose a game")
	friend.Type("c")
	choose(friend, "third")
	late.AwaitText("you are P2")
	watcher.AwaitText("GAME THREE")
}

func TestTheLobbyShowsWhoIsHereAndOnlyOpenGames(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.put("pads", "-- title: Secret\n"+pads)
	client, err := arcadetest.TryDial(t, s.Addr, "login-name", ann.key)
	if err != nil {
		t.Fatal(err)
	}
	host := client.Screen("play pads", columns, rows)
	host.AwaitText("PADS")
	lobby := s.guest().dial().Screen("", 80, 24)
	lobby.AwaitText("anon-" + ann.id()[:8] + " (playing)")
	if text := lobby.Text(); strings.Contains(text, "Secret") || strings.Contains(text, "login-name") {
		t.Errorf("a stranger sees\n%s", text)
	}

	host.Type(enter + "cnadmin" + enter)
	host.AwaitText("reserved")
	host.Type(strings.Repeat("\x7f", 5) + "ann" + enter + "v")
	lobby.AwaitText("1 watch Secret  ann")
	host.Type("e")
	lobby.AwaitText("1 join  Secret  ann")
	lobby.Type("pa")
	lobby.AwaitText("Watch Secret, with ann")
	lobby.Type("jj" + enter)
	host.AwaitText("1 watching")
	awaitNoText(t, lobby, "1 join") // or the wait below would find the lobby as it was before
	lobby.Type(ctrlC)
	lobby.AwaitText("1 join")
	lobby.Type("1")
	lobby.AwaitText("you are P2")
	lobby.Type(enter)
	lobby.AwaitText("Leave")
	if text := lobby.Text(); strings.Contains(text, " join ") || strings.Contains(text, " watch ") {
		t.Errorf("a stranger is given a code:\n%s", text)
	}
	host.Type("r")
	lobby.AwaitText("closed that game to you")
}

func TestTheLobbyShowsWhoIsEditing(t *testing.T) {
	s := start(t)
	ann, bob := s.named("ann").screen(""), s.named("bob").screen("")
	ann.AwaitText("Q quit")
	ann.Type("e")
	bob.AwaitText("ann (editing)")
	ann.Type(ctrlQ)
	awaitNoText(t, bob, "(editing)")
	bob.AwaitText("Also here (1): ann")
}

func TestAPublishedCartShowsANicknameBesideTheKey(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.put("game", showing("GAME"))
	ann.want("publish game", "", 0, "Published")
	ann.want("nick Zelda", "", 0, "Zelda")
	s.guest().want("list", "", 0, "published by "+ann.id()[:16]+" (Zelda)")
	lobby := s.guest().screen("")
	lobby.Type("/Zelda")
	lobby.AwaitText("game by Zelda")
	lobby.AwaitText("published by " + ann.id()[:16])
}

func TestAPlayerWhoWasCutOffStillFollowsTheParty(t *testing.T) {
	s := start(t)
	ann, bob := s.named("ann"), s.named("bob")
	ann.put("first", showing("GAME ONE"))
	ann.put("second", showing("GAME TWO"))
	host := ann.screen("play first")
	host.AwaitText("GAME ONE")
	host.Type(enter)
	connection := bob.dial()
	connection.Screen(host.AwaitMatch(`(join \w{16})`), columns, rows).AwaitText("you are P2")
	connection.Close()
	host.AwaitText("bob (away)")

	friend := bob.screen("")
	friend.AwaitText("you are P2")
	host.Type(ctrlC)
	host.AwaitExit(0)
	ann.screen("play second")
	friend.AwaitText("GAME TWO")
}
