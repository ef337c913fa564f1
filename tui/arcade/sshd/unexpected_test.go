//go:build unix

package sshd

import (
	"reflect"
	"testing"
	"unsafe"

	"tty8/tui/arcade/arcadetest"
	"tty8/tui/testkit/termtest"
)

// The library's client has no exported way to send a message that is out of place.
//
//go:linkname writePacket golang.org/x/crypto/ssh.(*channel).writePacket
func writePacket(channel unsafe.Pointer, packet []byte) error

func TestAClientThatSendsUnexpectedMessagesReleasesItsConnection(t *testing.T) {
	limits := DefaultLimits()
	limits.Connections = 1
	addr := serve(t, limits, whoAmI)
	client := arcadetest.Dial(t, addr, nil)
	channel, _, err := client.OpenChannel("session", nil)
	if err != nil {
		t.Fatal(err)
	}
	for range 40 {
		// A service request, whose empty name reads as channel 0. The server may hang up at the first.
		writePacket(reflect.ValueOf(channel).UnsafePointer(), []byte{5, 0, 0, 0, 0})
	}
	client.Close()

	var refusal error
	termtest.Await(t, "the connection to be released", func() bool {
		next := arcadetest.Dial(t, addr, nil)
		defer next.Close()
		_, refusal = next.NewSession()
		return refusal == nil
	}, func() string { return refusal.Error() })
}
