package api

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/solver"
)

type generateRequest struct{ wire.Deal }

func (q *generateRequest) Check(r *wire.Rules) {
	q.CheckWithin(r, solver.MaxSide)
	if field := q.SearchedFor(); field != "" && q.Click == nil {
		r.Missing("click", "the first click as [row, col], which "+field+" needs")
	}
}

func generateBoard(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := wire.Parse[generateRequest](x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	options := q.Options(fmt.Sprintf("%016x", rand.Uint64()))
	board, err := deal(x.Context(), x, options)
	if err != nil {
		return endpoint.Reply{}, err
	}
	game, err := solver.NewGame(board)
	if err != nil {
		return endpoint.Reply{}, err
	}
	first := wire.Play{Click: q.Click}
	opened, err := game.Play(first.List()...)
	if err != nil {
		return endpoint.Reply{}, err
	}
	show := func() render.Scene {
		scene := gameScene(game, opened)
		scene.Facts = append(scene.Facts, "seed "+strconv.Quote(options.Seed))
		return scene
	}
	return endpoint.Reply{Body: render.Game(game, opened, options.Seed), Show: show}, nil
}
