package held

import (
	"context"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/store"
	"github.com/minesweeper/minesweeper/solver"
)

// viewedCellSize bounds what a cell takes on its way into a reply, with a flag on it.
const viewedCellSize = 64

// View is a game as its player sees it.
type View struct {
	ID           string        `json:"id"`
	Status       solver.Status `json:"status"`
	Version      int           `json:"version"`
	Mines        int           `json:"mines"`
	Flags        []render.Cell `json:"flags"`
	Board        []string      `json:"board"`
	Milliseconds int64         `json:"milliseconds"`
	ExpiresAt    string        `json:"expires_at"`
	Replay       *replay       `json:"replay,omitzero"`
}

// replay has the mines, so only a game that is over shows it.
type replay struct {
	Board []string      `json:"board"`
	Moves []render.Move `json:"moves"`
}

func (gs *Games) view(x *endpoint.Exchange, id string, g *game, stored store.Game, now time.Time) (*View, error) {
	if err := x.Reserve(viewedCellSize * g.Size().Cells()); err != nil {
		return nil, err
	}
	view := &View{
		ID: id, Status: g.Status(), Version: stored.Version, Mines: g.mines, Flags: render.Cells(g.Flags()), Board: solver.Lines(g.View()),
		Milliseconds: g.elapsed(now).Milliseconds(), ExpiresAt: stored.Expires.UTC().Format(time.RFC3339),
	}
	if view.Status == solver.Playing {
		return view, nil
	}
	if err := x.Reserve(render.MoveSize * stored.Version); err != nil {
		return nil, err
	}
	moves, err := call(x, id, func(ctx context.Context) ([]solver.Move, error) { return gs.store().Moves(ctx, id, stored) })
	view.Replay = &replay{solver.Lines(g.Layout()), render.Moves(moves)}
	return view, err
}
