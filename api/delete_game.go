package api

import (
	"net/http"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/held"
)

func deleteGame(x *endpoint.Exchange, games held.Games) (endpoint.Reply, error) {
	err := games.Delete(x.Context(), x.Param("id"))
	return endpoint.Reply{Status: http.StatusNoContent}, err
}
