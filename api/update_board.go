package api

import (
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

type updateRequest struct {
	Board         *solver.Grid[byte] `json:"board" letters:"game" side:"1000" validate:"required,nostructlevel" want:"rows of M, E, B, X and 1-8, such as [\"EE\", \"EM\"]"`
	wire.Play     `validate:"-"`
	Flags         []wire.Cell `json:"flags" validate:"-"`
	Mines         *int        `json:"mines" validate:"-"`
	wire.SentBack `validate:"-"`
}

func (q *updateRequest) Check(r *wire.Rules) {
	q.Play.Check(r)
	if q.Board != nil {
		q.CheckCells(r, q.Board.Size())
		r.Flags(q.Flags, *q.Board)
	}
}

func updateBoard(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := readUpdate(x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	game, opened, err := q.play()
	if err != nil {
		return endpoint.Reply{}, err
	}
	show := func() render.Scene { return gameScene(game, opened) }
	reply := endpoint.Reply{Body: render.Game(game, opened, ""), Show: show}
	if x.Body.IsText {
		reply.Body = render.Text(reply.Body.Size, func(out []byte) []byte {
			return judge.AppendUpdated(out, game.Board())
		})
	}
	return reply, nil
}

func readUpdate(body text.Body) (*updateRequest, error) {
	if !body.IsText {
		return wire.Parse[updateRequest](body)
	}
	found, err := judge.ReadUpdate(body.Bytes)
	if err != nil {
		return nil, err
	}
	click := solver.Move{Action: solver.Open, Cell: found.Click}
	return &updateRequest{Board: &found.Board, Play: wire.Play{Moves: []solver.Move{click}}}, nil
}

func (q *updateRequest) play() (game *solver.Game, opened int, err error) {
	game, err = solver.NewGame(*q.Board)
	if err != nil {
		return nil, 0, err
	}
	if q.Mines != nil && *q.Mines != game.Mines() {
		return nil, 0, wire.Faultf("/mines",
			"found %d, but the board has %d (M and X); correct the board, or leave mines out", *q.Mines, game.Mines())
	}
	for _, flag := range q.Flags {
		if err := game.RestoreFlag(flag.Point()); err != nil {
			return nil, 0, err
		}
	}
	opened, err = game.Play(q.List()...)
	return game, opened, err
}
