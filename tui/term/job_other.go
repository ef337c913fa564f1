//go:build !unix

package term

import "os"

// joinJobControl does nothing where there is none.
func (t *Terminal) joinJobControl(*os.File) {}
