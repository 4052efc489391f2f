// Package held plays the games that the server holds, and shows of them only what a
// player may see. It knows nothing of HTTP.
package held

import (
	"context"
	"crypto/rand"

	"github.com/minesweeper/minesweeper/api/store"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

// Games plays the games of a store for one caller. Its methods return the errors of the
// store and of its two functions as they are.
type Games struct {
	Store *store.Store
	// Deal deals a board, as [generate.Board] does.
	Deal func(context.Context, generate.Options) (solver.Grid[byte], error)
	// Reserve is told how much is in memory before each wait for the store, and may refuse.
	// The last call covers the view that is returned, and comes before anything is written.
	Reserve func(Extent) error
}

// Extent is how much of a game is in memory. It is zero until the game has been read.
type Extent struct {
	Size solver.Size
	// Moves counts those of the replay, if there is one.
	Flags, Moves int
}

// Start begins a game, and plays the click of options if there is one.
func (gs Games) Start(ctx context.Context, options generate.Options) (*View, error) {
	g, err := newGame(options)
	if err != nil {
		return nil, err
	}
	var moves []solver.Move
	if options.Click != nil {
		moves = []solver.Move{{Action: solver.Open, Cell: *options.Click}}
	}
	t := turn{Games: gs, ids: idsFrom(rand.Text())}
	first, err := t.take(ctx, g, store.Game{}, moves)
	if err != nil {
		return nil, err
	}
	stored, err := gs.Store.Create(ctx, t.ids.Owner, first)
	if err != nil {
		return nil, err
	}
	return t.viewAs(stored), nil
}

// Load returns a game. Like the other methods, it takes any of the game's three ids.
func (gs Games) Load(ctx context.Context, id string) (*View, error) {
	ids, err := gs.prepareToRead(id)
	if err != nil {
		return nil, err
	}
	stored, err := gs.Store.Load(ctx, ids.key())
	if err != nil {
		return nil, err
	}
	g, err := decodeGame(stored.State)
	if err != nil {
		return nil, err
	}
	t := turn{Games: gs, ids: ids}
	if err := t.show(ctx, g, stored, nil, g.now()); err != nil {
		return nil, err
	}
	return t.viewAs(stored), nil
}

// Play makes all of the moves or none, if the game has the given version or that is nil.
// It refuses them with [ErrMayNotPlay], a [*StaleError], a [*TooManyMovesError] or a
// [*solver.OutsideError].
func (gs Games) Play(ctx context.Context, id string, moves []solver.Move, version *int) (*View, error) {
	ids, err := gs.prepareToRead(id)
	if err != nil {
		return nil, err
	}
	if ids.Player == "" {
		return nil, gs.forbid(ctx, ids, ErrMayNotPlay)
	}
	t := turn{Games: gs, ids: ids}
	stored, err := gs.Store.Update(ctx, ids.key(), func(stored store.Game) (store.Change, error) {
		if version != nil && *version != stored.Version {
			return store.Change{}, &StaleError{Version: stored.Version, Asked: *version}
		}
		g, err := decodeGame(stored.State)
		if err != nil {
			return store.Change{}, err
		}
		return t.take(ctx, g, stored, moves)
	})
	if err != nil {
		return nil, err
	}
	return t.viewAs(stored), nil
}

// Delete removes a game, or returns [ErrMayNotDelete].
func (gs Games) Delete(ctx context.Context, id string) error {
	ids, err := gs.prepareToRead(id)
	if err != nil {
		return err
	}
	if ids.Owner == "" {
		return gs.forbid(ctx, ids, ErrMayNotDelete)
	}
	return gs.Store.Delete(ctx, ids.key())
}

func (gs Games) prepareToRead(id string) (IDs, error) {
	if !isID(id) {
		return IDs{}, store.ErrNotFound
	}
	return idsFrom(id), gs.Reserve(Extent{})
}

// forbid returns refusal if the game exists.
func (gs Games) forbid(ctx context.Context, ids IDs, refusal error) error {
	if _, err := gs.Store.Load(ctx, ids.key()); err != nil {
		return err
	}
	return refusal
}
