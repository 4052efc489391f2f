// Package gate admits work by its cost, so that memory stays bounded however
// many requests arrive, and so that neither costly requests nor stalled clients
// can starve cheap ones.
package gate

import (
	"container/list"
	"context"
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
)

// Gate is safe for concurrent use.
type Gate struct {
	capacity int64
	lanes    []lane

	mutex      sync.Mutex
	held       int64
	parked     int64     // the part of held whose requests wait for another service
	waiting    list.List // of the tickets that wait for their clients, longest first
	isWatching bool      // whether dropStalled is due to run
}

// New returns a gate over capacity bytes and a number of cores.
func New(capacity int64, cores int) *Gate { return &Gate{capacity: capacity, lanes: newLanes(cores)} }

// Held returns how many bytes are reserved.
func (g *Gate) Held() int64 {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.held
}

// Ticket returns an empty ticket, which must be released.
func (g *Gate) Ticket() *Ticket { return &Ticket{gate: g} }

// Ticket is what one request holds. It is not safe for concurrent use.
type Ticket struct {
	gate    *Gate
	bytes   int64
	isLarge bool

	tables int64 // the part of bytes that a search holds
	lane   *lane

	// These belong to the gate while the ticket waits for its client.
	waitingSince time.Time
	interrupt    func() error
	droppedFor   error // once set, bytes no longer counts
}

type ticketKey struct{}

// WithTicket returns a context that carries a request's ticket.
func WithTicket(ctx context.Context, t *Ticket) context.Context {
	return context.WithValue(ctx, ticketKey{}, t)
}

// TicketOf returns the ticket that [WithTicket] put in ctx.
func TicketOf(ctx context.Context) *Ticket { return ctx.Value(ticketKey{}).(*Ticket) }

// MarkLarge keeps the ticket out of the room that is left to small requests,
// however little it holds so far.
func (t *Ticket) MarkLarge() { t.isLarge = true }

// Reserve adds bytes to the ticket, if need be at the cost of clients that have
// gone quiet, or returns [ErrOverloaded]. It never waits, so requests that each
// hold a part of what they need cannot deadlock.
func (t *Ticket) Reserve(bytes int) error {
	g, total := t.gate, t.bytes+int64(bytes)
	limit, quiet := g.capacity, quietForSmall
	if t.isLarge || total > smallSize {
		limit, quiet = limit-limit/5, quietForLarge
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if t.droppedFor != nil {
		return t.droppedFor
	}
	for g.held+int64(bytes) > limit && g.dropQuietest(quiet, ErrOverloaded) {
	}
	if g.held+int64(bytes) > limit && total > tinySize {
		return ErrOverloaded
	}
	g.held, t.bytes = g.held+int64(bytes), total
	return nil
}

// Return gives back bytes that were reserved.
func (t *Ticket) Return(bytes int) {
	t.gate.mutex.Lock()
	defer t.gate.mutex.Unlock()
	if t.bytes -= int64(bytes); t.droppedFor == nil {
		t.gate.held -= int64(bytes)
	}
}

// Release gives back everything.
func (t *Ticket) Release() {
	t.EndSearch()
	t.Return(int(t.bytes))
}
