// Package guess picks a move that is likely to win the game. It is handed only what the
// player sees, and the same position always gets the same advice.
package guess

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
	"github.com/minesweeper/minesweeper/solver/internal/endgame"
)

// Advice is what to play next.
type Advice struct {
	// Moves opens every cell that is certainly safe or, if there is none, one
	// guess. A flagged cell is unflagged first. It is empty if the game is over.
	Moves []solver.Move
	// Probability is the chance that the moves open a mine.
	Probability float64
	// Reason says how the moves were chosen. It is empty if there are none, and for a
	// guess of [Safest].
	Reason Reason
	// WinProbability is the exact chance of winning with the best play. It is known
	// only if Reason is [Endgame].
	WinProbability float64
}

// Reason is how advice was chosen.
type Reason string

// The reasons for advice.
const (
	Safe      Reason = "safe"       // the cells are certainly safe
	CoinToss  Reason = "coin_toss"  // a 50/50 that no later number can resolve
	Endgame   Reason = "endgame"    // every guess was played against every layout
	LookAhead Reason = "look_ahead" // it is the best estimate
)

// choice is a cell to guess, and why.
type choice struct {
	cell           int
	reason         Reason
	winProbability float64
}

// Best returns the advice that it finds most likely to win, which is proved only if its
// Reason is [Safe] or [Endgame]. It takes the arguments of analyze.Position and fails only
// where that does. For a game with flags, pass [solver.Game.FlaggedView], so that the
// advice removes a wrong flag before it opens that cell.
func Best(ctx context.Context, view solver.Grid[byte], mines int) (Advice, error) {
	return advise(ctx, view, mines, (*guesser).bestCell)
}

// Safest is the plain strategy that [Best] is measured against: it guesses the
// first of the cells that are least likely to be mines.
func Safest(ctx context.Context, view solver.Grid[byte], mines int) (Advice, error) {
	return advise(ctx, view, mines, func(g *guesser) (choice, error) { return choice{cell: g.safestCell()}, nil })
}

// guesser works on one position, in which every certain cell is settled.
type guesser struct {
	budget *budget.Budget
	// scenes holds the real position, then those that the look-ahead supposes.
	scenes  [mostScenes]scene
	unknown []int // the cells that may be guessed, in row-major order
	spares  []int // those that touch no number, the fewest neighbours first
	endgame endgame.Search
}

func (g *guesser) root() *scene { return &g.scenes[0] }

var guessers = sync.Pool{New: func() any { return new(guesser) }}

// chooser picks the guess in a position without safe cells.
type chooser func(*guesser) (choice, error)

func advise(ctx context.Context, view solver.Grid[byte], mines int, choose chooser) (Advice, error) {
	g := guessers.Get().(*guesser)
	g.budget = budget.New(ctx)
	defer func() {
		if g.budget.IsSmall() {
			guessers.Put(g)
		}
	}()
	p, counter := &g.root().position, &g.root().counter
	if err := p.Load(view, mines); err != nil {
		return Advice{}, err
	}
	isLost := p.MinesLeft < mines
	err := counter.Count(p, g.budget)
	if isLost && (err == nil || errors.Is(err, solver.ErrTooComplex)) {
		return Advice{}, nil
	}
	if err != nil {
		return Advice{}, err
	}
	counter.SettleCertain()
	if len(p.Proved) > 0 {
		slices.Sort(p.Proved)
		return Advice{Moves: g.open(view, p.Proved...), Reason: Safe}, nil
	}
	if p.Unknowns == 0 {
		return Advice{Moves: []solver.Move{}}, nil
	}

	g.unknown = g.unknown[:0]
	for cell, kind := range p.Kinds {
		if kind == deduce.Unknown {
			g.unknown = append(g.unknown, cell)
		}
	}
	chosen, err := choose(g)
	if err != nil {
		return Advice{}, err
	}
	return Advice{
		Moves:          g.open(view, int32(chosen.cell)),
		Probability:    counter.Probability(chosen.cell),
		Reason:         chosen.reason,
		WinProbability: chosen.winProbability,
	}, nil
}

func (g *guesser) open(view solver.Grid[byte], cells ...int32) []solver.Move {
	moves := make([]solver.Move, 0, len(cells))
	for _, cell := range cells {
		point := g.root().position.Point(int(cell))
		if solver.ViewLetters.Upper(view.At(point)) == 'F' {
			moves = append(moves, solver.Move{Action: solver.Unflag, Cell: point})
		}
		moves = append(moves, solver.Move{Action: solver.Open, Cell: point})
	}
	return moves
}

// tolerance is the least difference in chances that is not put down to rounding.
const tolerance = 1e-9

func (g *guesser) safety(cell int) float64 { return g.root().safety(cell) }

// logChance returns the logarithm of the chance that the real position turns out as s supposes.
func (g *guesser) logChance(s *scene) float64 { return s.logLayouts - g.root().logLayouts }

func (g *guesser) safestCell() int {
	best := g.unknown[0]
	for _, cell := range g.unknown {
		if g.safety(cell) > g.safety(best)+tolerance {
			best = cell
		}
	}
	return best
}

// bestCell refines its choice in stages. Each stage that runs out of work leaves
// the best cell that it has found.
func (g *guesser) bestCell() (choice, error) {
	g.root().logLayouts = g.root().counter.LogLayouts()
	g.budget.BeginStage(lookaheadWork)
	best, err := g.lookAhead()
	if err != nil && !errors.Is(err, budget.ErrSpent) {
		return choice{}, err
	}
	best, err = g.searchEndgame(best)
	if err != nil && !errors.Is(err, budget.ErrSpent) {
		return choice{}, err
	}
	return best, nil
}
