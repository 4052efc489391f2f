package endgame

import (
	"math/bits"
	"slices"
)

const (
	entrySize        = 16
	entriesPerLayout = 32
	// 16 MiB has room for the sets that a search of the whole budget comes back to.
	mostEntries = 1 << 20
)

// outcome is how many layouts of a set can be won: exactly, or at most.
type outcome struct {
	wins    int32
	isExact bool
}

// memo keeps the outcomes of sets by their keys. It is a direct-mapped cache: a key has
// one slot, and replaces the entry there. So its size is fixed and a lookup costs one read.
type memo []entry

type entry struct {
	key uint64
	outcome
}

// entriesFor returns a power of two that suits a search of so many layouts.
func entriesFor(layouts int) int {
	return min(1<<bits.Len(uint(entriesPerLayout*layouts)), mostEntries)
}

func (m *memo) reset(entries int) {
	*m = slices.Grow((*m)[:0], entries)[:entries]
	clear(*m)
}

func (m memo) at(key uint64) *entry { return &m[key&uint64(len(m)-1)] }
