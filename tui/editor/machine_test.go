package editor

import (
	"testing"

	"tty8/console/machines"
)

func TestTheMachineFollowsTheHeader(t *testing.T) {
	r := newRig(t, 120, 35)
	r.panes = newPanes
	r.write("game.lua", "-- machine: o8\na = 1\n")
	r.start("game.lua")
	want := func(name string) {
		t.Helper()
		if got := r.cart.doc.Machine().Name; got != name {
			t.Fatalf("the machine is %s, want %s", got, name)
		}
	}
	r.press("End", "Backspace")
	want("o8")
	r.typeIn("16")
	want("o16")
	r.see("The machine is now o16")
	r.enter("")
	r.press(keySave)
	r.wantFile("game.lua", "-- machine: o16\n\na = 1\n")
	for range 4 {
		r.press("Ctrl+Z")
	}
	want("o8")
	r.wantCode("-- machine: o8\na = 1\n")
}

func TestACartIsSavedAsTheMachineThatItRanOn(t *testing.T) {
	for _, machine := range machines.Names() {
		t.Run(machine, func(t *testing.T) {
			r := newRig(t, 80, 24)
			work, err := Find(r.config.Workspace, "game", machine)
			if err != nil {
				t.Fatal(err)
			}
			r.config.Work = work
			r.Editor = newEditor(r.config, r.panes)
			r.cart.doc.SetCode("a = 1\n")
			r.press(keySave)
			r.see("Saved game")
			if got := r.start("game").cart.machine.Name; got != machine {
				t.Errorf("it opens again on %s", got)
			}
		})
	}
}
