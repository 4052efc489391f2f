// Package explain says why a cell is certain, in steps that a person can check.
//
// A clue is an open number or the mine total. A step settles hidden cells from some
// clues and the cells that earlier steps settled; no cell is opened on the way. The
// search tries steps of one clue, then of up to two, and only then larger ones. It
// takes the cheapest chain to its goal, and drops every clue and step that the
// chain can do without.
package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

// Step is one link of an explanation. Its lists are in row-major order.
type Step struct {
	// Numbers, and the mine total if UsesTotal, are its clues. None can be spared.
	Numbers   []solver.Point
	UsesTotal bool
	// Safe and Mines are the cells that it settles.
	Safe, Mines []solver.Point
	// Text is one or two plain English sentences. Its wording may change.
	Text string
}

// OpenError reports a cell that needs no explanation, because it is open.
type OpenError struct{ Cell solver.Point }

func (e *OpenError) Error() string {
	return fmt.Sprintf("cell %v is open; only a hidden cell can be explained", e.Cell)
}

// Cell returns the steps that settle a hidden cell, or none if it is not certain. It
// takes the view and the total of analyze.Position, and has its errors. A flag on a
// certain mine counts as settled from the start, unless it is on cell.
func Cell(ctx context.Context, view solver.Grid[byte], mines int, cell solver.Point) ([]Step, error) {
	b, err := newBoard(budget.New(ctx), view, mines)
	switch {
	case err != nil:
		return nil, err
	case !view.Size().Contains(cell):
		return nil, &solver.OutsideError{Cell: cell, Size: view.Size()}
	case !solver.IsHidden(view.At(cell)):
		return nil, &OpenError{cell}
	}
	goal := b.Index(cell.Row, cell.Col)
	b.settledBy[goal] = never
	return b.explain(func(cell int) bool { return cell == goal })
}

// Safe is [Cell] for the safe cell that is easiest to explain.
func Safe(ctx context.Context, view solver.Grid[byte], mines int) ([]Step, error) {
	b, err := newBoard(budget.New(ctx), view, mines)
	if err != nil {
		return nil, err
	}
	return b.explain(func(cell int) bool { return b.truth.Kinds[cell] == deduce.Safe })
}

func (b *board) explain(isGoal func(cell int) bool) ([]Step, error) {
	b.isGoal = isGoal
	if !slices.ContainsFunc(b.hidden, func(cell int) bool { return isGoal(cell) && b.isCertain(cell) }) {
		return nil, nil
	}
	chain := b.shorten(b.search())
	if b.err != nil {
		return nil, b.err
	}
	steps := make([]Step, len(chain))
	for i, s := range chain {
		steps[i] = Step{UsesTotal: s.usesTotal(), Text: b.word(s, i)}
		for _, clue := range slices.Sorted(slices.Values(s.clues())) {
			if clue != total {
				steps[i].Numbers = append(steps[i].Numbers, b.truth.Point(clue))
			}
		}
		for _, cell := range slices.Sorted(slices.Values(s.cells)) {
			if b.isMine(cell) {
				steps[i].Mines = append(steps[i].Mines, b.truth.Point(cell))
			} else {
				steps[i].Safe = append(steps[i].Safe, b.truth.Point(cell))
			}
		}
	}
	return steps, b.err
}
