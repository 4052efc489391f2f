package analyze

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
)

func TestEqualsBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	impossible := 0
	for range 6000 {
		size := solver.Size{Rows: 1 + rng.IntN(5)}
		size.Cols = 1 + rng.IntN(18/size.Rows)
		mines := rng.IntN(size.Cells()/2 + 2)
		view := brute.Scatter(rng, size, mines, rng.Float64())
		if slips := "FFFXX012345678"; rng.IntN(2) == 0 {
			view.Cells()[rng.IntN(size.Cells())] = slips[rng.IntN(len(slips))]
		}
		mines += rng.IntN(2) * (rng.IntN(3) - 1)

		layouts := brute.Layouts(view, mines)
		got, err := Position(t.Context(), view, mines)
		if len(layouts) == 0 {
			impossible++
			checkImpossible(t, view, err)
			continue
		}
		if err != nil {
			t.Fatalf("%q with %d: %v", solver.Lines(view), mines, err)
		}
		checkSums(t, view, mines, got)
		checkShares(t, view, layouts, got)
	}
	if impossible < 500 {
		t.Errorf("only %d positions were impossible", impossible)
	}
}

func checkShares(t *testing.T, view solver.Grid[byte], layouts [][]bool, got Result) {
	t.Helper()
	var want Result
	for i, letter := range view.Cells() {
		hits := len(slices.DeleteFunc(slices.Clone(layouts), func(isMine []bool) bool { return !isMine[i] }))
		if share := float64(hits) / float64(len(layouts)); math.Abs(got.Probabilities.Cells()[i]-share) > 1e-12 {
			t.Fatalf("%q: cell %d has %v, want %v", solver.Lines(view), i, got.Probabilities.Cells()[i], share)
		}
		switch cell := (solver.Point{Row: i / view.Size().Cols, Col: i % view.Size().Cols}); {
		case !solver.IsHidden(letter):
		case hits == len(layouts):
			want.Mines = append(want.Mines, cell)
		case hits == 0:
			if want.Safe = append(want.Safe, cell); letter == 'F' {
				want.WrongFlags = append(want.WrongFlags, cell)
			}
		}
	}
	if !slices.Equal(got.Safe, want.Safe) || !slices.Equal(got.Mines, want.Mines) || !slices.Equal(got.WrongFlags, want.WrongFlags) {
		t.Fatalf("%q: got %v, want %v", solver.Lines(view), got, want)
	}
}

// checkImpossible checks that the total is blamed just when another total would
// do, and that a number is blamed otherwise.
func checkImpossible(t *testing.T, view solver.Grid[byte], err error) {
	t.Helper()
	var totals []int
	for total := range view.Size().Cells() + 1 {
		if len(brute.Layouts(view, total)) > 0 {
			totals = append(totals, total)
		}
	}
	conflict, isConflict := errors.AsType[*solver.ConflictError](err)
	total, isTotal := errors.AsType[*solver.TotalError](err)
	if len(totals) == 0 && isConflict && strings.ContainsRune("012345678", rune(view.At(conflict.Cell))) ||
		len(totals) > 0 && isTotal && total.Fewest == totals[0] && total.Most == totals[len(totals)-1] {
		return
	}
	t.Fatalf("%q allows the totals %v, but the error is %v", solver.Lines(view), totals, err)
}

func TestConflictIsNamedWhereItIs(t *testing.T) {
	for _, test := range []struct {
		rows []string
		want []solver.Point
	}{
		{[]string{"1.....", ".....7"}, []solver.Point{{Row: 1, Col: 5}}},
		{[]string{"1...14...1", ".........."}, []solver.Point{{Row: 0, Col: 4}, {Row: 0, Col: 5}}},
	} {
		_, err := Position(t.Context(), brute.Grid(test.rows...), 6)
		if conflict, ok := errors.AsType[*solver.ConflictError](err); !ok || !slices.Contains(test.want, conflict.Cell) {
			t.Errorf("%q: got %v, want one of %v", test.rows, err, test.want)
		}
	}
}

// tiled repeats a tile over a board of the largest size, padded with hidden cells.
func tiled(tile ...string) solver.Grid[byte] {
	const side = solver.MaxSearchSide
	rows := make([]string, side)
	for r := range rows {
		if rows[r] = strings.Repeat(".", side); r < side-side%len(tile) {
			line := strings.Repeat(tile[r%len(tile)], side/len(tile[0]))
			rows[r] = line + rows[r][len(line):]
		}
	}
	return brute.Grid(rows...)
}

func TestThousandsOfRegions(t *testing.T) {
	view := tiled("......", ".1.1..", "......", "......", "......", "......", "......", "......")
	const regions = 42 * 32
	for _, mines := range []int{regions, regions + 1, 13000, 48000} {
		result, err := Position(t.Context(), view, mines)
		if err != nil {
			t.Fatal(err)
		}
		// Only the least total settles anything, though some chances are tiny.
		if checkSums(t, view, mines, result); len(result.Mines) > 0 || (len(result.Safe) > 0) != (mines == regions) {
			t.Errorf("%d mines: %d cells are safe and %d are mines", mines, len(result.Safe), len(result.Mines))
		}
	}
}

func TestScatteredBoardIsAnswered(t *testing.T) {
	view := brute.Scatter(rand.New(rand.NewPCG(5, 5)), solver.Size{Rows: 100, Cols: 100}, 2000, 0.3)
	result, err := Position(t.Context(), view, 2000)
	if err != nil {
		t.Fatal(err)
	}
	checkSums(t, view, 2000, result)
}

func TestMonitorAndContextStopTheSearch(t *testing.T) {
	view, stop := brute.Grid("1.", ".."), errors.New("stop")
	if _, err := Position(solver.WithMonitor(t.Context(), func(int64, int64) error { return stop }), view, 1); !errors.Is(err, stop) {
		t.Errorf("the monitor's error became %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Position(ctx, view, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}
