package media

import (
	"context"
	"image/png"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tty8/console"
)

// withCamera runs a test in an empty folder. Its news function returns all that has been told.
func withCamera(t *testing.T, album Destination, test func(c *Capturer, news func() string)) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		var told []string
		c := &Capturer{Destination: album, Go: func(work func(context.Context)) { go work(t.Context()) }, Report: func(news string, err error) {
			mu.Lock()
			defer mu.Unlock()
			if err != nil {
				news = err.Error()
			}
			told = append(told, news)
		}}
		test(c, func() string {
			time.Sleep(time.Second)
			synctest.Wait()
			return strings.Join(told, "|")
		})
	})
}

func strip() *console.Frame {
	return &console.Frame{Width: 128, Height: 1, Pixels: append(make([]byte, 127), 1), Palettes: [][]console.Color{{0, 0xffffff}}}
}

func ticksOf(count int) Clip { return slices.Values(slices.Repeat([]*console.Frame{strip()}, count)) }

func TestScreenshotsNeverReplaceAFile(t *testing.T) {
	withCamera(t, CurrentFolder(), func(c *Capturer, news func() string) {
		os.WriteFile("game-1.png", []byte("mine"), 0o600)
		c.Screenshot("some/folder/game.p8.png", strip())
		if got := news(); !strings.HasSuffix(got, "Saved game-2.png in the current folder") {
			t.Error(got)
		}
		if data, _ := os.ReadFile("game-1.png"); string(data) != "mine" {
			t.Error("the first file was replaced")
		}
		file, _ := os.Open("game-2.png")
		defer file.Close()
		picture, err := png.Decode(file)
		if err != nil || picture.Bounds().Dx() != 384 || picture.At(381, 2) != strip().Image().At(127, 0) || picture.At(380, 2) == picture.At(381, 2) {
			t.Errorf("the screenshot is not the frame enlarged: %v", err)
		}
	})
}

func TestAHeldKeyTakesOnePicture(t *testing.T) {
	withCamera(t, CurrentFolder(), func(c *Capturer, _ func() string) {
		for range 20 {
			c.Screenshot("game", strip())
			c.Wait()
			time.Sleep(40 * time.Millisecond)
		}
		if files, _ := os.ReadDir("."); len(files) != 1 {
			t.Errorf("%d files", len(files))
		}
	})
}

func TestAGIFWaitsItsTurn(t *testing.T) {
	withCamera(t, CurrentFolder(), func(c *Capturer, news func() string) {
		c.Destination.GIFSemaphore = make(chan struct{}, 1)
		c.Destination.GIFSemaphore <- struct{}{}
		c.GIF("game", ticksOf(90))
		news()
		c.GIF("game", ticksOf(600))
		<-c.Destination.GIFSemaphore
		if got, want := news(), "Saving a GIF…|Still saving the last one…|Saved 1.5 s as game-1.gif in the current folder"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestNothingToSave(t *testing.T) {
	withCamera(t, CurrentFolder(), func(c *Capturer, news func() string) {
		c.GIF("game", ticksOf(0))
		c.Screenshot("game", new(console.Frame))
		if got := news(); strings.Count(got, "not shown anything") != 2 {
			t.Error(got)
		}
	})
}

func TestStems(t *testing.T) {
	for name, want := range map[string]string{
		"bro": "bro", "": "untitled", "../..": "untitled", "-rf $(my) game!\x1b.LUA": "rf-my-game", "jeu_é.tic": "jeu_é",
		strings.Repeat("x", 300): strings.Repeat("x", 40),
	} {
		if got := stemOf(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}
