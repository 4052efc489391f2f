package count

// ways[n][k] is the number of ways to put k mines in n cells.
var ways = func() (table [9][9]float64) {
	for n := range table {
		table[n][0] = 1
		for k := 1; k <= n; k++ {
			table[n][k] = table[n-1][k-1] + table[n-1][k]
		}
	}
	return table
}()

func (g *graph) talliesOf(s *state) []tally {
	return g.tallies[s.tallies : s.tallies+s.most-s.fewest+1]
}

// target returns the tallies of an edge's end that line up with those of its
// source, or nil if the end leads nowhere.
func (g *graph) target(e edge) []tally {
	to := &g.states[e.to]
	if to.tallies == 0 {
		return nil
	}
	return g.tallies[to.tallies+g.states[e.from].fewest+e.mines-to.fewest:]
}

// forward counts, for each state and each number of mines, the ways to reach it.
func (c *Counter) forward(r *region) error {
	products, err := c.allotTallies(r)
	if err != nil {
		return err
	}
	// Refuse now what the passes could not finish. Backwards takes two products
	// for each one here, and a third where it has to count again.
	if err := c.budget.Afford(4 * workPerProduct * products); err != nil {
		return err
	}
	c.talliesOf(&c.states[r.firstState])[0] = tally{mantissa: 1}
	for i := r.firstLayer; i < r.endLayer; i++ {
		if err := c.countLayer(i, i+1 < r.endLayer); err != nil {
			return err
		}
	}
	return nil
}

// countLayer sets the tallies of the states that a layer leads to.
func (c *Counter) countLayer(i int, hasNext bool) error {
	l := &c.layers[i]
	if hasNext {
		clear(c.tallies[c.layers[i+1].firstTally:c.layers[i+1].endTally])
	}
	choices := &ways[c.groups[l.group].cells]
	for _, e := range c.edges[l.firstEdge:l.endEdge] {
		if to := c.target(e); to != nil {
			addScaled(to, c.talliesOf(&c.states[e.from]), tally{mantissa: choices[e.mines]})
		}
	}
	return c.budget.Spend(workPerProduct * l.products)
}

// backward sets the probabilities of a region's groups. Weights has, for each
// number of mines in the region, the ways to lay out the rest of the board.
func (c *Counter) backward(r *region, weights []tally) error {
	copy(c.talliesOf(&c.states[r.lastState]), weights)
	for i := r.endLayer - 1; i >= r.firstLayer; i-- {
		if i+1 < r.endLayer && c.layers[i+1].isCheckpoint {
			// A later stretch has used this one's room, so count it again.
			start := i
			for !c.layers[start].isCheckpoint {
				start--
			}
			for ; start < i; start++ {
				if err := c.countLayer(start, true); err != nil {
					return err
				}
			}
		}
		c.weighLayer(&c.layers[i])
		if err := c.budget.Spend(2 * workPerProduct * c.layers[i].products); err != nil {
			return err
		}
	}
	return nil
}

// weighLayer sets the probability of a layer's group, and replaces the ways to
// reach each of its source states by the ways to go on from there.
func (c *Counter) weighLayer(l *layer) {
	g := &c.groups[l.group]
	choices, edges := &ways[g.cells], c.edges[l.firstEdge:l.endEdge]
	var chances odds
	for _, e := range edges {
		if to := c.target(e); to != nil {
			through, n := dot(c.talliesOf(&c.states[e.from]), to), int(choices[e.mines])
			chances.add(through, n*int(e.mines), n*(int(g.cells)-int(e.mines)))
		}
	}
	g.probability = chances.probability()

	clear(c.tallies[l.firstTally:l.endTally])
	for _, e := range edges {
		if to := c.target(e); to != nil {
			from := c.talliesOf(&c.states[e.from])
			addScaled(from, to[:len(from)], tally{mantissa: choices[e.mines]})
		}
	}
}
