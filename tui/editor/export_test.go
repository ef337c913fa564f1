package editor

import (
	"os"
	"testing"

	"tty8/carts/format"
	"tty8/console"
)

func (r *rig) awaitExport() {
	for r.text(); r.overlay != nil; r.text() {
		if _, busy := r.overlay.(*exportProgress); !busy {
			return
		}
		<-r.Changed()
	}
}

func (r *rig) wantCart(path, code string) {
	r.Helper()
	if cart, err := format.Read(path); err != nil || cart.Code != code {
		r.Fatalf("%s holds %+v, %v; want %q", path, cart, err, code)
	}
}

func TestExportedPictureIsEditedAndSaved(t *testing.T) {
	for text, picture := range map[string]string{"a.lua": "a.png", "a.p8": "a.p8.png"} {
		r := newRig(t, 100, 30)
		r.write(text, map[string]string{"a.lua": "a=1\n", "a.p8": "pico-8 cartridge\n__lua__\na=1\n"}[text])
		r.start(text).typeIn("b=2")
		r.do("Export picture")
		r.press("Enter")
		r.awaitExport()
		r.see("Exported " + picture)
		r.wantCart(picture, "a=1\nb=2\n")
		r.wantCart(text, "a=1\n")

		r.start(picture).typeIn("c=3")
		r.press(keySave)
		r.wantCart(picture, "a=1\nb=2\nc=3\n")
	}
}

func TestExportAsksBeforeItLosesAnything(t *testing.T) {
	r := newRig(t, 100, 30)
	r.write("a.p8", "pico-8 cartridge\n__lua__\na=1\n__meta:notes__\nmine\n")
	r.write("b.png", "precious")
	r.start("a.p8").do("Export picture")
	r.enter("./A.p8")
	r.see("never replaces its own source")
	r.press("Esc")
	r.do("Export picture")
	r.enter("b.png")
	r.see("Replace the file?")
	r.typeIn("r")
	r.awaitExport()
	r.see("__meta:notes__")
	r.wantFile("b.png", "precious")
	r.typeIn("e")
	r.awaitExport()
	r.wantCart("b.png", "a=1\n")
}

// A stuckRunner starts a cart only once it is interrupted.
type stuckRunner struct {
	console.Runner
	interrupted chan struct{}
}

func (s stuckRunner) Interrupt() { close(s.interrupted) }

func (s stuckRunner) Start(setup console.Setup) (*console.Output, error) {
	<-s.interrupted
	return s.Runner.Start(setup)
}

func TestEscCancelsAnExport(t *testing.T) {
	r := newRig(t, 100, 30)
	interrupted := make(chan struct{})
	r.config.NewRunner = func(m *console.Machine) console.Runner { return stuckRunner{console.New(m), interrupted} }
	r.start("a.lua").do("Export picture")
	r.press("Enter")
	r.see("Exporting", "0%")
	r.press("Esc")
	<-interrupted
	<-r.Changed()
	r.see("The export was cancelled")
	if _, err := os.Stat("a.png"); err == nil {
		t.Error("the file was made")
	}
}
