package brute

import (
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
)

// Clue says how many of some cells are mines. A set of cells has a bit for each, in
// row-major order, so a board has at most 64.
type Clue struct {
	Cells uint64
	Mines int
}

// Clues returns the clue of each cell of a view, which is empty unless it is a number,
// and then the total.
func Clues(view solver.Grid[byte], mines int) []Clue {
	letters := view.Cells()
	clues := append(make([]Clue, len(letters)), Clue{Mines: mines})
	for cell, letter := range letters {
		if letter >= '0' && letter <= '8' {
			clues[cell].Mines = int(letter - '0')
			continue
		}
		alone := make([]bool, len(letters))
		alone[cell] = true
		for i := range clues {
			isTotal := i == len(letters)
			if isTotal || letters[i] >= '0' && letters[i] <= '8' && Number(view.Size(), alone, i) == 1 {
				clues[i].Cells |= 1 << cell
			}
		}
	}
	return clues
}

// Known is the cells that are settled.
type Known struct{ Safe, Mines uint64 }

// Has reports whether all that other knows is known.
func (k Known) Has(other Known) bool { return other.Safe&^k.Safe == 0 && other.Mines&^k.Mines == 0 }

// With returns what either knows.
func (k Known) With(other Known) Known { return Known{k.Safe | other.Safe, k.Mines | other.Mines} }

// Step adds the cells that are the same in every way to satisfy the clues.
func (k Known) Step(clues ...Clue) Known {
	var free uint64
	for _, clue := range clues {
		free |= clue.Cells &^ k.Safe &^ k.Mines
	}
	always := Known{free, free}
	for mines := free; ; mines = (mines - 1) & free {
		isBroken := func(c Clue) bool { return bits.OnesCount64(c.Cells&(mines|k.Mines)) != c.Mines }
		if !slices.ContainsFunc(clues, isBroken) {
			always = Known{always.Safe &^ mines, always.Mines & mines}
		}
		if mines == 0 {
			return k.With(always)
		}
	}
}

// Closure adds all that steps of a difficulty settle.
func (k Known) Closure(clues []Clue, difficulty solver.Difficulty) Known {
	if difficulty == solver.Hard {
		return k.Step(clues...)
	}
	clues = slices.DeleteFunc(slices.Clone(clues), func(c Clue) bool { return c.Cells == 0 })
	for {
		before := k
		for i, clue := range clues {
			k = k.Step(clue)
			for j := 0; j < i && difficulty == solver.Medium; j++ {
				k = k.Step(clue, clues[j])
			}
		}
		if k == before {
			return k
		}
	}
}

// Difficulty plays a board of 'M' and 'E' from a safe click at each difficulty in turn.
func Difficulty(board solver.Grid[byte], click solver.Point) solver.Difficulty {
	for _, difficulty := range []solver.Difficulty{solver.Easy, solver.Medium, solver.Hard} {
		game, _ := solver.NewGame(board)
		cols := board.Size().Cols
		for safe := uint64(1) << (click.Row*cols + click.Col); safe != 0; {
			for ; safe != 0; safe &= safe - 1 {
				cell := bits.TrailingZeros64(safe)
				point := solver.Point{Row: cell / cols, Col: cell % cols}
				_, _ = game.Play(solver.Move{Action: solver.Open, Cell: point})
			}
			safe = Known{}.Closure(Clues(game.View(), game.Mines()), difficulty).Safe
		}
		if game.Status() == solver.Won {
			return difficulty
		}
	}
	return solver.NeedsGuess
}
