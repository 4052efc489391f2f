package guess

import (
	"errors"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/count"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

// scene is a position, real or supposed, with its count.
type scene struct {
	position   deduce.Position
	counter    count.Counter
	logLayouts float64
}

// shareOf counts s, which is parent with something more supposed, and returns the
// chance that the supposition holds. Unless that is 0, the count is valid.
func (s *scene) shareOf(parent *scene, b *budget.Budget) (float64, error) {
	const cellsCopiedPerUnit = 4
	if err := b.Spend(s.position.Len() / cellsCopiedPerUnit); err != nil {
		return 0, err
	}
	isConsistent := s.position.Propagate()
	if !isConsistent {
		return 0, nil
	}
	err := s.counter.Count(&s.position, b)
	if errors.Is(err, solver.ErrImpossible) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	s.logLayouts = s.counter.LogLayouts()
	return math.Exp(s.logLayouts - parent.logLayouts), nil
}

// density returns the share of the unknown cells that are mines.
func (s *scene) density() float64 {
	return float64(s.position.MinesLeft) / float64(max(s.position.Unknowns, 1))
}

// safety returns the chance that a cell holds no mine.
func (s *scene) safety(cell int) float64 {
	switch s.position.Kinds[cell] {
	case deduce.Unknown:
		return 1 - s.counter.Probability(cell)
	case deduce.Mine:
		return 0
	default:
		return 1
	}
}

// settle leaves in Proved the safe cells that are not open yet and could tell something.
func (s *scene) settle() {
	p := &s.position
	s.counter.SettleCertain()
	tellsNothing := func(cell int32) bool { return p.Kinds[cell] != deduce.Safe || p.UnknownMask[cell] == 0 }
	p.Proved = slices.DeleteFunc(p.Proved, tellsNothing)
}
