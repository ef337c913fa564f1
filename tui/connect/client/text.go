package client

import (
	"bytes"
	"io"
	"os"
	"strings"
	"sync"
	"unicode/utf8"

	xterm "golang.org/x/term"

	"tty8/tui/connect/wire"
	"tty8/tui/widget"
)

const (
	maxKeptText = 64 << 10
	// unknownCommand starts the answer of an arcade that is older than the protocol.
	unknownCommand = `there is no command "` + wire.Command + `"`
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && xterm.IsTerminal(int(file.Fd()))
}

// A printableWriter passes on text with its control characters made harmless.
type printableWriter struct {
	to      io.Writer
	partial []byte // the start of a character
}

func (w *printableWriter) Write(data []byte) (int, error) {
	text := append(w.partial, data...)
	end := len(text)
	for i := max(end-utf8.UTFMax+1, 0); i < end; i++ {
		if !utf8.FullRune(text[i:]) {
			end = i
		}
	}
	w.partial = bytes.Clone(text[end:])
	_, err := io.WriteString(w.to, widget.Printable(strings.ReplaceAll(string(text[:end]), "\r", "")))
	return len(data), err
}

// An errorLog takes the standard error of ssh, which the server can write to as well. It shows the text at once
// if it is live, and keeps the start of it in any case.
type errorLog struct {
	mu    sync.Mutex
	out   printableWriter
	live  bool
	kept  []byte
	shown int // of the kept bytes
}

func (l *errorLog) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.kept = append(l.kept, data[:min(len(data), maxKeptText-len(l.kept))]...)
	l.live = l.live && !bytes.Contains(data, []byte(unknownCommand)) // which is explained in other words
	if l.live {
		l.shown = len(l.kept)
		l.out.Write(data) // A failure has nowhere to be reported.
	}
	return len(data), nil
}

// hold stops showing text, while the terminal is taken over.
func (l *errorLog) hold() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.live = false
}

// release shows the text that was held back.
func (l *errorLog) release() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.out.Write(l.kept[l.shown:])
	l.shown = len(l.kept)
}

func (l *errorLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return string(l.kept)
}
