package api

import (
	"context"
	"errors"
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/problem"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/validate"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/review"
)

type reviewRequest struct {
	Board *solver.Grid[byte] `json:"board" letters:"game" side:"256" validate:"required,nostructlevel" want:"rows of M, E, B and 1-8, such as [\"EE\", \"EM\"]"`
	Moves []solver.Move      `json:"moves" validate:"-"`
}

func (q *reviewRequest) Check(r *validate.Rules) {
	if q.Board != nil {
		r.Moves(q.Moves, q.Board.Size())
	}
}

type reviewReply struct {
	Status     solver.Status     `json:"status"`
	BBBV       int               `json:"bbbv"`
	BBBVSolved int               `json:"bbbv_solved"`
	Openings   int               `json:"openings"`
	Islands    int               `json:"islands"`
	Difficulty solver.Difficulty `json:"difficulty,omitzero"`
	Moves      []reviewedMove    `json:"moves"`
}

type reviewedMove struct {
	Verdict review.Verdict `json:"verdict"`
	Risk    float64        `json:"risk"`
	Best    *render.Cell   `json:"best,omitzero"`
}

func reviewGame(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := endpoint.Parse[reviewRequest](x)
	if err != nil {
		return endpoint.Reply{}, err
	}
	// It keeps a position of its own beside the one that it asks for a hint.
	size := 2*endpoint.SearchedCellSize*q.Board.Size().Cells() + 2*render.MoveSize*len(q.Moves)
	result, err := endpoint.Search(x, size, func(ctx context.Context) (review.Result, error) { return review.Game(ctx, *q.Board, q.Moves) })
	if wrong, ok := errors.AsType[*review.CellError](err); ok {
		return endpoint.Reply{}, problem.Invalid(decode.Fault{Pointer: fmt.Sprint("/board/", wrong.Cell.Row, "/", wrong.Cell.Col), Detail: wrong.Error()})
	} else if err != nil {
		return endpoint.Reply{}, err
	}
	moves := make([]reviewedMove, len(result.Moves))
	for i, move := range result.Moves {
		if moves[i] = (reviewedMove{Verdict: move.Verdict, Risk: move.Risk}); move.Best != nil {
			moves[i].Best = new(render.CellOf(*move.Best))
		}
	}
	return endpoint.JSON(reviewReply{result.Status, result.BBBV, result.BBBVSolved, result.Openings, result.Islands, result.Difficulty, moves})
}
