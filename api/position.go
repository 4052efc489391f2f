package api

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

// readPosition reads a body that is a position alone, as JSON or as a .mine file.
func readPosition(body text.Body) (*wire.Position, error) {
	if !body.IsText {
		return wire.Parse[wire.Position](body)
	}
	view, mines, err := judge.ReadPosition(body.Bytes)
	if err != nil {
		return nil, err
	}
	return &wire.Position{Board: &view, Mines: &mines}, nil
}

// positionSearch is a search of the solver, such as analyze.Position.
type positionSearch[T any] func(ctx context.Context, view solver.Grid[byte], mines int) (T, error)

// solve charges for a search of a position, and runs it.
func solve[T any](x *endpoint.Exchange, q *wire.Position, search positionSearch[T]) (result T, err error) {
	view := q.View()
	if err := x.Charge(gate.SearchedCell.Times(view.Size().Cells())); err != nil {
		return result, err
	}
	result, err = search(x.Context(), view, *q.Mines)
	if errors.Is(err, solver.ErrImpossible) && hidesWithX(view.Cells()) {
		err = fmt.Errorf("%w. X is read as an open mine; write a hidden cell as . or H", err)
	}
	return result, err
}

// warningOf returns the warning for a position whose dots are probably open cells, or "".
func warningOf(q *wire.Position) string {
	cells := q.Board.Cells()
	if !bytes.Contains(cells, []byte(".")) || !bytes.Contains(cells, []byte("?")) || bytes.ContainsAny(cells, "0B") {
		return ""
	}
	return "The board has both . and ?, and both were read as hidden cells. " +
		"If . stands for an open cell with no mines around it, write it as 0."
}

// hidesWithX reports whether a view has an X, and no other way to write a hidden cell.
func hidesWithX(view []byte) bool {
	isPlainlyHidden := func(letter byte) bool { return letter != 'F' && solver.IsHidden(letter) }
	return bytes.IndexByte(view, 'X') >= 0 && !slices.ContainsFunc(view, isPlainlyHidden)
}
