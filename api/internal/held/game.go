// Package held plays the games that the server holds, and shows of them only what
// a player may see.
package held

import (
	"bytes"
	"errors"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

// MaxSide is the most rows or columns of a held game, so that any can be analysed.
const MaxSide = solver.MaxSearchSide

// game is a held game between the store and a reply.
type game struct {
	// Until the deal, Game has no mines and only keeps the flags.
	*solver.Game
	mines int
	// undealt says how to deal once a cell is opened, and is nil from then on.
	undealt *generate.Options
	// started and ended are zero until they happen.
	started, ended time.Time
}

var errTooManyMoves = errors.New("too many moves")

// deal is a board, and the first click for which it was dealt.
type deal struct {
	click solver.Point
	board solver.Grid[byte]
}

// needsDeal is the error of moves that would open the first cell.
type needsDeal struct{ options generate.Options }

func (*needsDeal) Error() string { return "the board is not dealt" }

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
	for i := 0; i < len(flags) && err == nil; i++ {
		err = g.RestoreFlag(flags[i])
	}
	return err
}

// play makes moves on a game that has had version of them, and returns those that it
// took: none after the game is over. If they open the first cell and dealt is not
// for that cell, the error is a *needsDeal. After an error the game is of no use.
func (g *game) play(moves []solver.Move, version int, dealt *deal, now time.Time) (taken []solver.Move, err error) {
	for i, move := range moves {
		if g.Status() != solver.Playing {
			return moves[:i], nil
		}
		if version+i == decode.MaxMoves {
			return nil, errTooManyMoves
		}
		if g.undealt != nil && move.Action == solver.Open && g.At(move.Cell) != 'F' {
			if err := g.begin(move.Cell, dealt, now); err != nil {
				return nil, err
			}
		}
		if _, err := g.Play(move); err != nil {
			return nil, err
		}
		if g.Status() != solver.Playing {
			g.ended = now
		}
	}
	return moves, nil
}

func (g *game) begin(click solver.Point, dealt *deal, now time.Time) error {
	if dealt == nil || dealt.click != click {
		options := *g.undealt
		options.Click = &click
		return &needsDeal{options}
	}
	g.undealt, g.started = nil, now
	return g.setBoard(dealt.board, g.Flags())
}

// elapsed is never negative, though the clocks of two copies may differ.
func (g *game) elapsed(now time.Time) time.Duration {
	if g.started.IsZero() {
		return 0
	}
	if !g.ended.IsZero() {
		now = g.ended
	}
	return max(time.Duration(now.UnixMilli()-g.started.UnixMilli())*time.Millisecond, 0)
}
