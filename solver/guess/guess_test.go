package guess

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
)

// optimum plays every order of moves, with no shortcut but a memory of views.
type optimum struct {
	size solver.Size
	memo map[string]int
}

// wins returns how many of the layouts that fit a view the best play wins.
func (o optimum) wins(view []byte, layouts [][]bool) int {
	if len(layouts) == 1 {
		return 1
	}
	best, known := o.memo[string(view)]
	for cell := 0; cell < len(view) && !known; cell++ {
		if view[cell] == '.' {
			best = max(best, o.winsAfter(view, layouts, cell))
		}
	}
	o.memo[string(view)] = best
	return best
}

func (o optimum) winsAfter(view []byte, layouts [][]bool, cell int) (wins int) {
	byNumber := map[int][][]bool{}
	for _, isMine := range layouts {
		if !isMine[cell] {
			number := brute.Number(o.size, isMine, cell)
			byNumber[number] = append(byNumber[number], isMine)
		}
	}
	for number, fitting := range byNumber {
		view[cell] = '0' + byte(number)
		wins += o.wins(view, fitting)
	}
	view[cell] = '.'
	return wins
}

func TestTinyBoardsArePlayedOptimally(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for guesses := 0; guesses < 300; {
		size := solver.Size{Rows: 1 + rng.IntN(4)}
		size.Cols = 2 + rng.IntN(12/size.Rows-1)
		mines := 1 + rng.IntN(size.Cells()/2)
		view := brute.Scatter(rng, size, mines, 0.4*rng.Float64())
		advice, err := Best(t.Context(), view, mines)
		if err != nil {
			t.Fatal(err)
		}
		if advice.Probability == 0 {
			if (advice.Reason == Safe) != (len(advice.Moves) > 0) {
				t.Fatalf("%q with %d mines: got %+v", solver.Lines(view), mines, advice)
			}
			continue
		}
		guesses++
		layouts, point := brute.Layouts(view, mines), advice.Moves[0].Cell
		cell, o := point.Row*size.Cols+point.Col, optimum{size, map[string]int{}}
		if got, want := o.winsAfter(view.Cells(), layouts, cell), o.wins(view.Cells(), layouts); got != want {
			t.Fatalf("%q with %d mines: %v wins %d layouts, but %d can be won", solver.Lines(view), mines, point, got, want)
		}
		if want := float64(o.wins(view.Cells(), layouts)) / float64(len(layouts)); advice.Reason != Endgame || math.Abs(advice.WinProbability-want) > 1e-12 {
			t.Fatalf("%q with %d mines: got %+v, want a win probability of %v", solver.Lines(view), mines, advice, want)
		}
		hits := len(slices.DeleteFunc(slices.Clone(layouts), func(isMine []bool) bool { return !isMine[cell] }))
		if want := float64(hits) / float64(len(layouts)); math.Abs(advice.Probability-want) > 1e-12 {
			t.Fatalf("%q: the probability is %v, want %v", solver.Lines(view), advice.Probability, want)
		}
	}
}

func TestAdviceRepeatsAndNeverSeesTheMines(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for range 100 {
		view := brute.Scatter(rng, solver.Size{Rows: 9, Cols: 12}, 30, 0.05)
		want, err := Best(t.Context(), view, 30)
		for i, letter := range view.Cells() {
			if letter == '.' {
				view.Cells()[i] = "EM"[rng.IntN(2)]
			}
		}
		if got, again := Best(t.Context(), view, 30); err != nil || again != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q: got %v (%v), then %v (%v)", solver.Lines(view), want, err, got, again)
		}
	}
}

func TestAdviceTakesAWrongFlagAway(t *testing.T) {
	board, _ := solver.ParseGrid("B1E", "B1M", "B1E")
	game, _ := solver.NewGame(board)
	_, _ = game.Play(solver.Move{Action: solver.Flag, Cell: solver.Point{Col: 2}})
	advice, err := Best(t.Context(), game.FlaggedView(), game.Mines())
	if _, _ = game.Play(advice.Moves...); err != nil || game.Status() != solver.Won {
		t.Errorf("got %v, %v", advice, err)
	}
}

// inspect hands see the guesser of a position without safe cells, as the look-ahead finds it.
func inspect(ctx context.Context, view solver.Grid[byte], mines int, see func(*guesser)) {
	brute.Must(advise(ctx, view, mines, func(g *guesser) (choice, error) {
		g.root().logLayouts = g.root().counter.LogLayouts()
		g.listSpares()
		see(g)
		return choice{cell: g.safestCell()}, nil
	}))
}
