package editor

import (
	"os"
	"strings"
	"testing"
)

func (r *rig) wantRecoveryFiles(want int) {
	r.Helper()
	r.stop()
	if got := len(r.config.Workspace.RecoveryFiles()); got != want {
		r.Errorf("%d recovery files are left, want %d", got, want)
	}
}

func editing(t *testing.T, text string) *rig {
	r := newRig(t, 80, 24)
	r.write("a.lua", text)
	r.start("a.lua").typeIn("--mine")
	return r
}

func TestFind(t *testing.T) {
	r := newRig(t, 80, 24)
	for name, path := range map[string]string{"": "", "bro": "", "new.lua": "new.lua", "new": "new.lua"} {
		if work, err := Find(r.config.Workspace, name, ""); err != nil || work.File.Path() != path {
			t.Errorf("%q: %v, want it to belong to %q", name, err, path)
		}
	}
	r.write("bad.lua", "x=1\n--[[ tty8:sheet 128x64\n0: zz\n]]\n")
	if _, err := Find(r.config.Workspace, "bad.lua", ""); err == nil || !strings.Contains(err.Error(), "bad.lua:3") {
		t.Errorf("a damaged cart gave %v", err)
	}
}

func TestQuitAsksAboutUnsavedWork(t *testing.T) {
	for key, want := range map[string]string{"s": "x=1\n--mine\n", "d": "x=1\n"} {
		r := editing(t, "x=1\n")
		r.press(keyQuit, "c", keyQuit, "Esc", keyQuit)
		if r.done {
			t.Fatal("it quit unanswered")
		}
		r.press(key)
		if !r.done {
			t.Errorf("%s did not quit", key)
		}
		r.wantFile("a.lua", want)
		r.wantRecoveryFiles(0)
	}
}

func TestNewThenSaveOverwritesNothing(t *testing.T) {
	r := editing(t, "x=1\n")
	r.press("Ctrl+N")
	r.enter("blank")
	r.click("Discard changes")
	r.press(keySave)
	r.enter("a")
	r.see("a.lua exists")
	r.press("Enter")
	r.enter("b")
	r.see("Saved b.lua")
	r.wantFile("a.lua", "x=1\n")

	r.do("save as")
	r.enter("a.lua")
	r.press("r")
	r.wantFile("a.lua", r.cart.doc.Code())
	r.wantRecoveryFiles(0)
}

func TestAFailedSaveKeepsTheWork(t *testing.T) {
	r := newRig(t, 80, 24).start("missing/a.lua")
	r.typeIn("--mine")
	r.press(keyQuit, "s")
	if r.done {
		t.Fatal("it quit unsaved")
	}
	r.see("not saved", "a.lua*")
	r.wantRecoveryFiles(1)
}

func TestOpen(t *testing.T) {
	r := editing(t, "x=1\n")
	if err := os.Mkdir("more", 0o755); err != nil {
		t.Fatal(err)
	}
	r.write("more/b.lua", "y=2\n")
	r.write("bad.lua", "--[[ tty8:sheet 128x64\n0: zz\n]]\n")
	r.press("Ctrl+O")
	r.enter("bad")
	r.press("d")
	r.see("bad.lua:2", "a.lua*")

	r.press("Ctrl+O")
	r.enter("more")
	r.enter("b.lua")
	r.press("s")
	r.wantCode("y=2\n")
	r.wantFile("a.lua", "x=1\n--mine\n")
}

func TestOutsideChangesAreOneStep(t *testing.T) {
	r := editing(t, "a=1\nb=2\nc=3\n")
	r.write("a.lua", "a=9\nb=2\nc=3\n")
	r.cart.Post(r.mergeFileChanges)
	r.see("Took in changes")
	r.wantCode("a=9\nb=2\nc=3\n--mine\n")
	r.press("Ctrl+Z")
	r.wantCode("a=1\nb=2\nc=3\n--mine")
}

func TestAConflictAsks(t *testing.T) {
	for choice, want := range map[string]string{"Decide later": "--theirs\n", "Keep mine": "--mine\n", "Take theirs": "--theirs\n"} {
		r := editing(t, "")
		r.write("a.lua", "--theirs\n")
		r.press(keySave)
		r.click(choice)
		r.wantFile("a.lua", want)
		if modified := r.cart.doc.Modified(); modified != (choice == "Decide later") {
			t.Errorf("after %q, modified is %v", choice, modified)
		}
	}
}

func TestWorkIsOfferedAfterAStop(t *testing.T) {
	r := editing(t, "x=1\n")
	r.start("other.lua").see("Another cart has unsaved work")
	r.start("a.lua").click("Not now")
	r.start("a.lua").press("Enter")
	r.wantCode("x=1\n--mine")
	r.start("a.lua").press("Enter", keySave)
	r.wantFile("a.lua", "x=1\n--mine\n")
	r.wantRecoveryFiles(0)

	r.start("").typeIn("--nameless")
	code := r.cart.doc.Code()
	r.start("").press("Enter")
	r.wantCode(code)
	r.see("untitled*")
	r.start("").click("Discard them")
	r.wantRecoveryFiles(0)
}

func TestAPanicLosesNothing(t *testing.T) {
	r := editing(t, "")
	func() {
		defer func() { _ = recover() }()
		r.step(func() {
			r.cart.doc.SetCode("last words")
			panic("a bug")
		})
	}()
	r.start("a.lua").press("Enter")
	r.wantCode("last words")
}

func TestARecoveryFileThatCannotBeWrittenIsToldOfAtOnce(t *testing.T) {
	r := newRig(t, 80, 24)
	r.write("blocked", "")
	r.config.Workspace.RecoveryDir = "blocked"
	r.start("a.lua").typeIn("x")
	r.await("not being kept for recovery")
	r.see("no recovery")
	r.press(keyQuit, "d")
}

func TestAMisnamedCartIsSavedAsItWasRead(t *testing.T) {
	const head = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\n"
	r := newRig(t, 80, 24)
	r.write("game.lua", head+"a=1\n")
	r.start("game.lua")
	r.cart.doc.SetCode("a=2\n")
	r.press(keySave)
	r.see("Saved game.lua")
	r.wantFile("game.lua", head+"a=2\n")
}
