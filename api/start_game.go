package api

import (
	"crypto/rand"
	"net/http"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/held"
	"github.com/minesweeper/minesweeper/api/internal/request"
	"github.com/minesweeper/minesweeper/api/internal/validate"
)

type startRequest struct{ request.Deal }

func (q *startRequest) Check(r *validate.Rules) {
	if q.CheckWithin(r, held.MaxSide); q.Click == nil && len(r.Faults()) == 0 {
		q.CheckRoomForAnyClick(r)
	}
}

func startGame(games *held.Games) endpoint.Func {
	return func(x *endpoint.Exchange) (endpoint.Reply, error) {
		q, err := endpoint.Parse[startRequest](x)
		if err != nil {
			return endpoint.Reply{}, err
		}
		view, err := games.Start(x, q.Options(rand.Text()))
		if err != nil {
			return endpoint.Reply{}, err
		}
		x.SetLocation(view.ID)
		reply, err := endpoint.JSON(view)
		reply.Status = http.StatusCreated
		return reply, err
	}
}
