package held

import (
	"context"
	"time"

	"github.com/minesweeper/minesweeper/api/store"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

// turn is one call's work on a game. It is taken again if another copy of the service
// writes the game first.
type turn struct {
	Games
	ids  IDs
	view View

	// The last deal is kept, since it may have been slow.
	dealtFor *solver.Point
	dealt    solver.Grid[byte]
}

// take plays moves on g, which is stored decoded, and returns the change to write.
func (t *turn) take(ctx context.Context, g *game, stored store.Game, moves []solver.Move) (store.Change, error) {
	deal := func(options generate.Options) (solver.Grid[byte], error) { return t.deal(ctx, options) }
	taken, now, err := g.play(moves, stored.Version, deal)
	if err != nil {
		return store.Change{}, err
	}
	if err := t.show(ctx, g, stored, taken, now); err != nil {
		return store.Change{}, err
	}
	state, err := g.encode()
	return store.Change{State: state, Moves: taken, Milliseconds: t.view.Milliseconds, Alias: t.ids.Watch}, err
}

func (t *turn) deal(ctx context.Context, options generate.Options) (solver.Grid[byte], error) {
	if t.dealtFor != nil && *t.dealtFor == *options.Click {
		return t.dealt, nil
	}
	board, err := t.Deal(ctx, options)
	if err != nil {
		return board, err
	}
	t.dealtFor, t.dealt = options.Click, board
	return board, nil
}

// show prepares the view of g, which has taken moves since it was stored. It does all
// that can fail, so that nothing does once the moves are written.
func (t *turn) show(ctx context.Context, g *game, stored store.Game, taken []solver.Move, now time.Time) error {
	flags := g.Flags()
	extent := Extent{Size: g.Size(), Flags: len(flags)}
	hasReplay := g.isOver() && t.ids.Owner != ""
	if hasReplay {
		extent.Moves = stored.Version + len(taken)
	}
	if err := t.Reserve(extent); err != nil {
		return err
	}
	t.view = View{
		IDs:          t.ids,
		Status:       g.Status(),
		Mines:        g.mines,
		Flags:        flags,
		Board:        g.View(),
		Milliseconds: g.clock(now),
	}
	// A game of version 1 has no alias. Its weaker ids must work before anyone is told them.
	if stored.State != nil && stored.Alias == "" {
		if err := t.Store.SetAlias(ctx, stored, t.ids.Watch); err != nil {
			return err
		}
	}
	if !hasReplay {
		return nil
	}
	moves, err := t.Store.TimedMoves(ctx, stored)
	if err != nil {
		return err
	}
	for _, move := range taken {
		moves = append(moves, store.TimedMove{Move: move, Milliseconds: t.view.Milliseconds})
	}
	t.view.Replay = &Replay{Board: g.Layout(), Moves: moves}
	return nil
}

// viewAs completes the view with what the store decides.
func (t *turn) viewAs(stored store.Game) *View {
	t.view.Version = stored.Version
	t.view.Expires = stored.Expires
	return &t.view
}
