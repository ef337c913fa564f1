package player

import (
	"strings"
	"testing"
	"time"
)

func TestTheAidsShowWhenKeysAreFirstGuessed(t *testing.T) {
	r := &rig{}
	r.play(t, func() {
		r.after(time.Second)
		r.press("d")
		r.shows(80, 24, "↓ brake  Shift+→ step  F hop")
		r.press(strings.Repeat("da", aidPresses))
		if text := r.text(80, 24); strings.Contains(text, "brake") {
			t.Errorf("they still crowd the status line:\n%s", text)
		}
		r.press("\r")
		r.shows(80, 24, "F hop  Ctrl+X lock fire")
	})
}
