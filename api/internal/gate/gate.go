// Package gate admits requests by their cost, so that memory stays bounded however many
// arrive, and so that neither costly requests nor stalled clients can starve cheap ones.
//
// Each request has a [Ticket], which is charged from the table in cost.go before each
// piece of work:
//
//	err := ticket.Charge(ctx, gate.SearchedCell.Times(cells))
package gate

import (
	"container/list"
	"errors"
	"sync"
	"time"
)

// ErrOverloaded means that there is no room for a request now.
var ErrOverloaded = errors.New("overloaded")

// Capacity is the memory that all requests together may reserve.
const Capacity = 224 << 20

const (
	// A request of up to tinySize, such as a move on an expert board, is never
	// refused. It either ends at once or waits for its client, and can then be dropped.
	tinySize = 64 << 10
	// A request above smallSize must leave a fifth of the capacity to the others.
	// The longest hint on an expert board stays below it.
	smallSize = 8 << 20
	// A request of up to smallGameSize that waits for the store needs room only in the
	// store's quarter, and larger ones must leave it a fifth of that. It holds an expert
	// game with a replay of over a thousand moves.
	smallGameSize = 512 << 10
)

// Gate is safe for concurrent use.
type Gate struct {
	capacity int
	lanes    []lane

	mutex      sync.Mutex
	held       int
	atStore    int       // the part of held whose requests wait for the store
	waiting    list.List // of the tickets that wait for their clients, the longest wait first
	isWatching bool      // whether dropStalled is due to run
}

// New returns a gate over capacity bytes and a number of cores.
func New(capacity, cores int) *Gate { return &Gate{capacity: capacity, lanes: newLanes(cores)} }

// Held returns how many bytes are reserved.
func (g *Gate) Held() int {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.held
}

// Ticket returns an empty ticket, which must be released.
func (g *Gate) Ticket() *Ticket { return &Ticket{gate: g} }

// Ticket is what one request holds. It is not safe for concurrent use.
type Ticket struct {
	gate    *Gate
	bytes   int
	atStore int // the part of bytes that counts in the store's quarter
	isLarge bool

	working, scratch    int // the parts of bytes that were charged as Bytes and as Scratch
	tables              int // the part of scratch that a search's tables take
	ownWork, searchWork int64
	lane                *lane

	// These belong to the gate while the ticket waits for its client.
	waitingSince time.Time
	interrupt    func() error
	droppedFor   error // once set, bytes no longer counts
}

// MarkLarge keeps the ticket out of the room that is left to small requests,
// however little it holds so far.
func (t *Ticket) MarkLarge() { t.isLarge = true }

// Reserve holds bytes until they are returned or the ticket is released. It makes room
// by dropping clients that have gone quiet, or returns [ErrOverloaded]. It never waits,
// so requests that each hold a part of what they need cannot deadlock.
func (t *Ticket) Reserve(bytes int) error { return t.reserve(bytes, false) }

func (t *Ticket) reserve(bytes int, waitsForStore bool) error {
	if bytes == 0 {
		return nil
	}
	g := t.gate
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if t.droppedFor != nil {
		return t.droppedFor
	}
	total := t.bytes + bytes
	if waitsForStore && !t.fitsAtStore(total) {
		return ErrOverloaded
	}
	isNeverRefused := total <= tinySize || waitsForStore && total <= smallGameSize
	hasRoom := g.makeRoom(bytes, t.isLarge || total > smallSize)
	if !hasRoom && !isNeverRefused {
		return ErrOverloaded
	}
	g.held += bytes
	t.bytes = total
	if waitsForStore {
		t.setAtStore(total)
	}
	return nil
}

// fitsAtStore reports whether the store's quarter has room for the ticket to hold total.
func (t *Ticket) fitsAtStore(total int) bool {
	limit := t.gate.capacity / 4
	if total > smallGameSize {
		limit -= limit / 5
	}
	return t.gate.atStore-t.atStore+total <= limit
}

func (t *Ticket) setAtStore(bytes int) {
	t.gate.atStore += bytes - t.atStore
	t.atStore = bytes
}

// makeRoom drops quiet clients until bytes more fit, and reports whether they do.
func (g *Gate) makeRoom(bytes int, isLarge bool) bool {
	limit, quiet := g.capacity, quietForSmall
	if isLarge {
		limit, quiet = limit-limit/5, quietForLarge
	}
	for g.held+bytes > limit {
		if !g.dropQuietest(quiet, ErrOverloaded) {
			return false
		}
	}
	return true
}

// Return gives back bytes that were reserved. A request that does so is no longer
// waiting for the store.
func (t *Ticket) Return(bytes int) {
	t.gate.mutex.Lock()
	defer t.gate.mutex.Unlock()
	t.setAtStore(0)
	t.bytes -= bytes
	if t.droppedFor == nil {
		t.gate.held -= bytes
	}
}

// Release gives back everything.
func (t *Ticket) Release() {
	t.leaveLane()
	t.Return(t.bytes)
}
