package term

import "bytes"

const (
	beginSync   = "\x1b[?2026h"
	endSync     = "\x1b[?2026l"
	hideCursor  = "\x1b[?25l"
	showCursor  = "\x1b[?25h"
	resetStyle  = "\x1b[m"
	clearScreen = "\x1b[H\x1b[2J"
)

// A pendingFrame gathers what tcell has drawn and what has been queued, to be sent as one.
//
// tcell draws in two writes. The first is beginSync, hideCursor, the changed cells, and the state
// of the cursor; the second is endSync. It assumes nothing of cursor or style from one draw to the
// next, so anything may come between its cells and its cursor.
type pendingFrame struct {
	cells, queued []byte
	cursor        []byte
	sentCursor    []byte
}

// capture takes a write of tcell's if it is part of a draw. A second draw replaces the first.
func (f *pendingFrame) capture(data []byte) bool {
	drawn, ok := bytes.CutPrefix(data, []byte(beginSync+hideCursor))
	if !ok {
		return string(data) == endSync
	}
	cursorAt := len(drawn) - len(hideCursor)
	if !bytes.HasSuffix(drawn, []byte(hideCursor)) { // It moves the cursor, then shows it.
		shownAt := bytes.LastIndex(drawn, []byte(showCursor))
		cursorAt = bytes.LastIndexByte(drawn[:shownAt], esc)
	}
	f.cells = append(f.cells[:0], drawn[:cursorAt]...)
	f.cursor = append(f.cursor[:0], drawn[cursorAt:]...)
	return true
}

// changed reports whether sending the frame would make any difference.
func (f *pendingFrame) changed() bool {
	return len(f.cells) > 0 || len(f.queued) > 0 || !bytes.Equal(f.cursor, f.sentCursor)
}

// moveTo appends the frame to out, and empties it.
func (f *pendingFrame) moveTo(out []byte, synchronised bool) []byte {
	if synchronised {
		out = append(out, beginSync...)
	}
	out = append(out, hideCursor...)
	out = append(out, f.cells...)
	if len(f.queued) > 0 {
		out = append(out, resetStyle...)
		out = append(out, f.queued...)
	}
	out = append(out, f.cursor...)
	if synchronised {
		out = append(out, endSync...)
	}
	f.cells, f.queued, f.sentCursor = f.cells[:0], f.queued[:0], append(f.sentCursor[:0], f.cursor...)
	return out
}
