package explain

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/analyze"
	"github.com/minesweeper/minesweeper/solver/generate"
	"github.com/minesweeper/minesweeper/solver/guess"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
	"github.com/minesweeper/minesweeper/solver/selfplay"
)

var largeGames = flag.Int("large-games", 20, "games at 256×256 whose last positions BenchmarkLarge explains")

// lastPositions plays a no-guess game without flags, and returns its last ten positions.
func lastPositions(ctx context.Context, side int, seed string) (views []solver.Grid[byte], mines int) {
	level := generate.Level{Size: solver.Size{Rows: side, Cols: side}, Mines: side * side / 5}
	options := generate.Options{Level: level, Click: &solver.Point{Row: side / 2, Col: side / 2}, NoGuess: true, Seed: seed}
	brute.Must(selfplay.Play(ctx, options, func(ctx context.Context, view solver.Grid[byte], mines int) (guess.Advice, error) {
		views = append(views[max(len(views)-9, 0):], view)
		return guess.Best(ctx, view, mines)
	}))
	return views, level.Mines
}

// walledIn returns a board on which all that is left is a corner behind mines. Only the total
// settles it, after a step for nearly every other mine.
func walledIn(side int, corner ...string) (view solver.Grid[byte], mines int) {
	size := solver.Size{Rows: side, Cols: side}
	isMine, letters := make([]bool, size.Cells()), make([]byte, size.Cells())
	rng := rand.New(rand.NewPCG(24, 24))
	for cell := range isMine {
		row, col := cell/side, cell%side
		isMine[cell] = row%2 == 1 && col%2 == 1 && rng.IntN(3) > 0
		if row < len(corner) && col < len(corner[0]) {
			isMine[cell] = corner[row][col] == 'M'
			if corner[row][col] == 'E' {
				letters[cell] = '.'
			}
		}
	}
	for cell := range letters {
		if isMine[cell] {
			letters[cell] = '.'
			mines++
		} else if letters[cell] == 0 {
			letters[cell] = '0' + byte(brute.Number(size, isMine, cell))
		}
	}
	return brute.Must(solver.NewGrid(size, letters)), mines
}

func TestWorkGrowsInStepWithTheChain(t *testing.T) {
	for name, corner := range map[string][]string{
		"the total alone":           {"EM--", "MM--", "----"},
		"the total with two tosses": {"EMEMM-", "MM--M-", "E-----", "M-----", "MM----", "------"},
	} {
		view, mines := walledIn(256, corner...)
		var spent int64
		ctx := solver.WithMonitor(t.Context(), func(work, _ int64) error { spent = work; return nil })
		steps, err := Cell(ctx, view, mines, solver.Point{})
		if err != nil || len(steps) < 3000 || spent > 30_000*int64(len(steps)) || spent < workPerSentence*int64(len(steps)) {
			t.Errorf("%s: %d steps took %d work units, %v", name, len(steps), spent, err)
		}
	}
}

// BenchmarkLarge reports the highest ratio of an explanation's time to an analysis's, each the best of three.
func BenchmarkLarge(b *testing.B) {
	best := func(run func()) time.Duration {
		var times []time.Duration
		for range 3 {
			start := time.Now()
			run()
			times = append(times, time.Since(start))
		}
		return slices.Min(times)
	}
	var worstRatio float64
	var slowest time.Duration
	for seed := range *largeGames {
		views, mines := lastPositions(b.Context(), 256, fmt.Sprint("large-", seed))
		for _, view := range views {
			analysing := best(func() { brute.Must(analyze.Position(b.Context(), view, mines)) })
			explaining := best(func() { brute.Must(Safe(b.Context(), view, mines)) })
			worstRatio = max(worstRatio, float64(explaining)/float64(analysing))
			slowest = max(slowest, explaining)
		}
	}
	b.ReportMetric(worstRatio, "worst-ratio")
	b.ReportMetric(float64(slowest), "slowest-ns")
}
