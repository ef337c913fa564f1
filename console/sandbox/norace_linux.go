//go:build !race

package sandbox

// memoryScale is larger under the race detector.
const memoryScale = 1
