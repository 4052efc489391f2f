package held

import (
	"time"

	"github.com/minesweeper/minesweeper/api/store"
	"github.com/minesweeper/minesweeper/solver"
)

// View is a game as its player sees it.
type View struct {
	IDs    IDs
	Status solver.Status
	// Version is the number of moves that the game has taken.
	Version int
	Mines   int
	Flags   []solver.Point
	// Board is as [solver.Game.View] gives it.
	Board solver.Grid[byte]
	// Milliseconds is the time from the first opened cell until now or the game's end.
	Milliseconds int64
	Expires      time.Time
	// Replay has the mines, so it is only for the owner of a game that is over.
	Replay *Replay
}

// Replay is a game's layout and all its moves.
type Replay struct {
	Board solver.Grid[byte]
	Moves []store.TimedMove
}
