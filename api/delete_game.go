package api

import (
	"net/http"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/held"
)

func deleteGame(games *held.Games) endpoint.Func {
	return func(x *endpoint.Exchange) (endpoint.Reply, error) {
		return endpoint.Reply{Status: http.StatusNoContent}, games.Delete(x, x.Param("id"))
	}
}
