package analyze

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
)

var positionsFile = flag.String("positions", "testdata/positions.jsonl", "reference positions, one JSON object a line")

// reference is a position whose probabilities public solvers agree on. One that
// none of them finished has no probabilities.
type reference struct {
	ID, Set       string
	Board         []string
	Mines         int
	Probabilities [][]float64
}

func references(t testing.TB) (all []reference) {
	t.Helper()
	file, err := os.Open(*positionsFile)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	for decoder := json.NewDecoder(file); decoder.More(); {
		var next reference
		if err := decoder.Decode(&next); err != nil {
			t.Fatal(err)
		}
		all = append(all, next)
	}
	return all
}

// checkSums checks what holds of any exact answer: the probabilities add up to
// the total, and those around each number add up to the number.
func checkSums(t testing.TB, view solver.Grid[byte], mines int, result Result) {
	t.Helper()
	size, total := view.Size(), 0.0
	for i, letter := range view.Cells() {
		total += result.Probabilities.Cells()[i]
		around := 0.0
		for d := range 9 {
			if p := (solver.Point{Row: i/size.Cols + d/3 - 1, Col: i%size.Cols + d%3 - 1}); size.Contains(p) {
				around += result.Probabilities.At(p)
			}
		}
		if letter >= '0' && letter <= '8' && !(math.Abs(around-float64(letter-'0')) < 1e-9) {
			t.Fatalf("cell %d shows %c, but has %v mines around it", i, letter, around)
		}
	}
	if !(math.Abs(total-float64(mines)) < 1e-6) {
		t.Fatalf("the probabilities add up to %v, want %d", total, mines)
	}
}

func TestReferencePositions(t *testing.T) {
	for _, want := range references(t) {
		view := brute.Grid(want.Board...)
		result, err := Position(t.Context(), view, want.Mines)
		if err != nil {
			t.Errorf("%s: %v", want.ID, err)
			continue
		}
		checkSums(t, view, want.Mines, result)
		for r, row := range want.Probabilities {
			for c, probability := range row {
				if got := result.Probabilities.Row(r)[c]; math.Abs(got-probability) > 1e-9 {
					t.Fatalf("%s: cell [%d,%d] has %v, want %v", want.ID, r, c, got, probability)
				}
			}
		}
	}
}

// A mirrored board is swept in another order, so this also checks the position
// that has no reference.
func TestMirroredPositionsAgree(t *testing.T) {
	for _, each := range references(t) {
		view, mirrored := brute.Grid(each.Board...), brute.Grid(each.Board...)
		slices.Reverse(mirrored.Cells())
		want, wantErr := Position(t.Context(), view, each.Mines)
		got, gotErr := Position(t.Context(), mirrored, each.Mines)
		slices.Reverse(got.Probabilities.Cells())
		isClose := func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }
		if wantErr != nil || gotErr != nil || !slices.EqualFunc(got.Probabilities.Cells(), want.Probabilities.Cells(), isClose) {
			t.Errorf("%s differs from its mirror image (%v, %v)", each.ID, wantErr, gotErr)
		}
	}
}

// BenchmarkPosition reports the mean time of a position in each set.
func BenchmarkPosition(b *testing.B) {
	all := references(b)
	for _, set := range []string{"expert", "large", "hard"} {
		var views []solver.Grid[byte]
		var mines []int
		for _, each := range all {
			if each.Set == set {
				views, mines = append(views, brute.Grid(each.Board...)), append(mines, each.Mines)
			}
		}
		b.Run(set, func(b *testing.B) {
			for b.Loop() {
				for i, view := range views {
					if _, err := Position(b.Context(), view, mines[i]); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*len(views)), "µs/position")
		})
	}
}
