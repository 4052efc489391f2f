// Package count finds the exact chance of a mine in every cell of a position.
//
// Cells that touch the same numbers form a group, and groups that numbers link
// form a region. A sweep over a region, group by group, builds a graph whose
// states say only what each unfinished number still needs, so layouts that differ
// behind the sweep share a state. A forward pass counts the paths to each state
// by their mines. The regions and the free cells, which touch no number, are then
// weighed against the mine total, and a backward pass gives each group its share.
//
// Take two numbers, x and y, over the groups A (two cells), B (one) and C (two), with
// two mines in all and three free cells:
//
//	A A B C C     A touches x, B touches both, and C touches y.
//	- x - y -     Each number needs 1. The cells shown as - are settled.
//
// The sweep decides A, then B, then C. An edge carries the mines that it puts in its
// group and the ways to do so. A state keeps its ways by the mines so far:
//
//	after A:  x needs 1  {0 mines: 1 way}    x needs 0  {1 mine: 2 ways}
//	after B:  y needs 0  {1 mine: 1 way}     y needs 1  {1 mine: 2 ways}
//	after C:  done       {1 mine: 1 way, 2 mines: 2×2 ways}
//
// x is finished after B, so it has left the state. With 1 mine in the region, the
// other is in one of 3 free cells, so there are 1×3 + 4×1 = 7 layouts. Going back,
// the edge that puts a mine in B lies on 1×3 of them, and B's chance is 3/7.
//
// Seeds depend on this package in two ways. Which cells are certain decides which
// boards need no guess, and is fixed by logic. The work and bytes that a count
// takes decide which deals end within the budget, so its weights may not rise.
package count

import (
	"errors"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

// Counter holds the result of its last Count, and its tables for reuse. The
// zero value is ready. It is not safe for concurrent use.
type Counter struct {
	// Bordering lists the Unknown cells that touch a number.
	Bordering []int32
	// FreeCells counts the other Unknown cells, and FreeProbability is the chance
	// of a mine in each.
	FreeCells       int
	FreeProbability float64
	// IgnoresTotal is the caller's to set. Count then lets the numbers alone decide,
	// and leaves the free cells out.
	IgnoresTotal bool

	position *deduce.Position
	budget   *budget.Budget
	frontier
	planner
	graph
	combiner
}

// errWide means that a sweep outgrew what an unplanned order is allowed.
var errWide = errors.New("the sweep is too wide")

// Count solves p, in which it also settles some of the cells that are certain.
func (c *Counter) Count(p *deduce.Position, b *budget.Budget) error {
	c.position, c.budget = p, b
	err := c.count(false)
	if errors.Is(err, errWide) {
		// Pairs cost more than they save on most positions, but break up hard ones.
		for p.ComparePairs() {
			if err := b.Spend(workPerNumber * len(c.numbers)); err != nil {
				return err
			}
		}
		err = c.count(true)
	}
	if errors.Is(err, budget.ErrSpent) && (p.MinesLeft < 0 || p.MinesLeft > p.Unknowns) {
		return c.totalError(0, p.Unknowns)
	}
	return err
}

// What each part of the work costs, in work units.
const (
	workPerCount    = 500
	workPerNumber   = 150
	workPerEdge     = 25
	workPerProduct  = 2
	productsPerEdge = 4
)

// cheapStates is how many states a sweep of so many groups may take before planning
// a better order is likely to pay. The frontiers of real play need a few a group,
// and below a few hundred states in all, any order is quicker than a plan.
func cheapStates(groups int) int { return 500 + 20*groups }

func (c *Counter) count(mayPlan bool) error {
	p := c.position
	if !p.Propagate() {
		return &solver.ConflictError{Cell: p.Point(p.Conflict)}
	}
	c.buildFrontier()
	c.FreeCells = p.Unknowns - len(c.Bordering)
	if err := c.budget.Spend(workPerCount + workPerNumber*len(c.numbers)); err != nil {
		return err
	}
	c.resetGraph()
	for start := range c.numbers {
		if !c.numbers[start].visited {
			if err := c.countRegion(c.collectRegion(int32(start)), mayPlan); err != nil {
				return err
			}
		}
	}
	return c.combine()
}

func (c *Counter) countRegion(members []int32, mayPlan bool) error {
	err := errWide
	// The last member is as far from the first as any, so it is at an end.
	if c.followChain(members, members[len(members)-1]) {
		err = c.sweep(members, c.order, cheapStates(len(c.order)))
	}
	if errors.Is(err, errWide) && mayPlan {
		err = c.plan(members)
		if err == nil {
			err = c.sweep(members, c.bestOrder, budget.MaxBytes)
		}
		if errors.Is(err, errWide) {
			return budget.ErrSpent
		}
	}
	if err != nil {
		return err
	}
	return c.forward(&c.regions[len(c.regions)-1])
}

func (c *Counter) totalError(fewestLeft, mostLeft int) error {
	known := c.position.Mines - c.position.MinesLeft
	return &solver.TotalError{Mines: c.position.Mines, Fewest: known + fewestLeft, Most: known + mostLeft}
}

// IsFree reports whether an Unknown cell touches no number.
func (c *Counter) IsFree(cell int) bool { return c.branchOf[cell] == 0 }

// Probability returns the chance of a mine in an Unknown cell. It is 0 or 1 only
// if that is certain.
func (c *Counter) Probability(cell int) float64 {
	if c.IsFree(cell) {
		return c.FreeProbability
	}
	return c.groups[c.branches[c.branchOf[cell]].group].probability
}

// SettleCertain marks every certain cell in the position that was counted. The
// probabilities of the other cells still hold.
func (c *Counter) SettleCertain() {
	p := c.position
	mark := func(cell int) {
		switch c.Probability(cell) {
		case 0:
			p.MarkSafe(cell)
		case 1:
			p.MarkMine(cell)
		}
	}
	for _, cell := range c.Bordering {
		mark(int(cell))
	}
	if c.FreeCells > 0 && (c.FreeProbability == 0 || c.FreeProbability == 1) {
		for cell, kind := range p.Kinds {
			if kind == deduce.Unknown && c.IsFree(cell) {
				mark(cell)
			}
		}
	}
	p.Propagate()
}

// reserve returns s with room for n more items. It doubles, since the slow growth
// of append would leave garbage of four times a large table.
func reserve[T any](s []T, n int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	return append(make([]T, 0, max(2*len(s), len(s)+n)), s...)
}

// extend returns s with n more zero items.
func extend[T any](s []T, n int) []T {
	s = reserve(s, n)[:len(s)+n]
	clear(s[len(s)-n:])
	return s
}
