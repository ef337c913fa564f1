package datadir

import (
	"errors"
	"testing"
)

func TestStoresCountTowardsTheLimits(t *testing.T) {
	d := open(t, t.TempDir(), Limits{Quota: 20 * KB, Total: 100 * KB})
	own, shared := d.Enter([]byte("ann")).Store("games"), d.Store("boards")
	must(t, own.Write("log", []byte("a")))
	must(t, own.Append("log", []byte("b")))
	must(t, shared.Write("best", make([]byte, 60*KB)))
	for _, err := range []error{own.Append("log", make([]byte, 30*KB)), shared.Append("best", make([]byte, 100*KB))} {
		if !errors.Is(err, ErrFull) {
			t.Errorf("got %v, want ErrFull", err)
		}
	}
	if data, err := own.Read("log"); string(data) != "ab" {
		t.Errorf("read %q, %v", data, err)
	}
}
