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
	// Text is a few short English sentences. Its wording may change.
	Text string

	// Kind is the form of its argument, and says which of the fields below it has. Those
	// leave out the cells that flags and earlier steps have settled.
	Kind Kind
	// IsRoutine marks a [Single] step that comes before a [Count] step. There may be hundreds,
	// which a client can fold into one line.
	IsRoutine bool
	// Shared has the cells that two or more numbers of an [Overlap] step touch. If it has just
	// two numbers, Pattern is what they still need, the smaller first, such as "1-2".
	Shared  []solver.Point
	Pattern string
	// Links are the consequences of the opposite of a [Suppose] step's one cell, in order.
	Links []Link
	// Ways has the mines of every way to meet the numbers of a [Ways] step, if there are at most 20.
	Ways [][]solver.Point
}

// Kind is the form of a step's argument.
type Kind string

// The kinds of step.
const (
	Single  Kind = "single"  // one number needs none of its cells, or all of them
	Overlap Kind = "overlap" // numbers that share cells need so many mines that their other cells are settled
	Suppose Kind = "suppose" // the opposite leads, number by number, to one that cannot be met
	Ways    Kind = "ways"    // every way to meet the numbers agrees
	Count   Kind = "count"   // any argument that uses the mine total
)

// Link is what one number forces under a supposition. The last link of a step forces
// nothing: its number cannot be met.
type Link struct {
	Number      solver.Point
	Safe, Mines []solver.Point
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
	isBeforeCount := false
	for time, s := range slices.Backward(chain) {
		steps[time] = b.publish(s, time)
		steps[time].IsRoutine = isBeforeCount && steps[time].Kind == Single
		isBeforeCount = isBeforeCount || s.usesTotal()
	}
	if b.err != nil {
		return nil, b.err
	}
	return steps, nil
}

func (b *board) publish(s *step, time int) Step {
	a := b.argumentOf(s, time)
	mines, safe := b.partition(s.cells)
	public := Step{
		Numbers:   b.points(slices.DeleteFunc(slices.Clone(s.clues()), func(clue int) bool { return clue == total })),
		UsesTotal: s.usesTotal(),
		Safe:      b.points(safe),
		Mines:     b.points(mines),
		Text:      b.word(s, a, time),
		Kind:      a.kind,
	}
	switch {
	case s.usesTotal():
		public.Kind = Count
	case a.kind == Overlap:
		public.Shared = b.points(b.sharedCells(a.full, a.empty))
		public.Pattern = patternOf(a.full, a.empty)
	case a.kind == Suppose:
		for _, l := range a.links {
			public.Links = append(public.Links, b.publishLink(l))
		}
	case a.kind == Ways:
		for _, way := range b.patternsOf(slices.Concat(b.clusters(a.rules)...)).ways() {
			public.Ways = append(public.Ways, b.points(way))
		}
	}
	return public
}

func (b *board) publishLink(l link) Link {
	public := Link{Number: b.truth.Point(l.clue)}
	switch {
	case l.isBroken():
	case l.need == 0:
		public.Safe = b.points(l.cells)
	default:
		public.Mines = b.points(l.cells)
	}
	return public
}

// points returns cells in row-major order.
func (b *board) points(cells []int) (points []solver.Point) {
	for _, cell := range slices.Sorted(slices.Values(cells)) {
		points = append(points, b.truth.Point(cell))
	}
	return points
}
