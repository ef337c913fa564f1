//go:build unix

package arcade_test

import "testing"

func TestAStarterIsPlayedByName(t *testing.T) {
	guest := start(t).guest().screen("play adventure")
	guest.AwaitText("WALK INTO THE OWL")
}
