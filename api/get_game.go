package api

import (
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/held"
)

func getGame(games *held.Games) endpoint.Func {
	return func(x *endpoint.Exchange) (endpoint.Reply, error) {
		view, err := games.Load(x, x.Param("id"))
		if err != nil {
			return endpoint.Reply{}, err
		}
		return endpoint.JSON(view)
	}
}
