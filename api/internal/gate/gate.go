// Package gate admits work by its cost, so that memory stays bounded however
// many requests arrive, and so that costly requests cannot starve cheap ones.
package gate

import (
	"errors"
	"sync/atomic"
)

// ErrOverloaded means that there is no room for a request now.
var ErrOverloaded = errors.New("overloaded")

// Capacity is the memory that all requests together may reserve.
const Capacity = 256 << 20

const (
	// A request of up to freeSize is never refused: it costs about as much as the
	// connection that it came on.
	freeSize = 32 << 10
	// A request above smallSize must leave a fifth of the capacity to the others.
	smallSize = 2 << 20
)

// Gate is safe for concurrent use.
type Gate struct {
	capacity int64
	held     atomic.Int64
	lanes    []lane
}

// New returns a gate over capacity bytes and a number of cores.
func New(capacity int64, cores int) *Gate { return &Gate{capacity: capacity, lanes: newLanes(cores)} }

// Held returns how many bytes are reserved.
func (g *Gate) Held() int64 { return g.held.Load() }

// Ticket returns an empty ticket, which must be released.
func (g *Gate) Ticket() Ticket { return Ticket{gate: g} }

// Ticket is what one request holds. It is not safe for concurrent use.
type Ticket struct {
	gate    *Gate
	bytes   int64
	isLarge bool

	tables   int64 // the part of bytes that a search holds
	lane     *lane
	nextLane int
}

// charge is the part of a ticket's bytes that counts against the capacity.
func charge(bytes int64) int64 { return max(bytes-freeSize, 0) }

// MarkLarge keeps the ticket out of the room that is left to small requests,
// however little it holds so far.
func (t *Ticket) MarkLarge() { t.isLarge = true }

// Reserve adds bytes to the ticket, or returns [ErrOverloaded] at once. It never
// waits, so requests that each hold a part of what they need cannot deadlock.
func (t *Ticket) Reserve(bytes int) error {
	total := t.bytes + int64(bytes)
	limit := t.gate.capacity
	if t.isLarge || total > smallSize {
		limit -= limit / 5
	}
	for more := charge(total) - charge(t.bytes); more > 0; {
		held := t.gate.held.Load()
		if held+more > limit {
			return ErrOverloaded
		}
		if t.gate.held.CompareAndSwap(held, held+more) {
			break
		}
	}
	t.bytes = total
	return nil
}

// Return gives back bytes that were reserved.
func (t *Ticket) Return(bytes int) {
	total := t.bytes - int64(bytes)
	if less := charge(t.bytes) - charge(total); less > 0 {
		t.gate.held.Add(-less)
	}
	t.bytes = total
}

// Release gives back everything.
func (t *Ticket) Release() {
	t.EndSearch()
	t.Return(int(t.bytes))
}
