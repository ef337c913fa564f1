// Package notify wakes another goroutine without waiting for it.
package notify

// Send puts a signal in c, unless one is waiting there already. With a buffer of one, the
// receiver wakes at least once after the last Send, however many there were.
func Send(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
