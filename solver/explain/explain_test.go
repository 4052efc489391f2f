package explain

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
)

type plainStep struct {
	clues   []brute.Clue
	settles brute.Known
}

func follows(known brute.Known, chain []plainStep) bool {
	for _, s := range chain {
		if !known.Step(s.clues...).Has(s.settles) {
			return false
		}
		known = known.With(s.settles)
	}
	return true
}

// checkDefinition holds the explanation of a cell, or with -1 of the easiest safe one, to
// its definition. It returns the most clues that a step has.
func checkDefinition(t *testing.T, view solver.Grid[byte], mines, goal int) (mostClues int) {
	t.Helper()
	cols, clues := view.Size().Cols, brute.Clues(view, mines)
	steps, err := Safe(t.Context(), view, mines)
	isReached := func(k brute.Known) bool { return k.Safe != 0 }
	if goal >= 0 {
		steps, err = Cell(t.Context(), view, mines, solver.Point{Row: goal / cols, Col: goal % cols})
		isReached = func(k brute.Known) bool { return (k.Safe|k.Mines)>>goal&1 == 1 }
	}
	require := func(holds bool, fault string) {
		t.Helper()
		if !holds {
			t.Fatalf("%s: %q, %d mines, goal %d: %+v, %v", fault, solver.Lines(view), mines, goal, steps, err)
		}
	}
	marked := func(letter byte) (set uint64) {
		for cell, found := range view.Cells() {
			if found == letter && cell != goal {
				set |= 1 << cell
			}
		}
		return set
	}
	setOf := func(points []solver.Point) uint64 { return cellSet(points, cols) }
	truth := brute.Known{Mines: marked('X')}.Step(clues...)
	start := brute.Known{Mines: marked('X') | marked('F')&truth.Mines}
	require(err == nil && (len(steps) > 0) == isReached(truth), "just the certain cells have steps")

	var chain []plainStep
	known := start
	for i, step := range steps {
		s := plainStep{settles: brute.Known{Safe: setOf(step.Safe), Mines: setOf(step.Mines)}}
		for _, number := range step.Numbers {
			s.clues = append(s.clues, clues[number.Row*cols+number.Col])
		}
		if step.UsesTotal {
			s.clues = append(s.clues, clues[len(clues)-1])
		}
		require(s.settles != brute.Known{} && s.settles.Safe&known.Safe == 0 && s.settles.Mines&known.Mines == 0, "a step repeats what is known")
		require(isReached(s.settles) == (i == len(steps)-1), "just the last step reaches the goal")
		require(strings.HasSuffix(step.Text, ".") && !strings.ContainsAny(step.Text, "%") && !strings.Contains(step.Text, "  "), "a text is broken")
		require(statesItsKind(step, s, known, clues, cols), "a step misstates its kind")
		isBeforeCount := slices.ContainsFunc(steps[i+1:], func(later Step) bool { return later.UsesTotal })
		require(step.IsRoutine == (step.Kind == Single && isBeforeCount), "the wrong steps are routine")
		for spare := range s.clues {
			require(!known.Step(slices.Delete(slices.Clone(s.clues), spare, spare+1)...).Has(s.settles), "a step has a clue to spare")
		}
		chain, known, mostClues = append(chain, s), known.With(s.settles), max(mostClues, len(s.clues))
	}
	require(follows(start, chain), "a step does not follow")
	for i := range len(chain) - 1 {
		require(!follows(start, slices.Delete(slices.Clone(chain), i, i+1)), "a step can be left out")
	}
	require(mostClues < 2 || !isReached(start.Closure(clues, solver.Easy)), "steps of one clue would do")
	require(mostClues < 3 || !isReached(start.Closure(clues, solver.Medium)), "steps of two clues would do")
	return mostClues
}

// checkScattered explains every hidden cell of a small position, with right and wrong
// flags and an open mine, and counts the explanations by their hardest step.
func checkScattered(t *testing.T, seed uint64, seen map[int]int) {
	rng := rand.New(rand.NewPCG(seed, 3))
	size := solver.Size{Rows: 1 + rng.IntN(4), Cols: 3 + rng.IntN(2)}
	mines := rng.IntN(size.Cells()/2 + 2)
	view := brute.Scatter(rng, size, mines, 0.3+0.6*rng.Float64())
	for cell, isMine := range brute.Layouts(view, mines)[0] {
		if mark := rng.IntN(12); view.Cells()[cell] == '.' && (mark == 0 || mark == 1 && isMine) {
			view.Cells()[cell] = "FX"[mark]
		}
	}
	for goal := -1; goal < size.Cells(); goal++ {
		if goal < 0 || solver.IsHidden(view.Cells()[goal]) {
			seen[min(checkDefinition(t, view, mines, goal), 4)]++
		}
	}
}

func TestExplanationsMeetTheirDefinition(t *testing.T) {
	seen := map[int]int{}
	for seed := range uint64(1500) {
		checkScattered(t, seed, seen)
	}
	if min(seen[0], seen[1], seen[2], seen[3], seen[4]) < 10 {
		t.Errorf("too few of some kind, by the clues of the hardest step: %v", seen)
	}
}

// The search finds a pair here, and dropping other steps leaves one of its numbers with nothing
// to add. About one scattered position in 3000 is like this.
func TestPairLosesANumberThatItNoLongerNeeds(t *testing.T) {
	checkDefinition(t, brute.Grid(".1.", "F21", "1.1", "..1"), 2, 0)
}

func FuzzExplain(f *testing.F) {
	f.Add(uint64(1))
	f.Fuzz(func(t *testing.T, seed uint64) { checkScattered(t, seed, map[int]int{}) })
}

func TestRefusals(t *testing.T) {
	view := brute.Grid("1.", "X.")
	for cell, want := range map[solver.Point]error{
		{Row: 0, Col: 0}: &OpenError{solver.Point{}},
		{Row: 1, Col: 0}: &OpenError{solver.Point{Row: 1}},
		{Row: 2, Col: 0}: &solver.OutsideError{Cell: solver.Point{Row: 2}, Size: view.Size()},
	} {
		if _, err := Cell(t.Context(), view, 1, cell); fmt.Sprint(err) != want.Error() {
			t.Errorf("%v: got %v, want %v", cell, err, want)
		}
	}
	if _, err := Safe(t.Context(), view, 2); !errors.Is(err, solver.ErrImpossible) {
		t.Errorf("too many mines gave %v", err)
	}
}
