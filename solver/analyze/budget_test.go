package analyze

import (
	"errors"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
)

// Seeds depend on this: a count that is charged more could end a deal that was found.
func TestCountIsNotChargedMore(t *testing.T) {
	const released = 110737655
	var spent int64
	ctx := solver.WithMonitor(t.Context(), func(work, _ int64) error { spent = work; return nil })
	if _, err := Position(ctx, brute.Lattice(), 120); err != nil || spent > released || spent < released/2 {
		t.Errorf("the count took %d work units (%v), and was released with %d", spent, err, released)
	}
}

func TestSearchesShareOneBudget(t *testing.T) {
	var spent int64
	ctx := solver.WithBudget(solver.WithMonitor(t.Context(), func(work, _ int64) error { spent = work; return nil }))
	var err error
	for counts := 0; err == nil && counts < 1000; counts++ {
		_, err = Position(ctx, brute.Lattice(), 120)
	}
	if !errors.Is(err, solver.ErrTooComplex) || spent < 1e9 {
		t.Fatalf("a loop of counts ended with %v, and the monitor saw %d work units", err, spent)
	}
	level, _ := generate.Preset("expert")
	for seed := range 200 {
		if _, err := generate.Board(ctx, generate.Options{Level: level, Click: &solver.Point{}, NoGuess: true, Seed: string(rune(seed))}); err != nil {
			t.Fatalf("a deal did not have a budget of its own: %v", err)
		}
	}
}
