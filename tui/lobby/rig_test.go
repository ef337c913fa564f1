package lobby

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"tty8/console"
	"tty8/console/catalog"
	"tty8/tui/config"
	"tty8/tui/term"
	"tty8/tui/testkit/termtest"
	"tty8/tui/widget"
)

// A rig is a lobby on a scripted terminal, which is shown again after each choice.
type rig struct {
	*testing.T
	tty      *termtest.Tty
	terminal *term.Terminal

	mu      sync.Mutex
	files   fstest.MapFS
	choices []string
	started []string // the previews' carts
	running int
	ticks   int
}

func withLobby(t *testing.T, adjust func(*Config), test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, tty: termtest.NewTty(termtest.Tmux(), 0, 0), files: fstest.MapFS{}}
		r.write("ball.lua", "-- title: Ball\n-- author: Ada\n-- about: It rolls.")
		r.write("maze.lua", "-- title: Maze\n-- author: Grace")
		screen, err := term.NewScreen(r.tty, term.Profile{})
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		go term.Run(ctx, screen, func(ctx context.Context, terminal *term.Terminal) error {
			r.terminal = terminal
			c := Config{
				Terminal: terminal, Settings: config.Defaults(), Seed: func() int64 { return 0 },
				Catalog:   catalog.Catalog{{Folder: catalog.Bundled(), Label: "Bundled"}, {Folder: catalog.NewFolder(r, "me"), Label: "Mine", Own: true}},
				NewRunner: func(*console.Machine) console.Runner { return &runner{rig: r, interrupted: make(chan struct{})} },
				Saves:     func(string) (map[string]console.Save, error) { return nil, nil },
			}
			if adjust != nil {
				adjust(&c)
			}
			return r.show(ctx, New(c))
		})
		r.wait(time.Second)
		test(r)
		cancel()
		r.wait(time.Minute)
		r.wantRunning(0)
	})
}

func (r *rig) show(ctx context.Context, l *Lobby) error {
	for {
		choice, err := l.Choose(ctx)
		if err != nil {
			return err
		}
		if choice.Item.Entry != nil {
			choice.Text = choice.Item.Name
		}
		r.locked(func() {
			r.choices = append(r.choices, []string{"quit", "play ", "edit ", "scores ", "create ", "join ", Continue: "continue "}[choice.Action]+choice.Text)
		})
	}
}

func (r *rig) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

// Open makes the rig a folder that can be written to while it is watched.
func (r *rig) Open(name string) (file fs.File, err error) {
	r.locked(func() { file, err = r.files.Open(name) })
	return file, err
}

func (r *rig) write(name, code string) {
	r.locked(func() { r.files[name] = &fstest.MapFile{Data: []byte(code), ModTime: time.Now()} })
}

func (r *rig) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (r *rig) press(keys ...string) {
	for _, key := range keys {
		r.tty.Type(key)
		r.wait(restTime * 3 / 4)
	}
}

func (r *rig) text() string { return termtest.Text(r.terminal.Screen) }

// click presses the mouse on the first place that shows some text.
func (r *rig) click(text string) {
	r.Helper()
	r.want(text)
	for y, line := range strings.Split(r.text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			r.press(fmt.Sprintf("\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", widget.Width(before)+1, y+1))
			return
		}
	}
}

func (r *rig) want(texts ...string) {
	r.Helper()
	for _, text := range texts {
		if !strings.Contains(r.text(), text) {
			r.Fatalf("the screen lacks %q:\n%s", text, r.text())
		}
	}
}

func (r *rig) wantNo(text string) {
	r.Helper()
	if strings.Contains(r.text(), text) {
		r.Fatalf("the screen has %q:\n%s", text, r.text())
	}
}

func (r *rig) wantList(got *[]string, want ...string) {
	r.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.Equal(*got, want) {
		r.Errorf("got %q, want %q", *got, want)
	}
}

func (r *rig) wantRunning(want int) {
	r.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.running != want {
		r.Errorf("%d previews are running, want %d", r.running, want)
	}
}

// A runner stands in for a child process. Its cart's code may be "hang", "fail" or "slow".
type runner struct {
	console.Runner
	rig         *rig
	code        string
	busy        atomic.Bool // in a tick
	interrupted chan struct{}
}

func (r *runner) Start(setup console.Setup) (*console.Output, error) {
	r.code = setup.Cart.Code
	r.rig.locked(func() { r.rig.started, r.rig.running = append(r.rig.started, setup.Cart.Name), r.rig.running+1 })
	return &console.Output{}, nil
}

func (r *runner) Tick(console.Input) (*console.Output, error) {
	r.busy.Store(true)
	defer r.busy.Store(false)
	r.rig.locked(func() { r.rig.ticks++ })
	switch strings.TrimSpace(r.code) {
	case "hang":
		<-r.interrupted
		return &console.Output{}, console.ErrInterrupted
	case "fail":
		return &console.Output{}, errors.New("it broke")
	case "slow":
		time.Sleep(25 * time.Millisecond)
	}
	return &console.Output{}, nil
}

func (r *runner) SetHeard(bool) {}
func (r *runner) Interrupt()    { close(r.interrupted) }

func (r *runner) Close() error {
	if r.busy.Load() {
		r.rig.Error("a preview's runner was closed during a tick")
	}
	r.rig.locked(func() { r.rig.running-- })
	return nil
}
