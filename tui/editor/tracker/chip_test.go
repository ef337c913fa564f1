package tracker

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/carts/chip"
	"tty8/carts/format"
	"tty8/carts/merge"
	"tty8/console"
	"tty8/tui/editor/pane"
	"tty8/tui/editor/panetest"
	"tty8/tui/widget"
)

func openMachine(t testing.TB, machine string) *panetest.Harness {
	r := panetest.New(t, &carts.Cart{Name: "cart.lua", Machine: machine}, 80, 21)
	r.Pane = New(r.Env)
	return r
}

func songOf(r *panetest.Harness, cart *carts.Cart) *chip.Song {
	return r.Env.Doc.Machine().Tracker.Chip.Song(cart)
}

func TestKeysInAPattern(t *testing.T) {
	for keys, want := range map[string]string{
		"z s 1 > q":                          "C-4 00 ...|C#4 00 ...|off .. ...|C-6 00 ...",
		"z Up Right 3 3 Up Right c 3 7":      "C-4 33 C37",
		"z x Ctrl+A ) - Esc Home I":          "... .. ...|B-4 00 ...|C#5 00 ...",
		"z x c Home Shift+Down X":            "E-4 00 ...|... .. ...",
		"z Up Right Right m Ctrl+X Ctrl+V .": "C-4 00 Mff",
	} {
		r := openMachine(t, "tic80")
		r.Press(strings.Fields("Tab Tab " + keys)...)
		song := songOf(r, r.Env.Doc.Assets())
		for i, row := range strings.Split(want, "|") {
			if got := formatRow(song.Patterns[0][i]); got != row || song.Tracks[0].Frames[0] != (chip.Frame{1}) {
				t.Errorf("%s: row %d is %s, not %s", keys, i, got, row)
			}
		}
	}
}

func TestKeysInEnvelopesWavesAndFrames(t *testing.T) {
	r := openMachine(t, "tic80")
	r.Press(strings.Fields("] / E 2 E Home 0 4 7 L")...)
	r.Answer("0-3")
	r.Press(strings.Fields("E Down } Tab ] ] ] W")...)
	r.Pick("saw")
	r.Press(strings.Fields("Tab Tab 1 2 Right 7 D T")...)
	r.Answer("120")
	song := songOf(r, r.Env.Doc.Assets())
	sound, track := song.Sounds[1], song.Tracks[0]
	e := sound.Envelopes
	got := []int{
		e[0].Steps[0], e[0].Steps[29], e[1].Steps[0], e[2].Steps[2], e[2].LoopSize, e[3].Steps[3], sound.Speed,
		song.Waves[3][31], track.Frames[1][0], track.Frames[1][1], track.Tempo,
	}
	if want := []int{15, 0, 2, 7, 3, -1, 1, 15, 12, 7, 120}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUndoShowsTheBankAndPlaceOfAnEdit(t *testing.T) {
	r := openMachine(t, "tic80")
	doc := r.Env.Doc
	first := *songOf(r, doc.Assets())
	doc.SetBank(3)
	r.Press("Tab", "Tab", "]", "Down", "z", "x", "[", "Tab", "Tab")
	doc.SetBank(0)
	if *songOf(r, doc.Assets()) != first {
		t.Error("bank 0 has changed")
	}
	place, _ := doc.Undo()
	if !r.Pane.Reveal(place) || doc.Bank() != 3 {
		t.Fatalf("undoing shows %v in bank %d", place, doc.Bank())
	}
	r.Expect("frame [ 1 ]", "01 C-4 00", "02 ··· ··")
}

func TestTwoEditsOfOneChunkMerge(t *testing.T) {
	edited := func(keys string) (*panetest.Harness, *carts.Cart) {
		r := openMachine(t, "tic80")
		r.Press(strings.Fields(keys)...)
		return r, r.Env.Doc.Cart()
	}
	r, base := edited("")
	_, ours := edited("] 1 Tab Tab z")
	_, theirs := edited("] ] 2 Tab Tab Down x")
	_, both := edited("] 1 Home ] 2 [ Tab Tab z W")
	merged, conflicts := merge.Carts(base, ours, theirs)
	song, want := songOf(r, merged), songOf(r, both)
	if conflicts != nil || song.Sounds != want.Sounds || formatRow(song.Patterns[0][0])+formatRow(song.Patterns[0][1]) != "C-4 01 ...D-4 02 ..." {
		t.Errorf("an edit was lost: %v", conflicts)
	}
	_, clashing := edited("] 5")
	if _, conflicts := merge.Carts(base, ours, clashing); !slices.Equal(conflicts, []string{"the sfx"}) {
		t.Errorf("the conflicts are %q", conflicts)
	}
}

func TestAChipsSoundAndMusicAreHeard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, e := panetest.New(t, &carts.Cart{Machine: "tic80"}, 80, 21), &fakeSpeaker{}
		r.Env.NewSound = func() console.SoundSink { return e }
		r.Pane = New(r.Env)
		r.Env.Doc.SetBank(2)
		r.Press("Tab", "W")
		r.Pick("square")
		r.Press("Shift+Tab", ">", "Space")
		if ticks, loud := e.listen(3 * time.Second); loud < 55 || ticks > 70 {
			t.Errorf("a second's sound ran for %d ticks, %d of them loud: %s", ticks, loud, r.Message)
		}
		r.Press("Tab", "Tab", "z", "Space")
		if _, loud := e.listen(3 * time.Second); loud < 170 {
			t.Errorf("the music sounded for %d ticks: %s", loud, r.Message)
		}
		r.Expect("stop ■", " 29 ")
	})
}

