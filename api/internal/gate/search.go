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
	for ; t.nextLane < len(t.gate.lanes) && steps >= t.gate.lanes[t.nextLane].afterSteps; t.nextLane++ {
		t.leaveLane()
		next := &t.gate.lanes[t.nextLane]
		select {
		case next.slots <- struct{}{}:
			t.lane = next
		case <-time.After(next.patience):
			return ErrOverloaded
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// EndSearch gives back what Admit took, so that a client that reads its reply
// slowly holds no core.
func (t *Ticket) EndSearch() {
	t.leaveLane()
	t.Return(int(t.tables))
	t.tables, t.nextLane = 0, 0
}

func (t *Ticket) leaveLane() {
	if t.lane != nil {
		<-t.lane.slots
		t.lane = nil
	}
}
