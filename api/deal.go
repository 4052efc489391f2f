package api

import (
	"context"
	"errors"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

// deal charges for a board and deals it, for /generate and for held games.
func deal(ctx context.Context, x *endpoint.Exchange, options generate.Options) (solver.Grid[byte], error) {
	costs := []gate.Cost{gate.DealtCell.Times(options.Size.Cells())}
	if options.NoGuess {
		costs = append(costs, gate.SearchedCell.Times(options.Size.Cells()))
	}
	if options.MinBBBV > 0 || options.MaxBBBV > 0 {
		costs = append(costs, gate.MeasuredCell.Times(options.Size.Cells()))
	}
	if err := x.Charge(costs...); err != nil {
		return solver.Grid[byte]{}, err
	}
	board, err := generate.Board(ctx, options)
	if _, ok := errors.AsType[*generate.FitError](err); ok {
		return board, wire.Faultf("/mines", "%v", err)
	}
	if missed, ok := errors.AsType[*generate.RangeError](err); ok {
		return board, noBoardInRange(options, missed)
	}
	if errors.Is(err, generate.ErrNoBoard) {
		return board, noBoard(options)
	}
	return board, err
}

func noBoardInRange(options generate.Options, missed *generate.RangeError) error {
	cure := "move min_bbbv and max_bbbv towards that"
	if options.MinBBBV <= missed.UsualTo && (options.MaxBBBV == 0 || options.MaxBBBV >= missed.UsualFrom) {
		cure = "widen min_bbbv and max_bbbv, or change the number of mines, the size or the difficulty"
	}
	return endpoint.Problemf(endpoint.NoBoardFound, "%v, so %s", missed, cure)
}

// noBoard advises no other seed: one seed already tries thousands of layouts, and some
// boards, such as 2×4 with one mine, have none that will do.
func noBoard(options generate.Options) error {
	if options.Difficulty == "" {
		return endpoint.Problemf(endpoint.NoBoardFound,
			"%v, and there may be none; change the number of mines, the size or the click", generate.ErrNoBoard)
	}
	return endpoint.Problemf(endpoint.NoBoardFound, "no %s board was found, and there may be none; "+
		"change the difficulty, the number of mines, the size or the click", options.Difficulty)
}
