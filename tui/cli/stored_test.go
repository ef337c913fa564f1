//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestExportingWhatACartStored(t *testing.T) {
	binary, folder := program(t), t.TempDir()
	const cart = "pico-8 cartridge\nversion 42\n__lua__\nfunction keep() poke(1, 7) cstore() cstore(2, 1, 1, 'level.p8') end\n__gfx__\n5\n"
	if err := os.WriteFile(filepath.Join(folder, "paint.p8"), []byte(cart), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, step := range [][2]string{
		{"export paint.p8 copy.p8 --stored --data d", "nothing has been stored in paint.p8"},
		{"run paint.p8 --data d --eval keep()", ""},
		{"export paint.p8 copy.p8 --stored --data d", "Wrote"},
		{"run copy.p8 --eval @0,@1,type(keep)", "5\t7\tfunction"},
		{"export paint.p8 out.p8.png --stored=level.p8 --data d", "Wrote"},
		{"run out.p8.png --eval @0,@2", "0\t7"},
		{"export blank out.lua --stored --data d", "cannot store data"},
	} {
		cmd := exec.Command(binary, strings.Fields(step[0])...)
		cmd.Dir = folder
		if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), step[1]) {
			t.Errorf("%s: got %q, want %q", step[0], out, step[1])
		}
	}
}
