package api

import (
	"crypto/rand"
	"net/http"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/held"
	"github.com/minesweeper/minesweeper/api/internal/wire"
)

type startRequest struct{ wire.Deal }

func (q *startRequest) Check(r *wire.Rules) {
	q.CheckWithin(r, held.MaxSide)
	if q.Click == nil && r.Err() == nil {
		q.CheckRoomForAnyClick(r)
	}
}

func startGame(x *endpoint.Exchange, games held.Games) (endpoint.Reply, error) {
	q, err := wire.Parse[startRequest](x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	view, err := games.Start(x.Context(), q.Options(rand.Text()))
	if err != nil {
		return endpoint.Reply{}, err
	}
	x.SetLocation(view.IDs.Owner)
	return heldGameReply(http.StatusCreated, view), nil
}
