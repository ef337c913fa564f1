// Package loadtest holds the arcade's load benchmarks, which run the real server and read /proc.
// See docs/dev/performance.md.
package loadtest
