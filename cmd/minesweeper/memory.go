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

// tuneMemory returns a ballast to keep alive. It is never touched, so it takes no
// real memory. Without it the heap is so small that the collector runs hundreds of
// times a second under load.
func tuneMemory(getenv func(string) string) (ballast []byte) {
	if getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	if getenv("GOGC") != "" {
		return nil
	}
	debug.SetGCPercent(gcPercent)
	return make([]byte, 32<<20)
}
