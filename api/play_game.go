package api

import (
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/held"
	"github.com/minesweeper/minesweeper/api/internal/request"
)

type playRequest struct {
	request.Play `validate:"-"`
	Version      *int `json:"version" validate:"omitnil,min=0" want:"the version of the game's last reply"`
}

func playGame(games *held.Games) endpoint.Func {
	return func(x *endpoint.Exchange) (endpoint.Reply, error) {
		q, err := endpoint.Parse[playRequest](x)
		if err != nil {
			return endpoint.Reply{}, err
		}
		view, err := games.Play(x, x.Param("id"), &q.Play, q.Version)
		if err != nil {
			return endpoint.Reply{}, err
		}
		return endpoint.JSON(view)
	}
}
