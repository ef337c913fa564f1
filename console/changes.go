package console

import "bytes"

// CopyChanges writes into dst the bytes that differ between before and after. [Hardware.Edit] uses
// it to apply an edit without undoing what the running cart has written elsewhere in memory.
func CopyChanges(dst, before, after []byte) {
	if bytes.Equal(before, after) { // the usual case, and far quicker than the loop
		return
	}
	for i, b := range after {
		if b != before[i] {
			dst[i] = b
		}
	}
}
