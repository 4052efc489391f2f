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
	layers := c.layers[r.firstLayer:r.endLayer]

	// Going backwards, give room only to the states that lead to the last one.
	end, products := len(c.tallies), 0
	allot := func(s *state) {
		width := int(s.most - s.fewest + 1)
		if products += width; s.tallies == 0 {
			s.tallies = int32(min(end, 1<<30)) // the budget refuses far less
			end += width
		}
	}
	allot(&c.states[r.lastState])
	for i := layers[len(layers)-1].endEdge - 1; i >= layers[0].firstEdge; i-- {
		if e := c.edges[i]; c.states[e.to].tallies != 0 {
			allot(&c.states[e.from])
		}
	}
	if err := c.budget.Hold(c.bytes() + tallySize*min(end-len(c.tallies), 1<<26)); err != nil {
		return err
	}
	c.tallies = extend(c.tallies, end-len(c.tallies))

	c.talliesOf(&c.states[r.firstState])[0] = tally{mantissa: 1}
	// This pays for the backward pass too, which takes two products for one here.
	if err := c.budget.Spend(3 * stepsPerProduct * products); err != nil {
		return err
	}
	for _, l := range layers {
		choices := &ways[c.groups[l.group].cells]
		for _, e := range c.edges[l.firstEdge:l.endEdge] {
			if to := c.target(e); to != nil {
				addScaled(to, c.talliesOf(&c.states[e.from]), tally{mantissa: choices[e.mines]})
			}
		}
	}
	return nil
}

// backward sets the probabilities of a region's groups. Weights has, for each
// number of mines in the region, the ways to lay out the rest of the board. Layer
// by layer, each state's ways to be reached are replaced by its ways to go on.
func (c *Counter) backward(r *region, weights []tally) {
	copy(c.talliesOf(&c.states[r.lastState]), weights)
	for i := r.endLayer - 1; i >= r.firstLayer; i-- {
		g := &c.groups[c.layers[i].group]
		choices := &ways[g.cells]
		edges := c.edges[c.layers[i].firstEdge:c.layers[i].endEdge]
		var chances odds
		for _, e := range edges {
			if to := c.target(e); to != nil {
				through, n := dot(c.talliesOf(&c.states[e.from]), to), int(choices[e.mines])
				chances.add(through, n*int(e.mines), n*(int(g.cells)-int(e.mines)))
			}
		}
		g.probability = chances.probability()

		cleared := int32(0)
		for _, e := range edges {
			if to := c.target(e); to != nil {
				from := c.talliesOf(&c.states[e.from])
				if e.from != cleared {
					clear(from)
					cleared = e.from
				}
				addScaled(from, to[:len(from)], tally{mantissa: choices[e.mines]})
			}
		}
	}
}
