package api

import (
	"errors"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/held"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/api/store"
	"github.com/minesweeper/minesweeper/solver"
)

// withProblems words the errors that several routes share.
func withProblems(answer endpoint.Func) endpoint.Func {
	return func(x *endpoint.Exchange) (endpoint.Reply, error) {
		reply, err := answer(x)
		if err != nil {
			return reply, problemOf(err, x.Body)
		}
		return reply, nil
	}
}

// problemOf returns the problem for an error of the solver, the text formats or the held
// games. Any other error passes through.
func problemOf(err error, body text.Body) error {
	if _, ok := errors.AsType[*judge.Error](err); ok {
		return endpoint.Problemf(endpoint.MalformedBody, "%v%s", err, text.LikelySlip(body.Bytes, true))
	}
	if _, ok := errors.AsType[*held.StaleError](err); ok {
		return endpoint.Problemf(endpoint.StaleVersion, "%v; get it again to see which moves it has", err)
	}
	switch {
	case errors.Is(err, solver.ErrImpossible):
		return endpoint.Problemf(endpoint.ImpossiblePosition, "%v", err)
	case errors.Is(err, solver.ErrTooComplex):
		return endpoint.Problemf(endpoint.TooComplex, "too many of the numbers depend on each other to count the "+
			"layouts within the work budget; open more cells, or send a smaller position")
	case errors.Is(err, store.ErrNotFound):
		return endpoint.Problemf(endpoint.GameNotFound,
			"there is no game with this id; it may have expired or been deleted")
	case errors.Is(err, held.ErrMayNotPlay), errors.Is(err, held.ErrMayNotDelete):
		return endpoint.Problemf(endpoint.Forbidden, "%v", err)
	case errors.Is(err, store.ErrFull):
		return endpoint.Problemf(endpoint.StoreFull,
			"the store has no room for this until other games expire or are deleted; nothing was changed")
	case errors.Is(err, store.ErrUnavailable):
		p := endpoint.Problemf(endpoint.StoreUnavailable, "held games are out of service for now; try again in a "+
			"second, and send a move with its version so that it cannot count twice")
		p.Cause = err
		return p
	default:
		return err
	}
}
