package solver

import (
	"context"
	"errors"
	"fmt"

	"github.com/minesweeper/minesweeper/solver/internal/budget"
)

// ErrTooComplex means that a search ran out of its budget of work or memory.
// The same search always will.
var ErrTooComplex = budget.ErrSpent

// WithMonitor returns a context under which searches call monitor about once a
// millisecond, and before their tables grow much. It gets the work units spent,
// each about a nanosecond on one core, and the peak size of the tables. It may block
// to hold a search back, and an error from it ends the search with that error.
func WithMonitor(ctx context.Context, monitor func(work, bytes int64) error) context.Context {
	return budget.WithMonitor(ctx, monitor)
}

// WithBudget returns a context under which all searches share one work budget, and
// the monitor sees their work together. They must run one after another. If ctx has
// such a budget already, they share that. Dealing keeps a budget of its own, so that a
// seed's board depends on nothing else.
func WithBudget(ctx context.Context) context.Context { return budget.Share(ctx) }

// ErrImpossible matches both kinds of position that no layout fits: a
// [*ConflictError] and a [*TotalError].
var ErrImpossible = errors.New("no layout fits the position")

// ConflictError reports a position whose numbers no layout fits.
type ConflictError struct {
	Cell Point // an open number that is part of the conflict
}

func (e *ConflictError) Error() string {
	return fmt.Sprintf("no layout fits the number at %v together with the cells near it; check the digits there",
		e.Cell)
}

// Unwrap returns [ErrImpossible].
func (e *ConflictError) Unwrap() error { return ErrImpossible }

// TotalError reports a mine total that no layout of a position has.
type TotalError struct {
	Mines int
	// No layout has fewer than Fewest mines or more than Most.
	Fewest, Most int
}

func (e *TotalError) Error() string {
	cause := "the numbers allow both fewer and more, but not that many"
	if e.Mines < e.Fewest {
		cause = fmt.Sprintf("the board needs at least %d", e.Fewest)
	} else if e.Mines > e.Most {
		cause = fmt.Sprintf("the board has room for at most %d", e.Most)
	}
	return fmt.Sprintf("no layout has a total of %d mines: %s; check the total and the digits", e.Mines, cause)
}

// Unwrap returns [ErrImpossible].
func (e *TotalError) Unwrap() error { return ErrImpossible }
