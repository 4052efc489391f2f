package main

import "runtime/debug"

const (
	// softMemoryLimit makes the collector work harder before garbage takes the
	// process from what requests and idle connections may hold to a container's 512 MiB.
	softMemoryLimit = 320 << 20
	// Large boards hold no pointers and are cheap to collect, so their garbage
	// need not pile up as high as Go's default lets it.
	gcPercent = 40
)

// tuneMemory sets the collector's limits, unless Go's own variables do.
func tuneMemory(getenv func(string) string) {
	if getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	if getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
}
