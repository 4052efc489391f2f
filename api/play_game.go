package api

import (
	"errors"
	"net/http"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/held"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/solver"
)

type playRequest struct {
	wire.Play `validate:"-"`
	Version   *int `json:"version" validate:"omitnil,min=0" want:"the version of the game's last reply"`
}

func playGame(x *endpoint.Exchange, games held.Games) (endpoint.Reply, error) {
	q, err := wire.Parse[playRequest](x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	view, err := games.Play(x.Context(), x.Param("id"), q.List(), q.Version)
	if err != nil {
		return endpoint.Reply{}, q.blame(err)
	}
	return heldGameReply(http.StatusOK, view), nil
}

// blame points at the fields that caused err, if it was the request's fault.
func (q *playRequest) blame(err error) error {
	if outside, ok := errors.AsType[*solver.OutsideError](err); ok {
		var rules wire.Rules
		q.CheckCells(&rules, outside.Size)
		return rules.Err()
	}
	if _, ok := errors.AsType[*held.TooManyMovesError](err); ok {
		return wire.Faultf(q.Pointer(), "%v", err)
	}
	return err
}
