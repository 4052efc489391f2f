package api

import (
	"net/http"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/held"
)

func getGame(x *endpoint.Exchange, games held.Games) (endpoint.Reply, error) {
	view, err := games.Load(x.Context(), x.Param("id"))
	if err != nil {
		return endpoint.Reply{}, err
	}
	return heldGameReply(http.StatusOK, view), nil
}
