//go:build race

package sandbox

// memoryScale allows for the race detector's shadow memory, which counts against the process's limit.
const memoryScale = 5
