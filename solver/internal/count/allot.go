package count

import (
	"math"

	"github.com/minesweeper/minesweeper/solver/internal/budget"
)

// plentifulTallies is how many tallies a region may have before they share room.
const plentifulTallies = 1 << 16

// allotTallies gives tallies to the states of a region that lead to its last one, and
// returns how many products a pass over them takes.
//
// A large region keeps the tallies of only some layers, its checkpoints. The
// stretches between those share one room, and are counted again on the way back.
// That takes memory for about twice the square root of the layers, not for all.
func (c *Counter) allotTallies(r *region) (products int64, err error) {
	last := &c.states[r.lastState]
	last.tallies = int32(len(c.tallies))
	start := len(c.tallies) + int(last.most-last.fewest+1)

	var total, widest int64
	end := start
	for i := r.endLayer - 1; i >= r.firstLayer; i-- {
		// Past plentifulTallies the places are given again, so any will do.
		at := min(end, start+plentifulTallies)
		end = c.place(&c.layers[i], at)
		total += int64(end - at)
		widest = max(widest, int64(end-at))
		products += int64(c.layers[i].products)
		if products > budget.MaxWork {
			return 0, budget.ErrSpent
		}
	}
	if total > plentifulTallies {
		end = c.placeWithCheckpoints(r, start, int(math.Sqrt(float64(total*widest))), int(widest))
	}
	if err := c.budget.Hold(c.bytes() + tallySize*min(end-len(c.tallies), budget.MaxBytes)); err != nil {
		return 0, err
	}
	c.tallies = extend(c.tallies, end-len(c.tallies))
	return products, nil
}

// placeWithCheckpoints puts the shared room at start, and a checkpoint behind it
// whenever a stretch of layers has filled that room.
func (c *Counter) placeWithCheckpoints(r *region, start, stretch, widest int) (end int) {
	shared, end := start, start+stretch+widest
	for i := r.endLayer - 1; i >= r.firstLayer; i-- {
		l := &c.layers[i]
		l.isCheckpoint = shared-start >= stretch || i == r.firstLayer
		if l.isCheckpoint {
			shared = start
			end = c.place(l, end)
		} else {
			shared = c.place(l, shared)
		}
	}
	return end
}

// place puts the tallies of a layer's source states from at on, and returns where
// they end. It skips the states whose edges all lead nowhere.
func (c *Counter) place(l *layer, at int) (end int) {
	l.firstTally, l.products = at, 0
	placed := int32(0)
	for _, e := range c.edges[l.firstEdge:l.endEdge] {
		if c.states[e.to].tallies == 0 {
			continue
		}
		from := &c.states[e.from]
		width := int(from.most - from.fewest + 1)
		l.products += width + productsPerEdge
		if e.from != placed {
			from.tallies = int32(at)
			placed = e.from
			at += width
		}
	}
	l.endTally = at
	return at
}
