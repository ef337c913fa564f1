package notify

import "testing"

func TestSignalsMergeAndNeverBlock(t *testing.T) {
	c := make(chan struct{}, 1)
	Send(c)
	Send(c)
	if len(c) != 1 {
		t.Errorf("%d signals are waiting, want 1", len(c))
	}
}
