package lobby

import (
	"context"
	"errors"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"tty8/console"
	"tty8/console/catalog"
)

func TestAPreviewCancelledBeforeItsStartDoesNotRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		entries, _ := catalog.Catalog{{Folder: catalog.NewFolder(fstest.MapFS{"a.lua": {Data: []byte("x = 1")}}, "me")}}.Items()
		ctx, cancel := context.WithCancel(t.Context())
		p := &preview{item: entries[0]}
		err := p.run(ctx, Config{
			NewRunner: func(m *console.Machine) console.Runner { return console.New(m) },
			Saves:     func(string) (map[string]console.Save, error) { return nil, nil },
			Seed: func() int64 { // This is called between NewRunner and Start.
				cancel()
				synctest.Wait()
				return 0
			},
		}, func() {})
		if p.frame.Width != 0 {
			t.Error("the cart showed a frame")
		}
		if !errors.Is(err, console.ErrInterrupted) {
			t.Errorf("the preview ended with %v", err)
		}
	})
}
