package generate_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
	"github.com/minesweeper/minesweeper/solver/review"
)

func rangeOptions(size solver.Size, mines, least, most int) generate.Options {
	level := generate.Level{Size: size, Mines: mines}
	return generate.Options{Level: level, Click: &solver.Point{Row: size.Rows / 2, Col: size.Cols / 2}, MinBBBV: least, MaxBBBV: most}
}

var beginner, intermediate, expert = solver.Size{Rows: 9, Cols: 9}, solver.Size{Rows: 16, Cols: 16}, solver.Size{Rows: 16, Cols: 30}

// The hash is a promise to users, and is never updated.
func TestSeedsKeepTheirBoardsInARange(t *testing.T) {
	hash := sha256.New()
	for _, options := range []generate.Options{
		rangeOptions(beginner, 10, 20, 20), rangeOptions(beginner, 10, 0, 6), rangeOptions(intermediate, 40, 80, 0),
		rangeOptions(expert, 99, 170, 172), rangeOptions(expert, 170, 200, 240),
	} {
		for _, kind := range []solver.Difficulty{"", "any", solver.Medium} {
			options.Seed = fmt.Sprint("range ", kind)
			options.NoGuess = kind != ""
			if kind != "any" {
				options.Difficulty = kind
			}
			board := brute.Must(generate.Board(t.Context(), options))
			hash.Write(board.Cells())
			got := brute.Must(review.Game(t.Context(), board, []solver.Move{{Cell: *options.Click}}))
			isWithin := got.BBBV >= options.MinBBBV && (options.MaxBBBV == 0 || got.BBBV <= options.MaxBBBV)
			if !isWithin || options.NoGuess && got.Difficulty == solver.NeedsGuess || kind == solver.Medium && got.Difficulty != kind {
				t.Errorf("%+v: got a 3BV of %d and the difficulty %s", options, got.BBBV, got.Difficulty)
			}
		}
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != "8f84065f4e44dcbe" {
		t.Errorf("the boards have the hash %s", got)
	}
}

func TestRangeThatNoBoardMeets(t *testing.T) {
	options := rangeOptions(beginner, 10, 70, 0)
	options.NoGuess = true
	_, err := generate.Board(t.Context(), options)
	missed, ok := errors.AsType[*generate.RangeError](err)
	if !ok || !errors.Is(err, generate.ErrNoBoard) || missed.UsualFrom < 5 || missed.UsualFrom > 10 || missed.UsualTo < 20 || missed.UsualTo > 28 {
		t.Errorf("got %v", err)
	}
}

// BenchmarkRange deals each preset within three values around its mean 3BV, and logs its usual range.
func BenchmarkRange(b *testing.B) {
	for _, name := range []string{"beginner", "intermediate", "expert"} {
		b.Run(name, func(b *testing.B) {
			level, _ := generate.Preset(name)
			options := rangeOptions(level.Size, level.Mines, 0, 0)
			options.Difficulty = solver.Medium
			values, sum := make([]int, 2000), 0
			for i := range values {
				options.Seed = fmt.Sprint("usual ", i)
				values[i] = brute.Must(review.Game(b.Context(), brute.Must(generate.Board(b.Context(), options)), nil)).BBBV
				sum += values[i]
			}
			slices.Sort(values)
			mean := (sum + len(values)/2) / len(values)
			b.Logf("the mean is %d, and nine boards in ten have %d to %d", mean, values[100], values[1899])
			options.MinBBBV, options.MaxBBBV = mean-1, mean+1
			for seed := 0; b.Loop(); seed++ {
				options.Seed = fmt.Sprint(seed)
				brute.Must(generate.Board(b.Context(), options))
			}
		})
	}
}
