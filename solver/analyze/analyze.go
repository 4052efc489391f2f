// Package analyze finds the exact chance of a mine in every cell of a position.
package analyze

import (
	"context"
	"sync"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/count"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
	"github.com/minesweeper/minesweeper/solver/internal/frame"
)

// Result is what follows from a position. Its lists are in row-major order.
type Result struct {
	// Probabilities has, for each cell, the share of all fitting layouts in which
	// it is a mine. It is exactly 0 or 1 only where that is certain.
	Probabilities solver.Grid[float64]
	// Safe and Mines list the hidden cells that are certain.
	Safe, Mines []solver.Point
	// WrongFlags lists the flagged cells among Safe.
	WrongFlags []solver.Point
}

type workspace struct {
	position deduce.Position
	counter  count.Counter
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Position analyses a view in [solver.ViewLetters] that holds the given number of
// mines, open ones included. Flags are not trusted.
//
// If no layout fits, the error is a [*solver.ConflictError] or a
// [*solver.TotalError]. The problem is NP-hard, and a position beyond the work
// budget gives [solver.ErrTooComplex].
func Position(ctx context.Context, view solver.Grid[byte], mines int) (Result, error) {
	w := workspaces.Get().(*workspace)
	work := budget.New(ctx)
	defer func() {
		if work.IsSmall() {
			workspaces.Put(w)
		}
	}()
	if err := w.position.Load(view, mines); err != nil {
		return Result{}, err
	}
	if err := w.counter.Count(&w.position, work); err != nil {
		return Result{}, err
	}
	w.counter.SettleCertain()
	return w.result(view)
}

func (w *workspace) result(view solver.Grid[byte]) (result Result, err error) {
	p := &w.position
	result.Probabilities, err = solver.NewGrid(view.Size(), make([]float64, view.Size().Cells()))
	if err != nil {
		return Result{}, err
	}
	result.Safe = make([]solver.Point, 0, len(p.Proved))
	result.Mines = make([]solver.Point, 0, p.Mines-p.MinesLeft)
	for r := range p.Rows {
		letters, probabilities := view.Row(r), result.Probabilities.Row(r)
		for c, kind := range frame.Row(&p.Frame, p.Kinds, r) {
			cell := solver.Point{Row: r, Col: c}
			switch kind {
			case deduce.Unknown:
				probabilities[c] = w.counter.Probability(p.Index(r, c))
			case deduce.Mine:
				probabilities[c] = 1
				if solver.ViewLetters.Upper(letters[c]) != 'X' {
					result.Mines = append(result.Mines, cell)
				}
			case deduce.Safe:
				result.Safe = append(result.Safe, cell)
				if solver.ViewLetters.Upper(letters[c]) == 'F' {
					result.WrongFlags = append(result.WrongFlags, cell)
				}
			}
		}
	}
	return result, nil
}
