package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	xterm "golang.org/x/term"

	"tty8/console"
	"tty8/tui/widget"
)

// A progressBar shows on a terminal once a job has run for half a second.
type progressBar struct {
	to    *os.File // nil if it is not a terminal
	name  string
	due   time.Time
	shown bool
}

func newProgressBar(to *os.File, path string) *progressBar {
	if !xterm.IsTerminal(int(to.Fd())) {
		to = nil
	}
	return &progressBar{to: to, name: console.Shorten(widget.Printable(filepath.Base(path)), 20), due: time.Now().Add(time.Second / 2)}
}

func (b *progressBar) show(done, total int) {
	if b.to == nil || time.Now().Before(b.due) {
		return
	}
	b.due, b.shown = time.Now().Add(time.Second/10), true
	fmt.Fprintf(b.to, "\r%s %s\x1b[K", b.name, widget.Progress(done, total, 24))
}

func (b *progressBar) clear() {
	if b.shown {
		fmt.Fprint(b.to, "\r\x1b[K")
	}
}
