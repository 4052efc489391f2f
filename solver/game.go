package solver

import (
	"bytes"

	"github.com/minesweeper/minesweeper/solver/internal/frame"
)

// Status is the state of a game. Flags play no part in it.
type Status string

// The states of a game.
const (
	Playing Status = "playing"
	Won     Status = "won"  // every safe cell is open, and no mine
	Lost    Status = "lost" // a mine is open
)

// Game is a board in play. It is not safe for concurrent use. The zero Game has
// no cells; make one with [NewGame].
type Game struct {
	frame      frame.Frame
	cells      []byte
	runs       []int32   // the flood's stack, kept between moves
	firstRuns  [32]int32 // backs it until it outgrows them
	mines      int
	flags      int
	hiddenSafe int
	lost       bool
}

// NewGame starts from a copy of board, which is written in [GameLetters]. Open
// cells are taken as given, even where real play could not have reached them.
func NewGame(board Grid[byte]) (*Game, error) { return newGame(board, GameLetters, gameToCell) }

func newGame(board Grid[byte], alphabet *Alphabet, toCell *byteMap) (*Game, error) {
	if err := board.size.Check(MaxSide); err != nil {
		return nil, err
	}
	g := &Game{frame: frame.New(board.size.Rows, board.size.Cols)}
	g.runs = g.firstRuns[:0]
	g.cells = bytes.Repeat([]byte{borderCell}, g.frame.Len())
	for r := range board.size.Rows {
		written := toCell.translate(frame.Row(&g.frame, g.cells, r), board.Row(r))
		if written&(invalidBit*frame.Ones) != 0 {
			return nil, alphabet.Check(board)
		}
	}
	g.countMines()
	return g, nil
}

// Size returns the extent of the board.
func (g *Game) Size() Size { return Size{g.frame.Rows, g.frame.Cols} }

// Mines returns the number of mines, open ones included.
func (g *Game) Mines() int { return g.mines }

// Status returns the state of the game.
func (g *Game) Status() Status {
	switch {
	case g.lost:
		return Lost
	case g.hiddenSafe == 0:
		return Won
	default:
		return Playing
	}
}

// Flags returns the flagged cells in row-major order.
func (g *Game) Flags() []Point {
	flags := make([]Point, 0, g.flags)
	for i := g.frame.First(); len(flags) < g.flags; i++ {
		if g.cells[i]&flagBit != 0 {
			row, col := g.frame.RowCol(i)
			flags = append(flags, Point{row, col})
		}
	}
	return flags
}

// At returns what the player sees in one cell, as [Game.FlaggedView] has it. Like
// indexing a slice, it panics if p is out of range.
func (g *Game) At(p Point) byte {
	if !g.Size().Contains(p) {
		panic(&OutsideError{Cell: p, Size: g.Size()})
	}
	return cellToFlaggedView[g.cells[g.frame.Index(p.Row, p.Col)]]
}

// Board returns the whole board in [GameLetters], hidden mines included.
func (g *Game) Board() Grid[byte] { return g.letters(cellToGame) }

// Layout returns the board as it was dealt: 'M' for a mine and 'E' for any other cell.
func (g *Game) Layout() Grid[byte] { return g.letters(cellToLayout) }

// View returns what the player sees, without flags: '.' for a hidden cell, '0'
// to '8' for an open one and 'X' for an open mine. See also [Game.FlaggedView].
func (g *Game) View() Grid[byte] { return g.letters(cellToView) }

// FlaggedView is [Game.View] with 'F' for each flag. Give a solver this one if the game
// has flags, so that its advice takes a wrong flag away before it opens that cell.
func (g *Game) FlaggedView() Grid[byte] { return g.letters(cellToFlaggedView) }

func (g *Game) letters(toLetter *byteMap) Grid[byte] {
	grid := blankGrid[byte](g.Size())
	for r := range g.frame.Rows {
		toLetter.translate(grid.Row(r), frame.Row(&g.frame, g.cells, r))
	}
	return grid
}
