package gate

import (
	"context"
	"time"
)

// lane is a number of slots for the searches that have run for some steps. A
// search moves to the next lane as it goes on, so quick ones never queue behind
// slow ones, and the quickest need no slot at all.
type lane struct {
	afterSteps int64
	patience   time.Duration
	slots      chan struct{}
}

func newLanes(cores int) []lane {
	return []lane{
		{afterSteps: 1_000_000, patience: 3 * time.Second, slots: make(chan struct{}, cores)},
		{afterSteps: 150_000_000, patience: time.Second, slots: make(chan struct{}, cores)},
	}
}

// tableOverhead is what a byte of a search's tables costs with the spare room
// and the copies of growing slices.
const tableOverhead = 2

// Admit lets a search go on that has spent steps and whose tables are about to
// take bytes. It may wait a little for a core, and else returns [ErrOverloaded].
func (t *Ticket) Admit(ctx context.Context, steps, bytes int64) error {
	if more := tableOverhead*bytes - t.tables; more > 0 {
		if err := t.Reserve(int(more)); err != nil {
			return err
		}
		t.tables += more
	}
	due := t.lane
	for i := range t.gate.lanes {
		if steps >= t.gate.lanes[i].afterSteps {
			due = &t.gate.lanes[i]
		}
	}
	if due == t.lane {
		return nil
	}
	t.leaveLane()
	err := due.enter(ctx)
	if err == nil {
		t.lane = due
	}
	return err
}

// enter takes a slot. Only a search that has to wait for one is ended by ctx.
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

// EndSearch gives back what Admit took, so that a client that reads its reply
// slowly holds no core.
func (t *Ticket) EndSearch() {
	t.leaveLane()
	if t.tables > 0 {
		t.Return(int(t.tables))
		t.tables = 0
	}
}

func (t *Ticket) leaveLane() {
	if t.lane != nil {
		<-t.lane.slots
		t.lane = nil
	}
}
