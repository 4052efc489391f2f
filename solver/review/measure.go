package review

import (
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/clicks"
)

// Measures say how many clicks a board takes.
type Measures struct {
	// Openings counts the groups of zeros that touch, corners included, and Islands the
	// groups of lone numbers, which touch no zero.
	Openings, Islands int
	// BBBV, or 3BV, counts the openings and the lone numbers: the fewest clicks that
	// clear the board without a chord. BBBVSolved counts those that are open at the end.
	BBBV, BBBVSolved int
}

func (r *reviewer) measure() Measures {
	isMine := make([]byte, r.Len())
	for cell, shown := range r.shows {
		if shown == '.' {
			isMine[cell] = 1
		}
	}
	var counter clicks.Counter
	count := counter.Count(&r.Frame, isMine, func(cell int) bool { return r.openedBy[cell] != never })
	return Measures{Openings: count.Openings, Islands: count.Islands, BBBV: count.BBBV, BBBVSolved: count.Solved}
}

// Luck returns the chance of surviving the moves that were survived.
func (r Result) Luck() float64 {
	survived := r.Moves
	if r.Status == solver.Lost && len(survived) > 0 {
		survived = survived[:len(survived)-1]
	}
	luck := 1.0
	for _, move := range survived {
		luck *= 1 - move.Risk
	}
	return luck
}
