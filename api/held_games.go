package api

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/held"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/store"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

// inMemoryBytes is what the games of a handler without a store may take.
const inMemoryBytes = 64 << 20

// storeOf returns the handler's store. One in memory is opened when it is first needed.
func storeOf(config Config) func() *store.Store {
	return sync.OnceValue(func() *store.Store {
		if config.Store != nil {
			return config.Store
		}
		return store.Open(store.InMemory, store.Options{MaxBytes: inMemoryBytes})
	})
}

// gameFunc answers a request under /games.
type gameFunc func(x *endpoint.Exchange, games held.Games) (endpoint.Reply, error)

// withGames hands a route the games of a store, whose work is charged to its request.
func withGames(games func() *store.Store, answer gameFunc) endpoint.Func {
	return func(x *endpoint.Exchange) (endpoint.Reply, error) {
		x.Header().Set("Cache-Control", "no-store")
		return answer(x, held.Games{
			Store: games(),
			Deal: func(ctx context.Context, options generate.Options) (solver.Grid[byte], error) {
				return deal(ctx, x, options)
			},
			Reserve: func(extent held.Extent) error {
				return x.Charge(
					gate.StoreCall,
					gate.HeldCell.Times(extent.Size.Cells()),
					gate.HeldFlag.Times(extent.Flags),
					gate.ListedMove.Times(extent.Moves),
					x.FormatCost(extent.Size),
				)
			},
		})
	}
}

type heldGame struct {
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

type replay struct {
	Board []string      `json:"board"`
	Moves []render.Move `json:"moves"`
}

func heldGameReply(status int, view *held.View) endpoint.Reply {
	game := heldGame{
		ID:           view.ID,
		Status:       view.Status,
		Version:      view.Version,
		Mines:        view.Mines,
		Flags:        render.Cells(view.Flags),
		Board:        solver.Lines(view.Board),
		Milliseconds: view.Milliseconds,
		ExpiresAt:    view.Expires.UTC().Format(time.RFC3339),
	}
	if view.Replay != nil {
		game.Replay = &replay{Board: solver.Lines(view.Replay.Board), Moves: render.Moves(view.Replay.Moves)}
	}
	show := func() render.Scene { return render.Letters(view.Board, view.Flags, game.facts()...) }
	return endpoint.Reply{Status: status, Body: render.JSON(game), Show: show, IsPaidFor: true}
}

func (g heldGame) facts() []string {
	clock := time.Duration(g.Milliseconds) * time.Millisecond
	return []string{
		fmt.Sprintf("%s, %s, version %d, clock %v", g.Status, minesFact(g.Mines, len(g.Flags)), g.Version, clock),
		"id " + g.ID,
		"expires at " + g.ExpiresAt,
	}
}
