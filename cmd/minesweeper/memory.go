package main

import "runtime/debug"

const (
	// softMemoryLimit makes the collector work harder before garbage takes the
	// process from what requests and idle connections may hold to a container's 512 MiB.
	softMemoryLimit = 320 << 20
	// Large boards hold no pointers and are cheap to collect, so their garbage
	// need not pile up as high as Go's default lets it.
	gcPercent = 40
	// With small requests the heap is so small that the collector would then run hundreds of
	// times a second. A ballast spaces those runs out; BenchmarkBallast measures the gain.
	// It is never touched, so it takes no real memory.
	ballastSize = 32 << 20
)

// tuneMemory sets the collector's limits, unless Go's own variables do. The caller must keep
// the ballast alive.
func tuneMemory(getenv func(string) string) (ballast []byte) {
	if getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	if getenv("GOGC") != "" {
		return nil
	}
	debug.SetGCPercent(gcPercent)
	return make([]byte, ballastSize)
}
