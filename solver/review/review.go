// Package review judges the moves of a game by what its player could see, and
// measures its board.
package review

import (
	"context"
	"fmt"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
)

// Result is the review of a game.
type Result struct {
	Status solver.Status
	Measures
	// Difficulty is the board's, from the starting position or else from the first
	// opened cell. It is empty if no safe cell gives it a start.
	Difficulty solver.Difficulty
	// Moves has an entry for each move up to the one that ends the game.
	Moves []Judgement
}

// Judgement is what is found of one move.
type Judgement struct {
	Verdict Verdict
	// Risk is the exact chance, from what the player saw, that the move opens a mine.
	Risk float64
	// Best is set for a guess. If that was needless, it is the nearest cell that was
	// certainly safe. If it was forced, it is the choice of guess.Best, with as much of
	// the budget as the rest of the review leaves; with none, the safest cell.
	Best *solver.Point
}

// Verdict is the kind of a move.
type Verdict string

// The kinds of move.
const (
	First         Verdict = "first"          // opened the first cell, at no risk
	Safe          Verdict = "safe"           // opened cells at no risk
	ForcedGuess   Verdict = "forced_guess"   // took a risk when no cell was certainly safe
	NeedlessGuess Verdict = "needless_guess" // took a risk when one was
	Flag          Verdict = "flag"           // set or cleared a flag
	NoEffect      Verdict = "no_effect"      // changed nothing
)

// CellError reports an open cell that a game in play cannot have.
type CellError struct {
	Cell solver.Point
	// Found is its letter, and Want the letter that the mines give it.
	Found, Want byte
}

func (e *CellError) Error() string {
	if e.Found == 'X' {
		return fmt.Sprintf("cell %v is an open mine, so the game is over before its moves; "+
			"write it as M, and open it with a move", e.Cell)
	}
	return fmt.Sprintf("cell %v shows %c, but the mines around it make it %c", e.Cell, e.Found, e.Want)
}

// Game plays moves on a board in [solver.GameLetters] of at most [solver.MaxSearchSide]
// a side, whose open cells are the starting position. However many positions it
// counts, it has one work budget, beyond which it returns [solver.ErrTooComplex].
func Game(ctx context.Context, board solver.Grid[byte], moves []solver.Move) (result Result, err error) {
	ctx = budget.Share(ctx)
	r, err := newReviewer(budget.New(ctx), board)
	if err != nil {
		return Result{}, err
	}
	for i := 0; i < len(moves) && r.game.Status() == solver.Playing; i++ {
		judgement, err := r.play(moves[i], i)
		if err != nil {
			return Result{}, err
		}
		result.Moves = append(result.Moves, judgement)
	}
	result.Difficulty, err = r.grade(result.Moves)
	if err != nil {
		return Result{}, err
	}
	if err := r.advise(ctx, result.Moves); err != nil {
		return Result{}, err
	}
	result.Status = r.game.Status()
	result.Measures = r.measure()
	return result, nil
}
