package store

import (
	"context"
	"errors"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
)

// A process remembers the games that it wrote last, so that most moves need no read. These
// bounds hold an expert game with all its flags, and keep the whole near 20 MiB.
const (
	rememberedGames    = 8192
	mostRememberedSize = 2 << 10
)

// recentGames is only a guess at what the database holds, since another copy of the service
// may have written since. Nothing is answered from it until the database has agreed.
type recentGames struct{ games *lru.Cache[string, Game] }

func newRecentGames() recentGames {
	games, _ := lru.New[string, Game](rememberedGames) // the size is valid
	return recentGames{games}
}

func (r recentGames) remember(id string, g Game) {
	if len(g.State) <= mostRememberedSize {
		g.State = slices.Clone(g.State) // the caller has it too
		r.games.Add(id, g)
	}
}

// take returns a game and forgets it.
func (r recentGames) take(id string) (Game, bool) {
	g, ok := r.games.Peek(id)
	r.games.Remove(id)
	return g, ok && !g.isExpired()
}

// tryRemembered plays on a game as this process last wrote it. It reports false if the
// game must be read after all.
func (u *update) tryRemembered(ctx context.Context, id string) (_ Game, isDone bool, err error) {
	last, ok := u.recent.take(id)
	if !ok {
		return Game{}, false, nil
	}
	g, isDone, err := u.playAndWrite(ctx, last)
	switch {
	case errors.Is(err, ErrUnavailable):
		return Game{}, false, err // it may have been written, so it must not be played again
	case err == nil && !isDone:
		return Game{}, false, nil
	case err == nil && g.Version != last.Version:
		return g, true, nil
	}
	// Play refused or changed nothing, so no write has checked that the game was current.
	read, readErr := u.Load(ctx, id)
	if readErr != nil || read.Version != last.Version || !read.Expires.Equal(last.Expires) {
		return Game{}, false, readErr
	}
	return g, isDone, err
}
