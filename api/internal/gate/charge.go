package gate

import (
	"context"
	"errors"
)

// graceWork is how much work is finished for a client that seems to have left. One that
// has closed only its sending side looks the same, and still reads. This much covers
// every hint on an expert board.
const graceWork = 100_000_000

// Charge takes costs from the gate. Memory that is not there gives [ErrOverloaded] at
// once, and for a core it may wait a little. Long work also ends when ctx does.
//
// A request that is about to wait for the store first gives up its core and its earlier
// scratch. All such requests together may hold only a quarter of the capacity, so a
// store that hangs leaves the rest to the routes that do not need it.
func (t *Ticket) Charge(ctx context.Context, costs ...Cost) error {
	cost := Sum(costs...)
	if cost.WaitsForStore {
		t.leaveLane()
		t.Return(t.scratch)
		t.scratch, t.tables = 0, 0
	}
	if err := t.reserve(cost.Bytes+cost.Scratch, cost.WaitsForStore); err != nil {
		return err
	}
	t.working += cost.Bytes
	t.scratch += cost.Scratch
	t.ownWork += int64(cost.Work)
	if cost.Work == 0 {
		return nil
	}
	err := t.keepWorking(ctx)
	if cost.WaitsForStore {
		t.leaveLane() // work that is paid ahead has had its turn, and holds no core meanwhile
	}
	return err
}

// ChargeSearch lets a search go on that has done so much work in all, and whose tables
// are about to take tableBytes.
func (t *Ticket) ChargeSearch(ctx context.Context, work, tableBytes int64) error {
	if more := tableOverhead*int(tableBytes) - t.tables; more > 0 {
		if err := t.Charge(ctx, Cost{Scratch: more}); err != nil {
			return err
		}
		t.tables += more
	}
	t.searchWork = work
	return t.keepWorking(ctx)
}

// keepWorking stops long work that nobody waits for, and otherwise moves the ticket to
// the lane that its work so far calls for.
func (t *Ticket) keepWorking(ctx context.Context) error {
	work := t.ownWork + t.searchWork
	due := t.gate.laneFor(work)
	if due == nil {
		return nil
	}
	err := ctx.Err()
	isForgiven := errors.Is(err, context.Canceled) && work <= graceWork
	if err != nil && !isForgiven {
		return err
	}
	return t.moveTo(ctx, due)
}

// EndWork gives back the core and all that was charged, which leaves the connection and
// the buffers. A client that reads its reply slowly then holds nothing else.
func (t *Ticket) EndWork() {
	t.leaveLane()
	t.Return(t.working + t.scratch)
	t.working, t.scratch, t.tables = 0, 0, 0
}
