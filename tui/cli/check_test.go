package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"tty8/console/machines"
)

func TestCheckWarnsOfACallbackThatIsDefinedTwice(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, machine := range machines.All() {
		for _, name := range machine.Callbacks {
			code := fmt.Sprintf("function %s() end\n\nfunction %[1]s() end\n", name)
			if err := os.WriteFile("cart.lua", []byte(code), 0o644); err != nil {
				t.Fatal(err)
			}
			var out strings.Builder
			cmd := newCheckCommand()
			cmd.SetArgs([]string{"--machine", machine.Name, "cart.lua"})
			cmd.SetErr(&out)
			err := cmd.Execute()
			// The sizes of a PICO-8 cart follow the warnings.
			warnings, _, _ := strings.Cut(out.String(), "cart.lua: ")
			if want := "cart.lua:1: warning: this " + name + " never runs, as it is defined again on line 3\n"; err != nil || warnings != want {
				t.Errorf("%s: got %q and %v, want %q", machine.Name, &out, err, want)
			}
		}
		if len(machine.Callbacks) == 0 {
			t.Errorf("%s names no callbacks", machine.Name)
		}
	}
}

func TestCheckWarnsOfAnUnsetGlobalWithoutFailing(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, code := range map[string]string{"cart.lua": "score = 0\n#include hud.lua\n", "hud.lua": "\nprint(scroe)\n"} {
		if err := os.WriteFile(name, []byte(code), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	cmd := newCheckCommand()
	cmd.SetArgs([]string{"cart.lua"})
	cmd.SetErr(&out)
	err := cmd.Execute()
	if want := "hud.lua:2: warning: 'scroe' is read but never set (did you mean 'score'?)\n"; err != nil || out.String() != want {
		t.Errorf("got %q and %v, want %q", &out, err, want)
	}
}
