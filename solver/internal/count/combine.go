package count

import "math"

// combiner weighs the regions against each other and the mine total. It
// multiplies their tallies up a binary tree and hands the weights back down, so
// that thousands of regions need neither division nor a table each.
type combiner struct {
	nodes []node

	layouts       tally // in units of the ways to put mostFreeMines in the free cells
	mostFreeMines int
}

// node is one region or the union of two nodes.
type node struct {
	left, right   int // -1 for a region, whose index is the node's
	fewest        int
	tallies, size int
}

// unitExponent keeps every weight above 1: none is 2^65536 times below another.
const unitExponent = 260

func (c *Counter) combine() error {
	c.nodes = c.nodes[:0]
	for _, r := range c.regions {
		last := c.states[r.lastState]
		c.nodes = append(c.nodes, node{-1, -1, int(last.fewest), int(last.tallies), int(last.most - last.fewest + 1)})
	}
	if len(c.nodes) == 0 {
		c.nodes = append(c.nodes, node{-1, -1, 0, len(c.tallies), 1})
		c.tallies = append(c.tallies, tally{mantissa: 1})
	}
	for next := 0; next+1 < len(c.nodes); next += 2 {
		if err := c.unite(next, next+1); err != nil {
			return err
		}
	}
	root := len(c.nodes) - 1
	weigh := c.weighFreeCells
	if c.IgnoresTotal {
		weigh = c.weighAlike
	}
	weights := weigh(c.nodes[root])
	if c.layouts.mantissa == 0 {
		n := c.nodes[root]
		return c.totalError(n.fewest, n.fewest+n.size-1+c.FreeCells)
	}
	if len(c.regions) == 0 {
		return nil
	}
	return c.handDown(root, weights)
}

// scratch adds size zero tallies and returns where they start.
func (c *Counter) scratch(size int) int {
	c.tallies = extend(c.tallies, size)
	return len(c.tallies) - size
}

func (c *Counter) unite(left, right int) error {
	a, b := c.nodes[left], c.nodes[right]
	size := a.size + b.size - 1
	union := node{left, right, a.fewest + b.fewest, c.scratch(size), size}
	for i := range a.size {
		if err := c.budget.Spend(workPerProduct * b.size); err != nil {
			return err
		}
		addScaled(c.tallies[union.tallies+i:], c.tallies[b.tallies:][:b.size], c.tallies[a.tallies+i])
	}
	c.nodes = append(c.nodes, union)
	return c.budget.Hold(c.bytes())
}

// weighFreeCells returns where the weights of the root start: for each number of
// mines in the regions, the ways to put the others in the free cells.
func (c *Counter) weighFreeCells(root node) (weights int) {
	weights = c.scratch(root.size)
	c.layouts, c.FreeProbability = tally{}, 0
	left, free := c.position.MinesLeft-root.fewest, c.FreeCells
	if c.position.Mines < 0 || left < 0 {
		return weights
	}
	c.mostFreeMines = min(left, free)
	var chances odds
	weight := tally{1, unitExponent}
	for mines := c.mostFreeMines; mines >= 0 && left-mines < root.size; mines-- {
		c.tallies[weights+left-mines] = weight
		layouts := dot(c.tallies[root.tallies+left-mines:][:1], c.tallies[weights+left-mines:])
		c.layouts = c.layouts.plus(layouts.mantissa, layouts.exponent)
		chances.add(layouts, mines, free-mines)
		weight = weight.times(float64(mines) / float64(free-mines+1))
	}
	c.FreeProbability = chances.probability()
	return weights
}

// weighAlike is weighFreeCells for a count in which any number of mines will do.
func (c *Counter) weighAlike(root node) (weights int) {
	weights = c.scratch(root.size)
	for i := range root.size {
		c.tallies[weights+i] = tally{1, unitExponent}
	}
	c.layouts = dot(c.tallies[root.tallies:][:root.size], c.tallies[weights:])
	c.mostFreeMines, c.FreeProbability = 0, 0.5
	return weights
}

func (c *Counter) handDown(id, weights int) error {
	n := c.nodes[id]
	if n.left < 0 {
		return c.backward(&c.regions[id], c.tallies[weights:][:n.size])
	}
	// Both shares come first, since a backward pass overwrites its region's tallies.
	children := [2]int{n.left, n.right}
	var shares [2]int
	for side, child := range children {
		own, other := c.nodes[child], c.nodes[children[1-side]]
		shares[side] = c.scratch(own.size)
		for i := range own.size {
			if err := c.budget.Spend(workPerProduct * other.size); err != nil {
				return err
			}
			c.tallies[shares[side]+i] = dot(c.tallies[other.tallies:][:other.size], c.tallies[weights+i:])
		}
	}
	if err := c.handDown(n.left, shares[0]); err != nil {
		return err
	}
	return c.handDown(n.right, shares[1])
}

// LogLayouts returns the natural logarithm of the number of layouts that fit.
func (c *Counter) LogLayouts() float64 {
	logFactorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log
	}
	relative := tally{c.layouts.mantissa, c.layouts.exponent - unitExponent}
	return relative.log() + logFactorial(c.FreeCells) -
		logFactorial(c.mostFreeMines) - logFactorial(c.FreeCells-c.mostFreeMines)
}
