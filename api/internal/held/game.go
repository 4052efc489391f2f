package held

import (
	"bytes"
	"time"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

const (
	// MaxSide is the most rows or columns of a held game, so that any can be analysed.
	MaxSide = solver.MaxSearchSide
	// MaxMoves is the most moves of a held game, so that its replay fits in one request.
	MaxMoves = 100_000
)

// game is a held game between the store and a reply.
type game struct {
	// Until the deal, Game has no mines and only keeps the flags.
	*solver.Game
	mines int
	// undealt says how to deal once a cell is opened, and is nil from then on.
	undealt *generate.Options
	// started and ended are zero until they happen.
	started, ended time.Time
	// moved is the time of the last moves. The clock never goes back before it, though the
	// clocks of two copies of the service may differ.
	moved time.Time
}

// dealer returns the board for options that have their click.
type dealer func(generate.Options) (solver.Grid[byte], error)

func newGame(options generate.Options) (*game, error) {
	blank, err := solver.NewGrid(options.Size, bytes.Repeat([]byte("E"), options.Size.Cells()))
	if err != nil {
		return nil, err
	}
	options.Click = nil
	g := &game{mines: options.Mines, undealt: &options}
	return g, g.setBoard(blank, nil)
}

func (g *game) setBoard(board solver.Grid[byte], flags []solver.Point) (err error) {
	g.Game, err = solver.NewGame(board)
	if err != nil {
		return err
	}
	for _, flag := range flags {
		if err := g.RestoreFlag(flag); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) isOver() bool { return g.Status() != solver.Playing }

// play makes moves on a game that has had version of them, and returns those that it
// took: none after the game is over. All are taken at one time, which it also returns.
// After an error the game is of no use.
func (g *game) play(moves []solver.Move, version int, deal dealer) (taken []solver.Move, now time.Time, err error) {
	for _, move := range moves {
		if !g.Size().Contains(move.Cell) {
			return nil, now, &solver.OutsideError{Cell: move.Cell, Size: g.Size()}
		}
	}
	now = g.now()
	for i, move := range moves {
		if g.isOver() {
			return moves[:i], now, nil
		}
		if version+i == MaxMoves {
			return nil, now, &TooManyMovesError{Version: version}
		}
		if g.undealt != nil && move.Action == solver.Open && g.At(move.Cell) != 'F' {
			if err := g.begin(move.Cell, deal); err != nil {
				return nil, now, err
			}
			now = g.started
		}
		if _, err := g.Play(move); err != nil {
			return nil, now, err
		}
		g.moved = now
		if g.isOver() {
			g.ended = now
		}
	}
	return moves, now, nil
}

// begin deals the mines around the first cell to be opened, and then starts the clock.
func (g *game) begin(click solver.Point, deal dealer) error {
	options := *g.undealt
	options.Click = &click
	board, err := deal(options)
	if err != nil {
		return err
	}
	g.undealt = nil
	g.started = g.now()
	return g.setBoard(board, g.Flags())
}

func (g *game) now() time.Time {
	if now := time.Now(); now.After(g.moved) {
		return now
	}
	return g.moved
}

// clock returns the game's time in milliseconds.
func (g *game) clock(now time.Time) int64 {
	if g.started.IsZero() {
		return 0
	}
	if !g.ended.IsZero() {
		now = g.ended
	}
	return max(now.UnixMilli()-g.started.UnixMilli(), 0)
}
