// Package grade plays a board by logic of a given difficulty.
//
// A step only ever adds to what is known, so where play gets stuck does not depend
// on the order of the steps. Seeds that ask for a difficulty depend on that, and on
// the work that is charged here.
package grade

import (
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/count"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

// What each part of the work costs, in work units.
const (
	workPerCell   = 60
	workPerNumber = 6
)

// Player plays on from Position, which learns a cell's number only through Show,
// once it has proved the cell safe.
type Player struct {
	Position *deduce.Position
	Counter  *count.Counter
	Budget   *budget.Budget
	Show     func(cell int)
}

// Grade returns the difficulty of the position. It stops as soon as that proves to
// be above hardest, and then returns [solver.NeedsGuess].
func (pl Player) Grade(hardest solver.Difficulty) (solver.Difficulty, error) {
	for _, difficulty := range []solver.Difficulty{solver.Easy, solver.Medium, solver.Hard} {
		if cleared, err := pl.Clears(difficulty); cleared || err != nil {
			return difficulty, err
		}
		if difficulty == hardest {
			break
		}
	}
	return solver.NeedsGuess, nil
}

// Clears plays as far as the steps of a difficulty go, and reports whether that is
// to the end.
func (pl Player) Clears(difficulty solver.Difficulty) (bool, error) {
	p := pl.Position
	paidUnknowns := p.Unknowns
	for {
		for p.Propagate() && len(p.Proved) > 0 {
			cell := p.Proved[len(p.Proved)-1]
			p.Proved = p.Proved[:len(p.Proved)-1]
			pl.Show(int(cell))
		}
		work := workPerCell*(1+paidUnknowns-p.Unknowns) + workPerNumber*len(p.Frontier())
		if err := pl.Budget.Spend(work); err != nil {
			return false, err
		}
		paidUnknowns = p.Unknowns
		// The total by itself settles either nothing or all that is left.
		if p.MinesLeft == 0 || p.MinesLeft == p.Unknowns {
			return true, nil
		}
		if err := pl.deduceFurther(difficulty); err != nil {
			return false, err
		}
		if p.Unknowns == paidUnknowns {
			return false, nil
		}
	}
}

// deduceFurther tries the steps of several clues that a difficulty allows, cheapest first.
func (pl Player) deduceFurther(difficulty solver.Difficulty) error {
	if difficulty == solver.Easy {
		return nil
	}
	hasSettled := pl.Position.ComparePairs()
	if !hasSettled {
		hasSettled = compareWithTotal(pl.Position)
	}
	if hasSettled || difficulty != solver.Hard {
		return nil
	}
	if err := pl.Counter.Count(pl.Position, pl.Budget); err != nil {
		return err
	}
	pl.Counter.SettleCertain()
	return nil
}

// compareWithTotal settles the cells away from a number that leaves none of the
// mines for them, or enough to fill them. It reports whether there was such a number.
func compareWithTotal(p *deduce.Position) bool {
	for _, number := range p.Frontier() {
		minesAway, cellsAway := p.MinesLeft-p.Need(int(number)), p.Unknowns-p.UnknownAround(int(number))
		if cellsAway == 0 || minesAway != 0 && minesAway != cellsAway {
			continue
		}
		for cell, kind := range p.Kinds {
			if kind == deduce.Unknown && !p.Touch(cell, int(number)) {
				p.Mark(cell, minesAway > 0)
			}
		}
		return true
	}
	return false
}
