package document

import (
	"errors"
	"strings"
	"testing"
)

func TestCodeStopsGrowingAtTheLimit(t *testing.T) {
	d := newDocument(strings.Repeat("x", 256))
	d.Limit = 1024
	double := func() error {
		d.Begin()
		d.Replace(Pos{}, Pos{}, d.Code())
		return d.UndoIfTooLong()
	}
	if err := errors.Join(double(), double()); err != nil {
		t.Fatal(err)
	}
	if err := double(); err == nil || len(d.Code()) != 1024 {
		t.Errorf("got %v, with %d bytes", err, len(d.Code()))
	}
	if _, redone := d.Redo(); redone {
		t.Error("the refused step can be redone")
	}
}

func TestTheOldestStepsAreForgotten(t *testing.T) {
	const size, steps = 1 << 20, 40
	for _, savedAfter := range []int{0, 7, 8, 9, 10, steps} {
		d := newDocument(strings.Repeat("0", size))
		saved := d.Code()
		for i := 1; i <= steps; i++ {
			d.Begin()
			d.Replace(Pos{}, Pos{Byte: size}, strings.Repeat(string(rune('0'+i)), size))
			if i == savedAfter {
				d.MarkSaved()
				saved = d.Code()
			}
		}
		undone := -1
		for more := true; more; _, more = d.Undo() {
			undone++
			if d.Modified() != (d.Code() != saved) {
				t.Fatalf("saved after step %d, with %d undone: Modified is %v", savedAfter, undone, d.Modified())
			}
		}
		if undone != maxHistory/(2*size) {
			t.Errorf("%d steps could be undone", undone)
		}
	}
}
