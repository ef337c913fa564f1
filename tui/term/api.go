package term

import "time"

// A KeyMode is what keys are wanted for.
type KeyMode uint8

const (
	GameKeys KeyMode = iota // with releases, where the terminal has them
	TextKeys                // with dead keys and input methods
)

// Capabilities returns what is known of the terminal so far.
func (t *Terminal) Capabilities() Capabilities { return Capabilities{} }

// Queue copies bytes to be written straight after the screen's next Show.
func (t *Terminal) Queue(data []byte) {}

// Epoch changes whenever queued pictures and region locks may have been lost.
func (t *Terminal) Epoch() int { return 0 }

// OnLeave adds bytes to write before each suspension, and before the end.
func (t *Terminal) OnLeave(seq string) {}

// Slow reports whether the link has been measured as unable to keep up.
func (t *Terminal) Slow() bool { return false }

// Jitter returns how much the link's delay varies.
func (t *Terminal) Jitter() time.Duration { return 0 }

// RoundTrip returns how long the terminal takes to answer.
func (t *Terminal) RoundTrip() time.Duration { return 0 }

// SetKeyMode says what keys are wanted for.
func (t *Terminal) SetKeyMode(KeyMode) {}

// Suspend gives the terminal back and stops the process until it is continued.
func (t *Terminal) Suspend() {}
