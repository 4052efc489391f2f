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
	c, err := Compare(t.Context(), expertFromCorner(), games, guess.Best, guess.Safest, nil)
	best, safest := c.Summary, c.Rival
	skill, margin := best.Skill.Estimate()
	if lead, leadMargin := c.Lead.Estimate(); err != nil || lead < leadMargin || skill+margin < 0.41 {
		t.Errorf("best won %d and safest %d of %d, a lead of %v ± %v: %v", best.Wins, safest.Wins, games, lead, leadMargin, err)
	}
	if low, high := best.Interval(); margin > 0.7*(high-low)/2 {
		t.Errorf("the margin without luck is %v, and the plain interval %v to %v", margin, low, high)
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

func TestSkillKeepsTheMean(t *testing.T) {
	// The click leaves three cells that no number tells apart, so any play wins 1 in 3.
	options := generate.Options{Level: generate.Level{Size: solver.Size{Rows: 2, Cols: 2}, Mines: 1}, Click: &solver.Point{}, FirstClick: generate.Safe}
	if skill, margin := mustRun(t, options, 100, guess.Best).Skill.Estimate(); math.Abs(skill-1.0/3) > 1e-9 || margin > 1e-6 {
		t.Errorf("with exact stakes, got %v ± %v", skill, margin)
	}
	if skill, margin := mustRun(t, options, 3000, guess.Safest).Skill.Estimate(); math.Abs(skill-1.0/3) > 2*margin {
		t.Errorf("with rough stakes, got %v ± %v", skill, margin)
	}
}

func TestMean(t *testing.T) {
	if mean, margin := meanOf(1).plus(meanOf(3)).Estimate(); mean != 2 || margin != z95 {
		t.Errorf("got %v ± %v", mean, margin)
	}
}
