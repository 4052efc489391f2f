package explain

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/analyze"
	"github.com/minesweeper/minesweeper/solver/generate"
	"github.com/minesweeper/minesweeper/solver/guess"
	"github.com/minesweeper/minesweeper/solver/selfplay"
)

var games = flag.Int("games", 1000, "expert games whose positions BenchmarkExpert explains")

// visitGames plays games by their hints, and visits each position with its analysis.
func visitGames(t testing.TB, level generate.Level, games int, visit func(solver.Grid[byte], analyze.Result)) {
	t.Helper()
	for seed := range games {
		options := generate.Options{Level: level, Click: &solver.Point{Row: 3, Col: 3}, Seed: fmt.Sprint("explain-", seed)}
		_, err := selfplay.Play(t.Context(), options, func(ctx context.Context, view solver.Grid[byte], mines int) (guess.Advice, error) {
			analysis, err := analyze.Position(ctx, view, mines)
			if err != nil {
				return guess.Advice{}, err
			}
			visit(view, analysis)
			return guess.Best(ctx, view, mines)
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryCertainCellOfAGameIsExplained(t *testing.T) {
	expert, _ := generate.Preset("expert")
	visitGames(t, expert, 3, func(view solver.Grid[byte], analysis analyze.Result) {
		for _, cell := range slices.Concat(analysis.Safe, analysis.Mines) {
			steps, err := Cell(t.Context(), view, expert.Mines, cell)
			if err != nil || len(steps) == 0 {
				t.Fatalf("%q at %v: got %v, %v", solver.Lines(view), cell, steps, err)
			}
			last := steps[len(steps)-1]
			if slices.Contains(last.Safe, cell) != slices.Contains(analysis.Safe, cell) || slices.Contains(last.Mines, cell) != slices.Contains(analysis.Mines, cell) {
				t.Fatalf("%q at %v: the last step is %+v", solver.Lines(view), cell, last)
			}
		}
	})
}

func BenchmarkExpert(b *testing.B) {
	expert, _ := generate.Preset("expert")
	for _, flags := range []bool{false, true} {
		b.Run(fmt.Sprint("flags=", flags), func(b *testing.B) {
			var times []time.Duration
			var sum time.Duration
			hardSteps := map[int]int{}
			visitGames(b, expert, *games, func(view solver.Grid[byte], analysis analyze.Result) {
				for i := 0; flags && i < len(analysis.Mines); i++ {
					view.Row(analysis.Mines[i].Row)[analysis.Mines[i].Col] = 'F'
				}
				start := time.Now()
				steps, err := Safe(b.Context(), view, expert.Mines)
				if times = append(times, time.Since(start)); err != nil || (len(steps) > 0) != (len(analysis.Safe) > 0) {
					b.Fatalf("%q: got %v, %v", solver.Lines(view), steps, err)
				}
				sum += times[len(times)-1]
				for _, step := range steps {
					if clues := len(step.Numbers) + map[bool]int{true: 1}[step.UsesTotal]; clues >= fewestHardClues {
						hardSteps[clues]++
					}
				}
			})
			slices.Sort(times)
			b.ReportMetric(float64(sum)/float64(len(times)), "ns/op")
			b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
			b.Logf("%d positions, the slowest %v; hard steps by their clues: %v", len(times), times[len(times)-1], hardSteps)
		})
	}
}