func TestAnyEditsOfAChipSurviveSavingAndUndoing(t *testing.T) {
	r, random := openMachine(t, "tic80"), rand.New(rand.NewPCG(1, 0))
	doc := r.Env.Doc
	original, keys := doc.Cart(), strings.Fields("Left Right Right Up Down End z m 1 7 f Tab")
	for range 600 {
		switch actions, n := r.Pane.Actions(), random.IntN(40); {
		case r.Question != nil:
			r.Answer([]string{"7", "2-9", "c#8", "200"}[n%4])
		case n < 14:
			r.Do(actions[random.IntN(len(actions))].Name)
		case n < 20:
			r.Drag(random.IntN(80), random.IntN(21), random.IntN(90)-5, random.IntN(30)-5, tcell.ButtonPrimary)
		case n == 20:
			doc.SetBank(random.IntN(3))
			doc.Edit(carts.Patch{Cells: map[carts.Spot]byte{{Surface: carts.Sheet, Point: image.Pt(3, 200)}: 5}, Flags: map[int]byte{9: 1}})
		case n == 21:
			r.Screen.SetSize(random.IntN(130), random.IntN(50))
		default:
			r.Press(keys[random.IntN(len(keys))])
		}
	}
	for _, name := range []string{"cart.lua", "cart.tic"} {
		edited := doc.Cart()
		edited.Name, edited.Code = name, "function TIC() end\n"
		file, err := format.Encode(edited)
		if err != nil {
			t.Fatal(err)
		}
		if loaded, err := format.Decode(name, file); err != nil || !carts.Diff(loaded, edited).Empty() {
			t.Errorf("%s is not the same once loaded: %v", name, err)
		}
	}
	if r.UndoAll() < 30 || !doc.Cart().Equal(original) {
		t.Error("undoing did not give back the cart")
	}
}

func TestFiltersAreSetAndCopiedWithTheSound(t *testing.T) {
	r := openMachine(t, "pico8")
	r.Press("z")
	for _, name := range strings.Fields("noiz buzz buzz detune reverb reverb dampen") {
		r.Press("F")
		r.Pick(name)
	}
	r.Press("C", "]", "Ctrl+V")
	r.Expect("noiz 1  buzz -  detune 1  reverb 2  dampen 1")
	if got := r.Env.Doc.Assets().Sound(1).Filters; got != 2+8+2*24+72 {
		t.Errorf("the filters' byte is %d", got)
	}
}

func BenchmarkChipKeystroke(b *testing.B) {
	for _, bank := range []int{0, 1} {
		b.Run([]string{"first bank", "later bank"}[bank], func(b *testing.B) {
			r := openMachine(b, "tic80")
			r.Screen.SetSize(120, 35)
			r.Env.Doc.SetBank(bank)
			r.Press("Tab", "Tab", "Tab", "1")
			for i := 0; b.Loop(); i++ {
				r.Do([]string{"Next pattern", "Previous pattern"}[i%2])
				r.Pane.Draw(widget.NewCanvas(r.Screen), pane.State{Focused: true})
			}
		})
	}
}
