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
	t.waitingSince = time.Now()
	t.interrupt = interrupt
	wasDropped := t.droppedFor != nil
	place := g.waiting.PushBack(t)
	g.watch()
	g.mutex.Unlock()

	defer func() {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		g.waiting.Remove(place)
		if t.droppedFor != nil && !wasDropped {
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
	t := g.waiting.Remove(first).(*Ticket)
	err := t.interrupt()
	if err == nil && t.droppedFor == nil {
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
