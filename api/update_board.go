package api

import (
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/problem"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/request"
	"github.com/minesweeper/minesweeper/api/internal/validate"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

type updateRequest struct {
	Board            *solver.Grid[byte] `json:"board" letters:"game" side:"1000" validate:"required,nostructlevel" want:"rows of M, E, B, X and 1-8, such as [\"EE\", \"EM\"]"`
	request.Play     `validate:"-"`
	Flags            []decode.Cell `json:"flags" validate:"-"`
	Mines            *int          `json:"mines" validate:"-"`
	request.SentBack `validate:"-"`
}

func (q *updateRequest) Check(r *validate.Rules) {
	if q.Play.Check(r); q.Board != nil {
		q.CheckCells(r, q.Board.Size())
		r.Flags(q.Flags, *q.Board)
	}
}

func updateBoard(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := readUpdate(x)
	if err != nil {
		return endpoint.Reply{}, err
	}
	game, opened, err := q.play()
	if err != nil {
		return endpoint.Reply{}, err
	}
	if _, isText := x.Text(); isText {
		out, err := x.Buffer(render.GridSize(game.Size(), render.MatrixCellSize))
		if err != nil {
			return endpoint.Reply{}, err
		}
		return endpoint.Bytes(endpoint.TextType, judge.AppendUpdated(out, game.Board())), nil
	}
	out, err := render.Game(x.Buffer, game, opened)
	return endpoint.EndJSON(out), err
}

func readUpdate(x *endpoint.Exchange) (*updateRequest, error) {
	if body, isText := x.Text(); isText {
		found, err := judge.ReadUpdate(body)
		return &updateRequest{Board: &found.Board, Play: request.Play{Moves: []solver.Move{{Action: solver.Open, Cell: found.Click}}}}, err
	}
	return endpoint.Parse[updateRequest](x)
}

func (q *updateRequest) play() (game *solver.Game, opened int, err error) {
	if game, err = solver.NewGame(*q.Board); err != nil {
		return nil, 0, err
	}
	if q.Mines != nil && *q.Mines != game.Mines() {
		return nil, 0, problem.Invalid(decode.Fault{Pointer: "/mines",
			Detail: fmt.Sprintf("found %d, but the board has %d (M and X); correct the board, or leave mines out", *q.Mines, game.Mines())})
	}
	for _, flag := range q.Flags {
		if err := game.RestoreFlag(flag.Point()); err != nil {
			return nil, 0, err
		}
	}
	opened, err = game.Play(q.List()...)
	return game, opened, err
}
