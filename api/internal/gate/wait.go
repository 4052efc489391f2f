package gate

import (
	"errors"
	"time"
)

// ErrStalled means that a client neither sent nor took anything for [StallLimit].
var ErrStalled = errors.New("the client stalled")

// How long a client may be quiet before it is dropped.
const (
	// StallLimit outlasts a phone's change of cell or network.
	StallLimit = 10 * time.Second
	// The others apply only when a request, small or large, needs the client's room.
	quietForSmall = 50 * time.Millisecond
	quietForLarge = 2 * time.Second
)

// AwaitClient runs one read from the client or write to it. Meanwhile the gate may
// drop the client by calling interrupt, which must make transfer return. The
// error is then [ErrStalled] or [ErrOverloaded], and otherwise that of transfer.
func (t *Ticket) AwaitClient(transfer, interrupt func() error) (err error) {
	g := t.gate
	g.mutex.Lock()
	t.waitingSince, t.interrupt = time.Now(), interrupt
	place, wasDropped := g.waiting.PushBack(t), t.droppedFor != nil
	g.watch()
	g.mutex.Unlock()

	defer func() {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		if g.waiting.Remove(place); t.droppedFor != nil && !wasDropped {
			err = t.droppedFor
		}
	}()
	return transfer()
}

// dropQuietest drops the client that has waited longest, and reports false if none
// has waited for quiet. Its memory counts as free from now on, since its request
// has nothing left to do but say why and end.
func (g *Gate) dropQuietest(quiet time.Duration, cause error) bool {
	first := g.waiting.Front()
	if first == nil || time.Since(first.Value.(*Ticket).waitingSince) < quiet {
		return false
	}
	if t := g.waiting.Remove(first).(*Ticket); t.interrupt() == nil && t.droppedFor == nil {
		t.droppedFor = cause
		g.held -= t.bytes
	}
	return true
}

// watch looks for stalled clients each second, for as long as any client is awaited.
func (g *Gate) watch() {
	if !g.isWatching && g.waiting.Len() > 0 {
		g.isWatching = true
		time.AfterFunc(time.Second, g.dropStalled)
	}
}

func (g *Gate) dropStalled() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for g.dropQuietest(StallLimit, ErrStalled) {
	}
	g.isWatching = false
	g.watch()
}

// AwaitService runs a call to another service, or returns [ErrOverloaded] if the
// requests that wait for one hold a quarter of the capacity. So a service that hangs
// leaves the rest to the requests that do not need it.
func (t *Ticket) AwaitService(call func() error) error {
	isRoom := t.gate.park(t.bytes)
	defer t.gate.park(-t.bytes)
	if !isRoom {
		return ErrOverloaded
	}
	return call()
}

func (g *Gate) park(bytes int64) (isRoom bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.parked += bytes
	return g.parked <= g.capacity/4
}
