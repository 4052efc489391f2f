package gate

import (
	"context"
	"time"
)

// lane is a queue for the cores, for requests that have done some amount of work. A
// request moves to the next lane as it goes on, so quick ones never queue behind slow
// ones, and the quickest do not queue at all.
type lane struct {
	afterWork int64
	patience  time.Duration
	slots     chan struct{}
}

func newLanes(cores int) []lane {
	return []lane{
		{afterWork: 1_000_000, patience: 3 * time.Second, slots: make(chan struct{}, cores)},
		{afterWork: 150_000_000, patience: time.Second, slots: make(chan struct{}, cores)},
	}
}

// laneFor returns nil for work that is too short to queue.
func (g *Gate) laneFor(work int64) (due *lane) {
	for i := range g.lanes {
		if work >= g.lanes[i].afterWork {
			due = &g.lanes[i]
		}
	}
	return due
}

func (t *Ticket) moveTo(ctx context.Context, due *lane) error {
	if due == t.lane {
		return nil
	}
	t.leaveLane()
	if err := due.enter(ctx); err != nil {
		return err
	}
	t.lane = due
	return nil
}

// enter takes a slot. Only a request that has to wait for one is ended by ctx.
func (l *lane) enter(ctx context.Context) error {
	select {
	case l.slots <- struct{}{}:
		return nil
	default:
	}
	select {
	case l.slots <- struct{}{}:
		return nil
	case <-time.After(l.patience):
		return ErrOverloaded
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *Ticket) leaveLane() {
	if t.lane != nil {
		<-t.lane.slots
		t.lane = nil
	}
}
