package cputime

import "time"

// A browser does not say, so all time counts.
func used() time.Duration { return time.Duration(time.Now().UnixNano()) }
