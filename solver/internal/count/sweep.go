package count

import (
	"math/bits"

	"github.com/minesweeper/minesweeper/solver"
)

// key holds what each begun number still needs, in a slot of four bits. A need
// is at most 7, so the fourth bit is free to catch a borrow, and all slots are
// subtracted and compared at once.
type key struct{ low, high uint64 }

const (
	maxSlots = 32
	guards   = 0x8888888888888888
)

func (k *key) set(slot int8, value int8) {
	if bit := uint64(value) << (slot & 15 * 4); slot < 16 {
		k.low |= bit
	} else {
		k.high |= bit
	}
}

// minus subtracts slot by slot, and reports false if any would go below 0.
func (k key) minus(other key) (key, bool) {
	low, high := (k.low|guards)-other.low, (k.high|guards)-other.high
	return key{low &^ guards, high &^ guards}, low&high&guards == guards
}

// graph holds the states of every region, layer after layer.
type graph struct {
	regions []region
	layers  []layer
	states  []state
	edges   []edge
	tallies []tally

	keys, nextKeys []key
	table          []int32 // the next layer's states by hash; older entries count as empty
}

// region is a run of layers, from one first state to one last state.
type region struct {
	firstLayer, endLayer  int
	firstState, lastState int32
}

// layer is the edges, ordered by their source, that decide one group.
type layer struct {
	group              int32
	firstEdge, endEdge int32

	firstTally, endTally int  // those of its source states
	isCheckpoint         bool // whether they have room that no other layer shares
	products             int  // the work of one pass over it
}

// state has a tally for each number of mines with which it can be reached.
type state struct {
	fewest, most int32
	tallies      int32 // where they start; 0 if no layout passes through
}

type edge struct {
	from, to int32
	mines    int32
}

func (g *graph) resetGraph() {
	g.regions, g.layers, g.edges = g.regions[:0], g.layers[:0], g.edges[:0]
	// Index 0 of these stands for none.
	g.states, g.tallies = append(g.states[:0], state{}), append(g.tallies[:0], tally{})
	g.table = g.table[:0]
}

func (g *graph) bytes() int {
	const stateSize, edgeSize, keySize, entrySize = 12, 12, 16, 4
	return stateSize*len(g.states) + edgeSize*len(g.edges) + tallySize*len(g.tallies) +
		keySize*(len(g.keys)+len(g.nextKeys)) + entrySize*len(g.table)
}

// transition is what one layer, which decides one group, does to a key.
type transition struct {
	begin key // the needs of the numbers that it begins
	unit  key // 1 for each number that it touches
	room  key // how many mines each of those can still take afterwards
	cells int32
}

// sweep adds a region to the graph. If that takes more than maxStates, it
// returns errWide and leaves the graph as it was.
func (c *Counter) sweep(members, order []int32, maxStates int) error {
	c.rewind(members)
	r := region{firstLayer: len(c.layers), firstState: int32(len(c.states))}
	firstEdge := len(c.edges)
	c.states, c.keys = append(c.states, state{}), append(c.keys[:0], key{})
	var slots uint32
	for _, g := range order {
		s, fits := c.transitionFor(&c.groups[g], &slots)
		if !fits || len(c.states)-int(r.firstState) > maxStates {
			c.states = c.states[:r.firstState]
			c.edges = c.edges[:firstEdge]
			c.layers = c.layers[:r.firstLayer]
			c.table = c.table[:0]
			return errWide
		}
		l := layer{group: g, firstEdge: int32(len(c.edges))}
		if err := c.advance(&s); err != nil {
			return err
		}
		if len(c.nextKeys) == 0 {
			return &solver.ConflictError{Cell: c.position.Point(c.blame(&c.groups[g], s))}
		}
		l.endEdge = int32(len(c.edges))
		c.layers = append(c.layers, l)
		c.keys, c.nextKeys = c.nextKeys, c.keys
	}
	r.endLayer, r.lastState = len(c.layers), int32(len(c.states)-1)
	c.regions = append(c.regions, r)
	return nil
}

