package api

import (
	"errors"
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/review"
)

type reviewRequest struct {
	Board *solver.Grid[byte] `json:"board" letters:"game" legend:"M (hidden mine), E (hidden safe), B (open blank) or 1-8 (open number)" side:"256" validate:"required,nostructlevel" want:"rows of M, E, B and 1-8, such as [\"EE\", \"EM\"]"`
	Moves []solver.Move      `json:"moves" validate:"-"`
}

func (q *reviewRequest) Check(r *wire.Rules) {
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
	q, err := wire.Parse[reviewRequest](x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	err = x.Charge(gate.ReviewedCell.Times(q.Board.Size().Cells()), gate.ListedMove.Times(len(q.Moves)))
	if err != nil {
		return endpoint.Reply{}, err
	}
	result, err := review.Game(x.Context(), *q.Board, q.Moves)
	if wrong, ok := errors.AsType[*review.CellError](err); ok {
		return endpoint.Reply{}, wire.Faultf(fmt.Sprint("/board/", wrong.Cell.Row, "/", wrong.Cell.Col), "%v", err)
	}
	if err != nil {
		return endpoint.Reply{}, err
	}
	return endpoint.Reply{Body: render.JSON(reviewReplyOf(result))}, nil
}

func reviewReplyOf(result review.Result) reviewReply {
	reply := reviewReply{
		Status:     result.Status,
		BBBV:       result.BBBV,
		BBBVSolved: result.BBBVSolved,
		Openings:   result.Openings,
		Islands:    result.Islands,
		Difficulty: result.Difficulty,
		Moves:      make([]reviewedMove, len(result.Moves)),
	}
	for i, move := range result.Moves {
		reply.Moves[i] = reviewedMove{Verdict: move.Verdict, Risk: move.Risk}
		if move.Best != nil {
			reply.Moves[i].Best = new(render.CellOf(*move.Best))
		}
	}
	return reply
}
