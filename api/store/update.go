package store

import (
	"context"
	"fmt"
	"math"
	"runtime/debug"
	"time"
)

// A process whose moves take longer to play would lose every race against one whose moves
// keep coming. So after a few losses it claims the game, and the others wait for its write.
// A claim is not a lock: it is the time at which it lapses, in the game's row.
const (
	lossesBeforeClaim = 2
	claimTime         = time.Second
	claimPause        = 2 * time.Millisecond
	setClaim          = `UPDATE minesweeper_games SET claim_ms = $3 WHERE id = $1 AND claim_ms = $2`
)

// Update hands a game to play, and stores the change that it returns unless that has no
// moves. An error of play is returned as it is. No lock of the database is held while play
// runs, so if it turns out that another process has written the game, play is called again.
func (s *Store) Update(ctx context.Context, id string, play func(Game) (Change, error)) (Game, error) {
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	endTurn, err := s.turns.take(waiting, id)
	if err != nil {
		return Game{}, err
	}
	defer endTurn()

	u := update{Store: s, play: play}
	g, isDone, err := u.tryRemembered(ctx, id)
	for !isDone && err == nil {
		if waiting.Err() != nil {
			return Game{}, unavailable(waiting.Err())
		}
		g, isDone, err = u.try(ctx, id)
	}
	if err != nil {
		return Game{}, err
	}
	s.recent.remember(id, g)
	return g, nil
}

// update is one call of [Store.Update].
type update struct {
	*Store
	play   func(Game) (Change, error)
	losses int
	claim  int64 // its own, or 0
}

// try reads a game and plays on it. It reports false if the game must be read again.
func (u *update) try(ctx context.Context, id string) (_ Game, isDone bool, err error) {
	read, err := u.Load(ctx, id)
	if err != nil {
		return Game{}, false, err
	}
	isOurs := u.claim != 0 && read.claim == u.claim
	switch {
	case !isOurs && read.isClaimed():
		time.Sleep(claimPause)
		return Game{}, false, nil
	case !isOurs && u.losses >= lossesBeforeClaim:
		return Game{}, false, u.claimGame(ctx, read)
	}
	g, isDone, err := u.playAndWrite(ctx, read)
	if isOurs && (err != nil || g.Version == read.Version) {
		// Nothing was written. If this fails too, the claim lapses by itself.
		_, _ = u.write(ctx, write{first: setClaim, args: []any{read.id, u.claim, 0}})
	}
	if !isDone {
		u.losses++
	}
	return g, isDone, err
}

// isClaimed passes over a claim from a clock that is far ahead.
func (g Game) isClaimed() bool {
	left := time.Until(time.UnixMilli(g.claim))
	return left > 0 && left < 2*claimTime
}

func (u *update) claimGame(ctx context.Context, read Game) error {
	until := time.Now().Add(claimTime).UnixMilli()
	isDone, err := u.write(ctx, write{first: setClaim, args: []any{read.id, read.claim, until}})
	if isDone {
		u.claim = until
	}
	return err
}

func (u *update) playAndWrite(ctx context.Context, read Game) (_ Game, isDone bool, err error) {
	next, err := playSafely(u.play, read)
	if err != nil {
		return Game{}, false, err
	}
	if len(next.Moves) == 0 {
		return read, true, nil
	}
	g, spilled := read.after(next, u.options.TTL)
	w := write{first: updateGame, args: append(g.columns(), read.Version, read.Expires.UnixMilli(), read.claim)}
	// Games in play may take the store to twice the size at which new ones are refused.
	limit := 2 * min(u.options.MaxBytes, math.MaxInt64/2)
	isDone, err = u.grow(ctx, spilled.addTo(w), g.size-read.size, limit)
	if !isDone {
		return Game{}, false, err
	}
	return g, true, nil
}

// playSafely turns a panic in play into an error.
func playSafely(play func(Game) (Change, error), g Game) (next Change, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = unavailable(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	return play(g)
}
