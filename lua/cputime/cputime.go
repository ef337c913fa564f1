// Package cputime tells how much of the processors' time this process has had.
package cputime

import "time"

// Used returns the time so far, on all threads.
func Used() time.Duration { return used() }
