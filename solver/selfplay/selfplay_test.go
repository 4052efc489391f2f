package selfplay

import (
	"context"
	"errors"
	"flag"
	"math"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
	"github.com/minesweeper/minesweeper/solver/guess"
)

var largeGames = flag.Int("large-games", 2, "games to play at 100×100 with 2000 mines")

func expertFromCorner() generate.Options {
	level, _ := generate.Preset("expert")
	return generate.Options{Level: level, Click: &solver.Point{}, FirstClick: generate.Safe, Seed: "test"}
}

func mustRun(t *testing.T, options generate.Options, games int, strategy Strategy) Summary {
	t.Helper()
	summary, err := Run(t.Context(), options, games, strategy, nil)
	if err != nil || summary.Games != games {
		t.Fatalf("played %d of %d games: %v", summary.Games, games, err)
	}
	return summary
}

func TestBestBeatsSafest(t *testing.T) {
	const games = 1500
	best, safest := mustRun(t, expertFromCorner(), games, guess.Best), mustRun(t, expertFromCorner(), games, guess.Safest)
	if _, high := best.Interval(); best.Wins <= safest.Wins || high < 0.41 {
		t.Errorf("best won %d and safest %d of %d", best.Wins, safest.Wins, games)
	}
	if again := mustRun(t, expertFromCorner(), games, guess.Safest); again.Wins != safest.Wins || again.Hints != safest.Hints {
		t.Errorf("the same seeds gave %v, then %v", safest, again)
	}
}

func TestNoGuessBoardsAreAlwaysWon(t *testing.T) {
	options := expertFromCorner()
	options.NoGuess = true
	if summary := mustRun(t, options, 100, guess.Best); summary.Wins != 100 {
		t.Errorf("won %d of 100", summary.Wins)
	}
}

// Half of the boards need no guess, so those games reach their last position.
func TestLargeGamesAreNeverTooComplex(t *testing.T) {
	level := generate.Level{Size: solver.Size{Rows: 100, Cols: 100}, Mines: 2000}
	for _, noGuess := range []bool{false, true} {
		mustRun(t, generate.Options{Level: level, Click: &solver.Point{Row: 50, Col: 50}, NoGuess: noGuess}, *largeGames, guess.Best)
	}
}

func TestRunReportsABrokenStrategy(t *testing.T) {
	broken := errors.New("broken")
	for _, cause := range []error{broken, nil} {
		_, err := Run(t.Context(), expertFromCorner(), 10, func(context.Context, solver.Grid[byte], int) (guess.Advice, error) {
			return guess.Advice{}, cause
		}, nil)
		if err == nil || errors.Is(err, broken) != (cause != nil) {
			t.Errorf("a strategy that returns no moves and %v gave %v", cause, err)
		}
	}
}

func TestInterval(t *testing.T) {
	if low, high := (Summary{Games: 100, Wins: 40}).Interval(); math.Abs(low-0.3094) > 1e-4 || math.Abs(high-0.4980) > 1e-4 {
		t.Errorf("got %v to %v", low, high)
	}
}