// transitionFor gives slots to the numbers that g begins and frees those it finishes.
func (c *Counter) transitionFor(g *group, slots *uint32) (s transition, fits bool) {
	s.cells = int32(g.cells)
	var freed uint32
	for _, id := range g.numbers.all() {
		n := &c.numbers[id]
		if n.left == n.cells {
			n.slot = int8(bits.TrailingZeros32(^*slots))
			if n.slot == maxSlots {
				return s, false
			}
			*slots |= 1 << n.slot
			s.begin.set(n.slot, n.need)
		}
		n.left -= g.cells
		if n.left == 0 {
			freed |= 1 << n.slot
		}
		s.unit.set(n.slot, 1)
		s.room.set(n.slot, n.left)
	}
	*slots &^= freed
	return s, true
}

// fits reports whether the numbers that the transition touches have room for their needs.
func (s *transition) fits(k key) bool {
	_, ok := s.room.minus(key{k.low & (s.unit.low * 7), k.high & (s.unit.high * 7)})
	return ok
}

// advance adds the next layer: the states that follow from the current ones for
// each number of mines that the group can hold.
func (c *Counter) advance(s *transition) error {
	const batch = 1 << 12
	first := int32(len(c.states))
	c.nextKeys = c.nextKeys[:0]
	tableBits := bits.Len(uint(2 * len(c.keys) * int(s.cells+1)))
	if more := 1<<tableBits - len(c.table); more > 0 {
		if err := c.budget.Hold(c.bytes() + 4*more); err != nil {
			return err
		}
		c.table = extend(c.table, more)
	}
	edgesPaid := len(c.edges)
	for i, k := range c.keys {
		if i%batch == 0 {
			most := min(len(c.keys)-i, batch) * int(s.cells+1)
			c.edges = reserve(c.edges, most)
			c.states = reserve(c.states, most)
			c.nextKeys = reserve(c.nextKeys, most)
		}
		from := first - int32(len(c.keys)-i)
		k, ok := key{k.low | s.begin.low, k.high | s.begin.high}, true
		for mines := int32(0); ok && mines <= s.cells; mines++ {
			if s.fits(k) {
				c.link(from, mines, k, first, tableBits)
			}
			k, ok = k.minus(s.unit)
		}
		if i%batch == batch-1 {
			// A layer this large misses the cache, which doubles the cost.
			if err := c.pay(2 * workPerEdge * (len(c.edges) - edgesPaid)); err != nil {
				return err
			}
			edgesPaid = len(c.edges)
		}
	}
	return c.pay(workPerEdge * (len(c.edges) - edgesPaid))
}

func (c *Counter) pay(work int) error {
	if err := c.budget.Hold(c.bytes()); err != nil {
		return err
	}
	return c.budget.Spend(work)
}

// link adds an edge to the state with key k, in the layer that starts at first.
func (g *graph) link(from, mines int32, k key, first int32, tableBits int) {
	const golden = 0x9e3779b97f4a7c15
	fewest, most := g.states[from].fewest+mines, g.states[from].most+mines
	at := (k.low ^ k.high*golden>>7 ^ k.high) * golden >> (64 - tableBits)
	for g.table[at] >= first && g.nextKeys[g.table[at]-first] != k {
		at = (at + 1) & (1<<tableBits - 1)
	}
	if g.table[at] < first {
		g.table[at] = int32(len(g.states))
		g.states = append(g.states, state{fewest: fewest, most: most})
		g.nextKeys = append(g.nextKeys, k)
	} else {
		to := &g.states[g.table[at]]
		to.fewest, to.most = min(to.fewest, fewest), max(to.most, most)
	}
	g.edges = append(g.edges, edge{from, g.table[at], mines})
}

// blame returns a number that is part of the conflict at a layer that no state
// survives. It adds the group's numbers in turn, and blames the first that leaves no state.
func (c *Counter) blame(g *group, s transition) (cell int) {
	s.unit = key{}
	for _, id := range g.numbers.all() {
		cell = int(c.numbers[id].cell)
		s.unit.set(c.numbers[id].slot, 1)
		if !s.isSurvivedByAny(c.keys) {
			break
		}
	}
	return cell
}

func (s *transition) isSurvivedByAny(keys []key) bool {
	for _, k := range keys {
		k, ok := key{k.low | s.begin.low, k.high | s.begin.high}, true
		for mines := int32(0); ok && mines <= s.cells; mines++ {
			if s.fits(k) {
				return true
			}
			k, ok = k.minus(s.unit)
		}
	}
	return false
}
