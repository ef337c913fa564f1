package arcade

import (
	"fmt"

	"tty8/tui/arcade/store"
)

// Editors and exports work in the server's own process, where they cannot be measured one by one.
// So each counts for a fixed part of the memory limit.
const (
	undoMemory   = 8 * store.MB
	paneMemory   = 16 * store.MB // half of it for the frames to step back through
	codeCost     = 64            // bytes of an editor's memory for each of code
	exportMemory = 32 * store.MB
)

func (a *Arcade) admitEditor() (release func(), err error) {
	return a.reserve("editor", undoMemory+paneMemory+codeCost*a.config.Code)
}

func (a *Arcade) admitExport() (release func(), err error) { return a.reserve("export", exportMemory) }

func (a *Arcade) reserve(purpose string, memory store.Size) (release func(), err error) {
	release, ok := a.pool.Reserve(int64(memory))
	if !ok {
		a.config.Log.Warn("refused for want of memory", "what", purpose)
		return nil, fmt.Errorf("the server has no memory for another %s just now: try again in a moment", purpose)
	}
	return release, nil
}
