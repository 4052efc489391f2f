package api

import (
	"context"

	"github.com/minesweeper/minesweeper/solver"
)

// Memory that a search takes for each cell, beyond the tables that it reports.
const (
	dealtCellSize    = 8
	searchedCellSize = 200
)

// search runs a solver's search, which takes at least bytes, under the gate.
func search[T any](ctx context.Context, x *exchange, bytes int, run func(context.Context) (T, error)) (result T, err error) {
	if err := x.ticket.Reserve(bytes); err != nil {
		return result, err
	}
	defer x.ticket.EndSearch()
	return run(solver.WithMonitor(ctx, func(steps, bytes int64) error { return x.ticket.Admit(ctx, steps, bytes) }))
}

// searchPosition reads the request of /analyze or /hint and hands it to solve.
func searchPosition[T any](ctx context.Context, x *exchange, solve func(context.Context, solver.Grid[byte], int) (T, error)) (result T, err error) {
	view, mines, err := readPosition(x)
	if err != nil {
		return result, err
	}
	return search(ctx, x, searchedCellSize*view.Size().Cells(), func(ctx context.Context) (T, error) { return solve(ctx, view, mines) })
}
