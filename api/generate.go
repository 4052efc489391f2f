package api

import (
	"fmt"
	"math/rand/v2"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/request"
	"github.com/minesweeper/minesweeper/api/internal/validate"
	"github.com/minesweeper/minesweeper/solver"
)

type generateRequest struct{ request.Deal }

func (q *generateRequest) Check(r *validate.Rules) {
	q.CheckWithin(r, solver.MaxSide)
	if field := q.SearchedFor(); field != "" && q.Click == nil {
		r.Missing("click", "the first click as [row, col], which "+field+" needs")
	}
}

func generateBoard(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := endpoint.Parse[generateRequest](x)
	if err != nil {
		return endpoint.Reply{}, err
	}
	options := q.Options(fmt.Sprintf("%016x", rand.Uint64()))
	board, err := request.DealBoard(x, options)
	if err != nil {
		return endpoint.Reply{}, err
	}
	game, err := solver.NewGame(board)
	if err != nil {
		return endpoint.Reply{}, err
	}
	opened, err := game.Play((&request.Play{Click: q.Click}).List()...)
	if err != nil {
		return endpoint.Reply{}, err
	}
	out, err := render.Game(x.Buffer, game, opened)
	if err != nil {
		return endpoint.Reply{}, err
	}
	out, err = jsontext.AppendQuote(append(out, `,"seed":`...), options.Seed)
	return endpoint.EndJSON(out), err
}
