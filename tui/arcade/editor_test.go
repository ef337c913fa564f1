//go:build unix

package arcade_test

import (
	"strings"
	"syscall"
	"testing"

	"tty8/tui/arcade/arcadetest"
	"tty8/tui/testkit/termtest"
)

func typeUnsaved(client *arcadetest.Client) *arcadetest.Screen {
	editor := client.Screen("edit game", columns, rows)
	editor.AwaitText("game.lua")
	editor.Type("precious = 42" + enter)
	editor.AwaitText("precious = 42")
	return editor
}

func (p person) recoverAndSave(command string) {
	p.t.Helper()
	editor := p.screen(command)
	editor.AwaitText("Recover unsaved work?")
	editor.Type("r")
	editor.AwaitText("precious = 42")
	editor.Type(ctrlS)
	editor.AwaitText("Saved game.lua")
	p.want("get game", "", 0, "precious = 42")
}

func (s server) awaitRecoveryFile() {
	s.t.Helper()
	termtest.Await(s.t, "a recovery file", func() bool { return len(s.files("people/*/recovery/*.recovery")) > 0 }, s.Output)
}

func TestReconnectingRecoversUnsavedWork(t *testing.T) {
	s := start(t)
	ann := s.person()
	client := ann.dial()
	typeUnsaved(client)
	client.Close()
	s.awaitLog("unsaved work is kept")

	s.person().screen("").AwaitText("Bundled") // and not the offer of Ann's work
	ann.recoverAndSave("")
}

func TestWorkIsRecoveredFromAConnectionThatStillSeemsOpen(t *testing.T) {
	ann := start(t).person()
	bystander := ann.screen("edit other")
	client := ann.dial()
	typeUnsaved(client)
	ann.awaitRecoveryFile()
	client.Vanish()
	ann.recoverAndSave("edit game")
	bystander.Type("still = here")
	bystander.AwaitText("still = here")
}

func TestSIGTERMSavesEveryoneAndRestoresTheirTerminals(t *testing.T) {
	s := start(t)
	ann, bob := s.person(), s.person()
	bob.put("count", counter)
	game := bob.screen("play count")
	game.AwaitText("RUN 1.")
	stalled := s.guest().dial()
	stalled.Screen("play bro", columns, rows).AwaitText("START")
	stalled.Vanish()
	upload, _ := ann.dial().NewSession()
	upload.StdinPipe()
	upload.Start("put never")
	editor := typeUnsaved(ann.dial())

	if status := s.Stop(syscall.SIGTERM); status != 0 {
		t.Errorf("exit status %d:\n%s", status, s.Output())
	}
	wantIn(t, game.AwaitExit(1), "the arcade is closing")
	wantIn(t, editor.AwaitExit(1), "unsaved work is kept")

	again := startIn(t, s.Data)
	_, hostKey, _ := strings.Cut(s.Output(), "SHA256:")
	wantIn(t, again.Output(), hostKey[:43])
	person{again, ann.key}.recoverAndSave("edit game")
	person{again, bob.key}.see("count", "RUN 2.")
}

func TestAKilledServerLosesNoFile(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.put("kept", showing("KEPT"))
	ann.want("publish kept", "", 0, "Published")
	typeUnsaved(ann.dial())
	s.awaitRecoveryFile()
	s.Stop(syscall.SIGKILL)

	ann.server = startIn(t, s.Data)
	ann.want("get kept", "", 0, showing("KEPT"))
	ann.guest().see("kept", "KEPT")
	ann.screen("").AwaitText("Recover unsaved work?")
}

func TestPublishingFromTheEditor(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.put("game", showing("BEFORE"))
	editor := ann.screen("edit game")
	editor.AwaitText("BEFORE")
	ann.put("game", showing("AFTER"))
	editor.AwaitText("AFTER")

	menu(editor, "publish")
	editor.Type("bro" + enter)
	editor.AwaitText("bundled cart")
	editor.Type(ctrlA + "hit" + enter)
	editor.AwaitText("play hit")
	s.guest().see("hit", "AFTER")

	copied := s.person().screen("edit hit")
	copied.AwaitText("AFTER")
	copied.AwaitText("untitled")

	menu(editor, "unpublish")
	editor.Type(enter)
	editor.AwaitText("Took hit out")
	s.guest().want("get hit", "", 1, "no cart")
}

func TestTheEditorHasNoWayOut(t *testing.T) {
	arcade := start(t)
	for _, action := range []string{"$EDITOR", "shell"} {
		editor := arcade.person().screen("edit")
		editor.AwaitText("untitled")
		editor.Type(ctrlT + action)
		editor.AwaitText("Nothing matches")
	}
}

func TestTheLimitOnCode(t *testing.T) {
	const refusal = "its limit is 16 kB"
	ann := start(t, "--max-code", "16").person()
	kilobytes := func(n int) string { return strings.Repeat("-- "+strings.Repeat("x", 1020)+"\n", n) }
	ann.put("big", kilobytes(17))
	wantIn(t, ann.screen("edit big").AwaitExit(1), refusal)

	for _, excess := range []func(*arcadetest.Screen){
		func(s *arcadetest.Screen) { s.Type(ctrlA + ctrlC + strings.Repeat(ctrlV, 4)) },
		func(s *arcadetest.Screen) { s.Type("\x1b[200~" + kilobytes(17) + "\x1b[201~") },
		func(s *arcadetest.Screen) { s.Type("\x06x\t12345\t" + enter) }, // replace all
		func(*arcadetest.Screen) { ann.put("small", kilobytes(17)) },
	} {
		ann = ann.person()
		ann.put("small", kilobytes(5))
		editor := ann.screen("edit small")
		editor.AwaitText("xxx")
		excess(editor)
		editor.AwaitText(refusal)
	}
}
