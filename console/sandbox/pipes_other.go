//go:build !linux

package sandbox

import (
	"io"
	"os"
	"runtime"
)

// parentPipes returns the streams of requests and replies, and calls hungUp if the parent closes the first.
func parentPipes(hungUp func()) (io.Reader, io.Writer) {
	runtime.GOMAXPROCS(2) // so that a blocked read does not hold the only thread that can run the cart
	requests, received := io.Pipe()
	go func() {
		io.Copy(received, os.Stdin)
		hungUp()
	}()
	return requests, os.Stdout
}
