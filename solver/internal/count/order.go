package count

import (
	"cmp"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
)

// planner finds the order in which a region's groups are swept. The cost of a
// sweep is exponential in how many numbers are begun but not finished.
type planner struct {
	order     []int32
	orders    int32   // how many have been started
	active    []int32 // the numbers that are begun, oldest first
	bestOrder []int32
}

func (c *Counter) startOrder(members []int32) {
	c.order, c.active = c.order[:0], c.active[:0]
	c.orders++
	c.rewind(members)
}

// finish adds to the order all that is left of a number's groups.
func (c *Counter) finish(id int32) {
	for _, g := range c.numbers[id].groups.all() {
		next := &c.groups[g]
		if next.placedIn == c.orders {
			continue
		}
		next.placedIn = c.orders
		c.order = append(c.order, g)
		for _, touched := range next.numbers.all() {
			n := &c.numbers[touched]
			if n.left == n.cells {
				c.active = append(c.active, touched)
			}
			n.left -= next.cells
		}
	}
}

// follow builds an order by always finishing the begun number of least cost, the
// oldest among equals. It gives up, with false, on one too wide to sweep.
func (c *Counter) follow(members []int32, start int32, cost func(n *number) int) bool {
	c.startOrder(members)
	for next := start; next >= 0; {
		c.finish(next)
		next = -1
		least, active := math.MaxInt, c.active[:0]
		for _, id := range c.active {
			if n := &c.numbers[id]; n.left > 0 {
				active = append(active, id)
				if price := cost(n); price < least {
					next, least = id, price
				}
			}
		}
		c.active = active
		if len(active) > maxSlots {
			return false
		}
	}
	return true
}

// followChain is the cheap order, which suits the thin frontiers of real play.
func (c *Counter) followChain(members []int32, start int32) bool {
	return c.follow(members, start, func(n *number) int { return int(n.left) })
}

// growth returns by how many the begun numbers would grow if n were finished.
func (c *Counter) growth(n *number) (growth int) {
	var touched [25]int32 // the numbers within two cells of n
	var cells [25]int8
	count := 0
	for _, g := range n.groups.all() {
		if next := &c.groups[g]; next.placedIn != c.orders {
			for _, id := range next.numbers.all() {
				at := slices.Index(touched[:count], id)
				if at < 0 {
					at, touched[count] = count, id
					count++
				}
				cells[at] += next.cells
			}
		}
	}
	for at, id := range touched[:count] {
		if c.numbers[id].left == c.numbers[id].cells {
			growth++
		}
		if c.numbers[id].left == cells[at] {
			growth--
		}
	}
	return growth
}

// plan tries straight sweeps in four directions and greedy ones from many starts,
// and leaves the most promising in bestOrder. The dearer that looks, the longer
// it goes on trying.
func (c *Counter) plan(members []int32) error {
	const (
		mostTries     = 400
		workPerMember = 600
		mostWork      = 300_000_000
		// startStride is a prime, so that successive starts lie far apart in the
		// region and do not fall into a short cycle.
		startStride = 7919
		// Tries take turns at no noise, a little and more, so that they differ.
		noiseLevels = 3
		// A begun number outweighs the noise of level 1, which is 0 to 3 and so only
		// breaks ties, but not that of level 2.
		growthWeight = 4
	)
	best := math.Inf(1)
	consider := func() {
		if cost := c.estimate(members); cost < best {
			best = cost
			c.bestOrder = append(c.bestOrder[:0], c.order...)
		}
	}
	for _, direction := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		c.goStraight(members, direction[0], direction[1])
		consider()
	}
	noise := uint32(1)
	for try, spent := 0, 0; try < mostTries && spent < mostWork && float64(spent) < best*workPerEdge; try++ {
		spent += workPerMember * len(members)
		if err := c.budget.Spend(workPerMember * len(members)); err != nil {
			return err
		}
		start := members[len(members)-1-try*startStride%len(members)]
		isNarrow := c.follow(members, start, func(n *number) int {
			noise = noise*1664525 + 1013904223 // a linear congruential generator, whose top two bits are used
			return growthWeight*c.growth(n) + int(noise>>30)*(try%noiseLevels)
		})
		if isNarrow {
			consider()
		}
	}
	if math.IsInf(best, 1) {
		return errWide
	}
	return nil
}

// lineLength is more than any place along a line, so that lines never interleave.
const lineLength = 2 * solver.MaxSearchSide

// goStraight orders the groups as a line meets them that moves down and across.
func (c *Counter) goStraight(members []int32, down, across int) {
	c.startOrder(members)
	for _, id := range members {
		c.finish(id)
	}
	rank := func(g int32) int {
		row, col := c.position.RowCol(int(c.groups[g].cell))
		line, alongLine := row*down+col*across, row
		if across == 0 {
			alongLine += col // the line is a row, so only the column tells its groups apart
		}
		return line*lineLength + alongLine
	}
	slices.SortFunc(c.order, func(a, b int32) int { return cmp.Compare(rank(a), rank(b)) })
}

// estimate bounds the states of the current order by supposing that the begun
// numbers are independent. It is infinite for an order that cannot be swept.
func (c *Counter) estimate(members []int32) (total float64) {
	needs := func(n *number) float64 { return float64(min(n.need, n.left) - max(n.need-(n.cells-n.left), 0) + 1) }
	c.rewind(members)
	states, begun := 1.0, 0
	for _, g := range c.order {
		finished := 0
		for _, id := range c.groups[g].numbers.all() {
			n := &c.numbers[id]
			if n.left == n.cells {
				begun++
			}
			before := needs(n)
			n.left -= c.groups[g].cells
			if n.left == 0 {
				finished++
			}
			states = states * needs(n) / before
		}
		if begun > maxSlots {
			return math.Inf(1)
		}
		begun -= finished
		total += states
	}
	return total
}
