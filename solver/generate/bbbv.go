package generate

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/clicks"
)

// These constants decide which board a seed gives.
const (
	workPerCellMeasured = 20
	// With a range of 3BV, a no-guess board gets this many times its usual draws and repairs.
	// A range of three values around the mean holds about one expert board in sixteen.
	rangeEffort = 20
	// mostRangeDraws ends the search for a plain board on a small one, before the budget would.
	mostRangeDraws = 300_000
)

// RangeError reports that no board within MinBBBV and MaxBBBV was found. It matches [ErrNoBoard].
type RangeError struct {
	// Nine in ten of the boards that were tried had a 3BV from UsualFrom to UsualTo.
	UsualFrom, UsualTo int
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("no board within the range of 3BV was found; most boards of this kind have %d to %d",
		e.UsualFrom, e.UsualTo)
}

// Unwrap returns [ErrNoBoard].
func (e *RangeError) Unwrap() error { return ErrNoBoard }

// bbbvRange tests layouts against a range of 3BV. The zero value takes any.
type bbbvRange struct {
	least, most int // most is 0 for no limit
	counter     clicks.Counter
	seen        []int // the first values, for a RangeError
}

func (r *bbbvRange) isSet() bool { return r.least > 0 || r.most > 0 }

// holds measures a layout, unless there is no range.
func (r *bbbvRange) holds(l *layout, work *budget.Budget) (bool, error) {
	const mostSeen = 1000
	if !r.isSet() {
		return true, nil
	}
	if err := work.Spend(workPerCellMeasured * l.Rows * l.Cols); err != nil {
		return false, err
	}
	bbbv := r.counter.Count(&l.Frame, l.isMine, nil).BBBV
	if len(r.seen) < mostSeen {
		r.seen = append(r.seen, bbbv)
	}
	return bbbv >= r.least && (r.most == 0 || bbbv <= r.most), nil
}

// noBoard returns the error of a search that has given up.
func (r *bbbvRange) noBoard() error {
	if len(r.seen) == 0 {
		return ErrNoBoard
	}
	slices.Sort(r.seen)
	tail := len(r.seen) / 20
	return &RangeError{UsualFrom: r.seen[tail], UsualTo: r.seen[len(r.seen)-1-tail]}
}

// drawInRange draws a plain board again and again, so each layout in the range is equally likely.
func drawInRange(ctx context.Context, l *layout, within *bbbvRange) error {
	work := budget.Whole(ctx)
	for range mostRangeDraws {
		if err := work.Spend(workPerMineDrawn * l.mines); err != nil {
			return giveUp(err, within)
		}
		l.draw()
		isWithin, err := within.holds(l, work)
		if isWithin || err != nil {
			return giveUp(err, within)
		}
	}
	return within.noBoard()
}

// giveUp turns the end of a search's budget or of its tries into its error. Any other passes.
func giveUp(err error, within *bbbvRange) error {
	if errors.Is(err, solver.ErrTooComplex) || errors.Is(err, ErrNoBoard) {
		return within.noBoard()
	}
	return err
}
