package term

import "github.com/gdamore/tcell/v2"

func openTty() (tcell.Tty, error) {
	tty, err := tcell.NewDevTty()
	return byteReader{tty}, err
}

// A byteReader reads one byte at a time. tcell's Read on Windows returns only with a full buffer
// or after 10 ms of silence, which would delay every key and acknowledgement.
type byteReader struct{ tcell.Tty }

func (r byteReader) Read(data []byte) (int, error) { return r.Tty.Read(data[:min(len(data), 1)]) }
