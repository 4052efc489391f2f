package api

import (
	"context"
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

const maxMoves = 100_000

type updateRequest struct {
	Board *solver.Grid[byte] `json:"board" validate:"required,nostructlevel" want:"rows of M, E, B, X and 1-8, such as [\"EE\", \"EM\"]"`
	Click *decode.Cell       `json:"click" validate:"-"`
	Moves []solver.Move      `json:"moves" validate:"-"`
	Flags []decode.Cell      `json:"flags" validate:"-"`
}

var updateSchema = decode.NewSchema(solver.GameLetters, solver.MaxSide, []decode.Field[updateRequest]{
	{Name: "board", Read: func(r *decode.Reader, q *updateRequest) { q.Board = r.Board() }},
	{Name: "click", Read: func(r *decode.Reader, q *updateRequest) { q.Click = r.Cell() }},
	{Name: "moves", Read: func(r *decode.Reader, q *updateRequest) { q.Moves = r.Moves(maxMoves) }},
	{Name: "flags", Read: func(r *decode.Reader, q *updateRequest) { q.Flags = r.Cells() }},
})

func (q *updateRequest) checkRules(r *rules) {
	if q.Click == nil && q.Moves == nil {
		r.reportMissing("click", "a [row, col] pair such as [0, 0], or give moves")
	}
	if q.Click != nil && q.Moves != nil {
		r.reportf("moves", "the request has both click and moves; give one of them")
	}
	if q.Board == nil {
		return
	}
	size := q.Board.Size()
	r.checkClick(q.Click, size)
	r.checkFlags(q.Flags, *q.Board)
	for i := 0; i < len(q.Moves) && !r.full(); i++ {
		if cell := q.Moves[i].Cell; !size.Contains(cell) {
			r.reportOutside(fmt.Sprint("moves/", i, "/cell"), cell, size)
		}
	}
}

func updateBoard(_ context.Context, x *exchange) (reply, error) {
	request, err := readUpdate(x)
	if err != nil {
		return reply{}, err
	}
	game, opened, err := play(*request.Board, request.Flags, request.Moves)
	if err != nil {
		return reply{}, err
	}
	if !x.isJSON {
		out, err := x.replyBuffer(render.GridSize(game.Size(), render.MatrixCellSize))
		if err != nil {
			return reply{}, err
		}
		return reply{textType, judge.AppendUpdated(out, game.Board())}, nil
	}
	out, err := renderGame(x, game, opened)
	if err != nil {
		return reply{}, err
	}
	return endJSON(out), nil
}

// readUpdate returns the request with its click, if any, as its one move.
func readUpdate(x *exchange) (*updateRequest, error) {
	if !x.isJSON {
		found, err := judge.ReadUpdate(x.body)
		return &updateRequest{Board: &found.Board, Moves: clickMove(found.Click)}, err
	}
	request, err := parse(x.body, updateSchema)
	if err == nil && request.Click != nil {
		request.Moves = clickMove(request.Click.Point())
	}
	return request, err
}

func clickMove(cell solver.Point) []solver.Move {
	return []solver.Move{{Action: solver.Open, Cell: cell}}
}

func play(board solver.Grid[byte], flags []decode.Cell, moves []solver.Move) (game *solver.Game, opened int, err error) {
	if game, err = solver.NewGame(board); err != nil {
		return nil, 0, err
	}
	for _, flag := range flags {
		if err := game.RestoreFlag(flag.Point()); err != nil {
			return nil, 0, err
		}
	}
	opened, err = game.Play(moves...)
	return game, opened, err
}

// renderGame returns the fields of a game as an object that is still open.
func renderGame(x *exchange, game *solver.Game, opened int) ([]byte, error) {
	flags := game.Flags()
	out, err := x.replyBuffer(render.PointsSize(flags) + render.GridSize(game.Size(), render.MatrixCellSize))
	if err != nil {
		return nil, err
	}
	out = appendProgress(out, game.Status(), opened)
	out = render.AppendInt(out, `,"mines":`, game.Mines())
	out = render.AppendPoints(append(out, `,"flags":`...), flags)
	return render.AppendMatrix(append(out, `,"board":`...), game.Board()), nil
}
