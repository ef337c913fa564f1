//go:build unix

package arcade_test

import (
	"image/gif"
	"image/png"
	"strings"
	"testing"
)

const ctrlG = "\x07"

func TestPicturesLandInTheFolder(t *testing.T) {
	ann := start(t).person()
	ann.put("game", showing("SMILE"))
	ann.put("game-1.gif", "mine")
	s := ann.screen("play game")
	s.AwaitText("SMILE")
	s.Type(ctrlS)
	s.AwaitText("get game-1.png > game-1.png")
	s.Type(enter + "g" + ctrlC) // leaving does not lose it
	s.AwaitExit(0)

	if _, err := png.Decode(strings.NewReader(ann.want("get game-1.png", "", 0, ""))); err != nil {
		t.Error(err)
	}
	if _, err := gif.DecodeAll(strings.NewReader(ann.want("get game-2.gif", "", 0, ""))); err != nil {
		t.Error(err)
	}
	ann.want("get game-1.gif", "", 0, "mine")
}

func TestPicturesFromTheEditor(t *testing.T) {
	ann := start(t).person()
	ann.put("game", showing("SMILE"))
	s := ann.screen("edit game")
	s.AwaitText("_draw")
	s.Type("\x12")
	s.AwaitText(" SMILE ")
	menu(s, "Take a screenshot")
	s.AwaitText("Saved game-1.png")
	s.Type(ctrlG)
	s.AwaitText("as game-1.gif")
	ann.want("get game-1.gif", "", 0, "GIF89a")

	menu(s, "Export: Terminal")
	s.Type(enter + "1" + enter)
	s.AwaitText("game.cast (")
	ann.want("get game.cast", "", 0, `{"version":2`)
}

func TestPicturesThatAreNotKept(t *testing.T) {
	s := start(t, "--quota", "1")
	guest := s.guest().screen("play bro")
	guest.AwaitText("quit")
	guest.Type(ctrlG)
	guest.AwaitText("nothing is kept for a guest")

	ann := s.person()
	ann.put("filler.txt", strings.Repeat("x", 1<<20-8<<10))
	full := ann.screen("play bro")
	full.AwaitText("TO START")
	full.Type(ctrlS)
	full.AwaitText("no room in your folder")
	if kept := s.files("*/*/files/bro*"); len(kept) > 0 {
		t.Errorf("kept %v", kept)
	}
}
