//go:build unix

package arcade_test

import (
	"regexp"
	"strings"
	"testing"

	"tty8/tui/arcade/arcadetest"
	"tty8/tui/testkit/termtest"
)

const ctrlO, ctrlR = "\x0f", "\x12"

// inviteToEditor returns the code of a new invitation to "watch" or to "join".
func inviteToEditor(t *testing.T, editor *arcadetest.Screen, verb string) string {
	t.Helper()
	menu(editor, map[string]string{"watch": "invite someone to watch", "join": "invite someone to type"}[verb])
	code := regexp.MustCompile(verb + ` ([a-z2-7]{10})\b`)
	termtest.Await(t, "a code", func() bool { return code.MatchString(editor.Text()) }, editor.Text)
	return code.FindStringSubmatch(editor.Text())[1]
}

func TestAnEditorIsSharedUntilItsOwnerStops(t *testing.T) {
	s := start(t)
	owner := typeUnsaved(s.person().dial())
	watchCode := inviteToEditor(t, owner, "watch")
	watcher := s.guest().dial().Screen("join "+watchCode, 80, 24) // The code decides, and not the command.
	watcher.AwaitText("precious = 42")
	watcher.AwaitText("Ctrl+Q quit") // The owner's last line fits the smaller window.
	watcher.Type("zzz")

	typeCode := inviteToEditor(t, owner, "join")
	typist := s.person().dial().Screen("join "+typeCode, 140, 40)
	typist.AwaitText("precious = 42")
	owner.AwaitText("(typing)")
	typist.Type("typed = 1" + enter + "\x1b[200~pasted = 2\x1b[201~")
	owner.AwaitText("pasted = 2")
	watcher.AwaitText("typed = 1")
	if text := watcher.Text(); strings.Contains(text, "zzz") || strings.Contains(text, typeCode) {
		t.Errorf("a watcher typed, or saw the code for typing:\n%s", text)
	}

	menu(owner, "stop sharing")
	wantIn(t, watcher.AwaitExit(0), "no longer shared")
	typist.AwaitExit(0)
	awaitNoText(t, owner, "Shared")
	s.guest().screen("join " + typeCode).AwaitExit(1)
}

func TestAnInvitationIsToOneCart(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.put("first", "first = 1\n")
	ann.put("diary", "secret = 1\n")
	owner := ann.screen("edit first")
	owner.AwaitText("first = 1")
	code := inviteToEditor(t, owner, "watch")
	watcher, fromLobby := s.guest().screen("watch "+code), s.guest().screen("")
	fromLobby.AwaitText("join by code")
	fromLobby.Type("c" + code + enter)
	fromLobby.AwaitText("first = 1")
	watcher.AwaitText("first = 1")
	owner.Type(ctrlO + "diary" + enter)
	owner.AwaitText("secret = 1")
	fromLobby.AwaitText("no longer shared")
	wantIn(t, watcher.AwaitExit(0), "no longer shared")
}

func TestAGuestWhoTypesReachesOnlyTheCart(t *testing.T) {
	const header = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\n"
	s := start(t)
	ann := s.person()
	ann.put("lib.lua", "word='lib'\n")
	ann.put("diary.lua", "word='secret'\n")
	ann.put("game.p8", header+"#include lib.lua\ncartdata('runs') dset(0,dget(0)+1)\nfunction _draw() cls() print(word..dget(0)..'.',4,60,12) end\n")
	ann.see("game", "LIB1.")
	owner := ann.screen("edit game")
	owner.AwaitText("#include")
	guest := s.guest().screen("join " + inviteToEditor(t, owner, "join"))
	guest.AwaitText("#include")

	for _, key := range []string{ctrlO, ctrlS, "\x0e"} {
		guest.Type(key)
		guest.AwaitText("only the cart's owner")
		guest.Type("\x1b[A")
		awaitNoText(t, guest, "only the cart's owner")
	}
	guest.Type(ctrlT)
	guest.AwaitText("Undo")
	if text := guest.Text(); strings.Contains(text, "Save as") {
		t.Errorf("a guest's menu has the owner's items:\n%s", text)
	}
	guest.Type(ctrlC)
	awaitNoText(t, guest, "Undo")

	menu(owner, "save as")
	guest.AwaitText("Save as:")
	guest.Type("stolen" + enter + ctrlQ)
	guest.AwaitExit(0)
	owner.Type(ctrlC)
	ann.want("get stolen", "", 1, "")

	guest = s.guest().screen("join " + inviteToEditor(t, owner, "join"))
	guest.AwaitText("#include")
	guest.Type(ctrlR)
	guest.AwaitText("LIB1.") // and not 2, as the owner's progress is out of reach
	guest.Type("\x07")       // Ctrl+G would put a GIF in the owner's folder.
	guest.AwaitText("only the cart's owner")
	menu(guest, "code pane")
	guest.Type("\x1b[200~#include diary.lua\n\x1b[201~" + ctrlR)
	guest.AwaitText("cannot include diary.lua")
	ann.see("game", "LIB2.")
}

func TestTheOwnerIsToldOfAHostWhoLooksAtAGuest(t *testing.T) {
	c := startClass(t)
	owner := typeUnsaved(c.bob.dial())
	c.ann.screen("watch " + inviteToEditor(t, owner, "watch")).AwaitText("precious = 42")
	look := c.host.screen("admin look ann")
	owner.AwaitText("The host is looking at your screen")
	look.Type("q")
	awaitNoText(t, owner, "The host is looking")
}
