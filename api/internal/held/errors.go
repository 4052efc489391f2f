package held

import (
	"errors"
	"fmt"
)

// The errors of an id that is too weak for what was asked.
var (
	ErrMayNotPlay   = errors.New("this is the game's watch_id, which can only read it; play with its player_id")
	ErrMayNotDelete = errors.New("only the id that started the game can delete it, not its player_id or watch_id")
)

// StaleError reports moves that were meant for another version of the game.
type StaleError struct{ Version, Asked int }

func (e *StaleError) Error() string {
	return fmt.Sprintf("the game is at version %d, not %d", e.Version, e.Asked)
}

// TooManyMovesError reports moves that would take a game past [MaxMoves].
type TooManyMovesError struct{ Version int }

func (e *TooManyMovesError) Error() string {
	return fmt.Sprintf("a game takes at most %d moves, and this one has had %d", MaxMoves, e.Version)
}
