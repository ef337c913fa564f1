package sprites

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tty8/tui/editor/panetest"
)

func block(entries string) string {
	return "-- @sprite-animations begin\nsprite_animations = {\n" + entries + "}\n-- @sprite-animations end\n"
}

const walking = `-- @sprite-animations begin
sprite_animations = {
  ["walk"] = { 1, 2, 4 },
}
-- @sprite-animations end
`

func answer(t *testing.T, r *panetest.Harness, answers ...string) {
	t.Helper()
	for _, text := range answers {
		if err := r.Answer(text); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
	}
}

func wantCode(t *testing.T, r *panetest.Harness, want string) {
	t.Helper()
	if got := r.Env.Doc.Code(); got != want {
		t.Errorf("the code is\n%s\nwant\n%s", got, want)
	}
}

func TestAnAnimationIsMadeEditedRenamedAndDeleted(t *testing.T) {
	r := open(t, "x = 1\n")
	r.Press("Tab", "Down", "Space", "Right", "Enter", "A")
	answer(t, r, r.Question.Initial, "8", "run")
	wantCode(t, r, block(`  ["run"] = { 16, 2, 8 },`+"\n")+"\nx = 1\n")

	r.Click(r.Locate("edit"))
	answer(t, r, " 3 - 6 ", "30")
	r.Do("Rename the animation")
	answer(t, r, "dash_2")
	wantCode(t, r, block(`  ["dash_2"] = { 3, 4, 30 },`+"\n")+"\nx = 1\n")

	r.Press("a")
	r.Pick("Delete dash_2")
	wantCode(t, r, block("")+"\nx = 1\n")
	if steps := r.UndoAll(); steps != 4 {
		t.Errorf("four changes took %d steps", steps)
	}
}

func TestAnswersThatBreakARuleAreAskedAgain(t *testing.T) {
	r := open(t, walking)
	r.Press("A")
	for _, question := range []struct {
		bad  []string
		good string
	}{
		{[]string{"", "127-128", "5-3", "-1", "x"}, "126-127"},
		{[]string{"0", "31", "1.5"}, "1"},
		{[]string{"", "2x", "_x", "a b", "é", "walk", strings.Repeat("n", 25)}, strings.Repeat("n", 24)},
	} {
		for _, bad := range question.bad {
			if r.Answer(bad) == nil {
				t.Fatalf("%q was taken", bad)
			}
			wantCode(t, r, walking)
		}
		answer(t, r, question.good)
	}
}

func TestThereAreAtMost24Animations(t *testing.T) {
	r := open(t, "")
	for n := range 24 {
		r.Press("A")
		answer(t, r, "1", "1", fmt.Sprint("a", n))
	}
	r.Press("A")
	if r.Question != nil {
		t.Error("a 25th was begun")
	}
	r.Expect("at most 24")
}

func TestABlockWithAnUnsupportedEditIsLeftAlone(t *testing.T) {
	edited := strings.Replace(walking, "4 }", "speed * 2 }", 1)
	r := open(t, edited)
	for _, action := range []string{"Animations", "New animation", "Edit the animation", "Rename the animation", "Delete the animation"} {
		r.Message = ""
		r.Do(action)
		if r.Question != nil || r.Choices != nil || !strings.Contains(r.Message, "will not overwrite @sprite-animations: line 3") {
			t.Errorf("%s said %q", action, r.Message)
		}
	}
	r.Click(r.Locate("unsupported edit"))
	if r.Shown.Pos.Line != 2 {
		t.Errorf("a click on the note shows %+v", r.Shown)
	}
	wantCode(t, r, edited)
}

func TestABlockEditedDuringTheQuestionsIsLeftAlone(t *testing.T) {
	r := open(t, walking)
	r.Press("A")
	answer(t, r, "1", "1")
	edited := strings.Replace(walking, "4 },", "4 }, -- brisk", 1)
	r.Env.Doc.SetCode(edited)
	if r.Answer("hop") == nil {
		t.Error("it was saved")
	}
	wantCode(t, r, edited)
}

func TestThePreviewPlaysAtTheRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := open(t, walking)
		r.Press("]", "2", "f", "Enter", "]", "5", "Enter")
		palette := r.Env.Doc.Machine().Palette
		wantColor := func(want int) {
			t.Helper()
			x, y := r.Locate(" a animations")
			_, style, _ := r.Screen.Get(x, y+1)
			if _, background, _ := style.Decompose(); background.Hex() != int32(palette[want]) {
				t.Errorf("the preview is %06x, want colour %d", background.Hex(), want)
			}
		}
		time.Sleep(time.Second / 4)
		wantColor(2) // of the animation that has the sprite, and still until asked
		r.Press("k")
		for _, color := range []int{2, 5, 2, 5} {
			wantColor(color)
			time.Sleep(time.Second / 4)
		}
	})
}

func TestFramesAreAsLargeAsTheCanvas(t *testing.T) {
	r := open(t, walking)
	r.Press("z", "Tab", "Down", "Down", "Space", "Down", "End", "Enter", "A")
	if r.Question.Initial != "32-46 16x16" {
		t.Errorf("it offers %q", r.Question.Initial)
	}
	for _, wrong := range []string{"32-46 12x16", "32-46 0x0", "47-64 16x16", "112-114 16x16", "32-20 16x16", "x 800x8"} {
		if r.Answer(wrong) == nil {
			t.Fatalf("%q was accepted", wrong)
		}
	}
	answer(t, r, "44-66 16x16", "6", "boss")
	wantCode(t, r, block(`  ["walk"] = { 1, 2, 4 },`+"\n"+`  ["boss"] = { 44, 4, 6, 2, 2 },`+"\n"))
	r.Expect("44-66 16x16 6 fps")
}
