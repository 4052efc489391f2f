// Package budget bounds a search. It counts work units, not time, so that a search
// ends the same way on every run and every machine.
//
// Seeds depend on it: [MaxWork] and [MaxBytes] decide which no-guess deals are
// found before the budget ends, so neither may ever be lowered.
package budget

import (
	"context"
	"errors"
)

// ErrSpent means that a search ran out of work units or memory.
var ErrSpent = errors.New("the search ran out of its work budget")

const (
	// MaxWork is the whole budget. Searches weigh their work so that a unit
	// takes about a nanosecond.
	MaxWork = 1_500_000_000
	// MaxBytes bounds the tables of a search. With the spare room and garbage of
	// growing slices, its real peak is up to three times that.
	MaxBytes = 72 << 20

	checkEvery = 1_000_000
)

type monitorKey struct{}

// WithMonitor returns a context whose budgets report to monitor.
func WithMonitor(ctx context.Context, monitor func(work, bytes int64) error) context.Context {
	return context.WithValue(ctx, monitorKey{}, monitor)
}

type accountKey struct{}

// Share returns a context whose budgets all spend from one account of [MaxWork]: that
// of ctx, if it has one.
func Share(ctx context.Context) context.Context {
	if ctx.Value(accountKey{}) != nil {
		return ctx
	}
	return context.WithValue(ctx, accountKey{}, new(int64))
}

// Budget is what one search may spend. It is not safe for concurrent use, nor are
// two that share an account.
type Budget struct {
	ctx       context.Context
	spent     *int64 // the account
	limit     int64
	nextCheck int64
	peakBytes int64
}

// New returns what is left of the account in ctx or, without one, a whole budget.
// It also ends when ctx does.
func New(ctx context.Context) *Budget {
	if spent, ok := ctx.Value(accountKey{}).(*int64); ok {
		return &Budget{ctx: ctx, spent: spent, limit: MaxWork}
	}
	return Whole(ctx)
}

// Whole returns a budget with an account of its own, whatever ctx has spent.
func Whole(ctx context.Context) *Budget {
	return &Budget{ctx: ctx, spent: new(int64), limit: MaxWork}
}

// BeginStage limits what follows to so much more work, within [MaxWork].
// A stage that runs out leaves the rest of the account to the next.
func (b *Budget) BeginStage(work int64) {
	b.limit = min(*b.spent+work, MaxWork)
	b.nextCheck = *b.spent
}

// Spend counts work, and returns an error if the search must stop.
func (b *Budget) Spend(work int) error {
	*b.spent += int64(work)
	if *b.spent < b.nextCheck {
		return nil
	}
	return b.check()
}

// Afford returns [ErrSpent] if there is not that much work left.
func (b *Budget) Afford(work int64) error {
	if *b.spent+work > b.limit {
		return ErrSpent
	}
	return nil
}

// Hold notes the size that the search's tables are about to have.
func (b *Budget) Hold(bytes int) error {
	const worthReporting = 256 << 10
	if bytes > MaxBytes {
		return ErrSpent
	}
	if int64(bytes) < b.peakBytes+worthReporting {
		return nil
	}
	b.peakBytes = int64(bytes)
	return b.check()
}

// IsSmall reports whether the search's tables were small enough to keep for reuse.
func (b *Budget) IsSmall() bool { return b.peakBytes < 1<<20 }

func (b *Budget) check() error {
	if *b.spent > b.limit {
		return ErrSpent
	}
	if err := b.ctx.Err(); err != nil {
		return err
	}
	b.nextCheck = min(*b.spent+checkEvery, b.limit)
	if monitor, ok := b.ctx.Value(monitorKey{}).(func(work, bytes int64) error); ok {
		return monitor(*b.spent, b.peakBytes)
	}
	return nil
}
