package api

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/held"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/store"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

// inMemoryBytes is half of what the games of a handler without a store may take, since
// games in play may grow to twice a store's limit.
const inMemoryBytes = 32 << 20

// gameStore is a handler's store. One in memory is opened when it is first needed.
type gameStore struct {
	open   func() *store.Store
	opened atomic.Pointer[store.Store]
}

func newGameStore(config Config) *gameStore {
	s := new(gameStore)
	s.opened.Store(config.Store)
	s.open = sync.OnceValue(func() *store.Store {
		if config.Store == nil {
			s.opened.Store(store.Open(store.InMemory, store.Options{MaxBytes: inMemoryBytes, Logger: config.Logger}))
		}
		return s.opened.Load()
	})
	return s
}

func (s *gameStore) size() int64 {
	if opened := s.opened.Load(); opened != nil {
		return opened.Size()
	}
	return 0
}

// gameFunc answers a request under /games.
type gameFunc func(x *endpoint.Exchange, games held.Games) (endpoint.Reply, error)

// withGames hands a route the games of a store, whose work is charged to its request.
func withGames(games *gameStore, answer gameFunc) endpoint.Func {
	return func(x *endpoint.Exchange) (endpoint.Reply, error) {
		x.Header().Set("Cache-Control", "no-store")
		return answer(x, held.Games{
			Store: games.open(),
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
	PlayerID     string        `json:"player_id,omitzero"`
	WatchID      string        `json:"watch_id,omitzero"`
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
		Status:       view.Status,
		Version:      view.Version,
		Mines:        view.Mines,
		Flags:        render.Cells(view.Flags),
		Board:        solver.Lines(view.Board),
		Milliseconds: view.Milliseconds,
		ExpiresAt:    view.Expires.UTC().Format(time.RFC3339),
	}
	switch ids := view.IDs; {
	case ids.Owner != "":
		game.ID, game.PlayerID, game.WatchID = ids.Owner, ids.Player, ids.Watch
	case ids.Player != "":
		game.ID, game.WatchID = ids.Player, ids.Watch
	default:
		game.ID = ids.Watch
	}
	if view.Replay != nil {
		game.Replay = replayOf(view.Replay)
	}
	show := func() render.Scene { return render.Letters(view.Board, view.Flags, game.facts()...) }
	return endpoint.Reply{Status: status, Body: render.JSON(game), Show: show, IsPaidFor: true}
}

func replayOf(played *held.Replay) *replay {
	moves := make([]render.Move, len(played.Moves))
	for i, move := range played.Moves {
		moves[i] = render.MoveOf(move.Move)
		if move.Milliseconds != store.NoTime {
			moves[i].Milliseconds = &played.Moves[i].Milliseconds
		}
	}
	return &replay{Board: solver.Lines(played.Board), Moves: moves}
}

func (g heldGame) facts() []string {
	clock := time.Duration(g.Milliseconds) * time.Millisecond
	facts := []string{
		fmt.Sprintf("%s, %s, version %d, clock %v", g.Status, minesFact(g.Mines, len(g.Flags)), g.Version, clock),
		"id " + g.ID,
	}
	if g.PlayerID != "" {
		facts = append(facts, "player_id "+g.PlayerID)
	}
	if g.WatchID != "" {
		facts = append(facts, "watch_id "+g.WatchID)
	}
	return append(facts, "expires at "+g.ExpiresAt)
}
