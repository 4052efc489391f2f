package count

// frontier is the numbers of a position and the groups of cells that they touch.
type frontier struct {
	numbers  []number
	groups   []group
	branches []branch
	branchOf []int32 // by cell; 0, the root, for a cell that touches no number
	members  []int32
}

// links is a short list of indexes. Eight is the most neighbours of any cell.
type links struct {
	items [8]int32
	n     int8
}

func (l *links) add(item int32) {
	l.items[l.n] = item
	l.n++
}

func (l *links) all() []int32 { return l.items[:l.n] }

// number is an open cell that needs some, but not all, of its cells to be mines.
type number struct {
	groups      links
	cell        int32
	need, cells int8
	visited     bool

	left int8 // the cells that an order has not reached yet
	slot int8 // its place in a state's key
}

// group is the cells that touch exactly the same numbers, and so are alike.
type group struct {
	numbers     links
	cell        int32 // one of the cells
	cells       int8
	placedIn    int32 // the last order that has it
	probability float64
}

// branch is a node of a trie: the path from the root lists a cell's numbers, so
// the cells that end on one branch are a group.
type branch struct {
	parent, number int32
	newest         int32 // the child that was added last
	group          int32 // -1 until a cell ends here
}

func (c *Counter) buildFrontier() {
	p := c.position
	for _, cell := range c.Bordering {
		c.branchOf[cell] = 0
	}
	c.branchOf = extend(c.branchOf, max(len(p.Kinds)-len(c.branchOf), 0))
	c.Bordering, c.groups = c.Bordering[:0], c.groups[:0]
	c.orders = 0
	c.branches = append(c.branches[:0], branch{number: -1})

	cells := p.Frontier()
	c.numbers = extend(c.numbers[:0], len(cells))
	for id, cell := range cells {
		n := &c.numbers[id]
		n.cell = cell
		n.need = int8(p.Need(int(cell)))
		n.cells = int8(p.UnknownAround(int(cell)))
		for near := p.UnknownMask[cell]; near != 0; near &= near - 1 {
			c.descend(p.Neighbour(int(cell), near), int32(id))
		}
	}
	for _, cell := range c.Bordering {
		leaf := &c.branches[c.branchOf[cell]]
		if leaf.group < 0 {
			leaf.group = int32(len(c.groups))
			c.groups = append(c.groups, group{cell: cell})
			for b := leaf; b.number >= 0; b = &c.branches[b.parent] {
				c.groups[leaf.group].numbers.add(b.number)
				c.numbers[b.number].groups.add(leaf.group)
			}
		}
		c.groups[leaf.group].cells++
	}
}

// descend moves a cell down the trie. Numbers come in turn, so the child for
// this one, if there is any, is the newest.
func (c *Counter) descend(cell int, number int32) {
	at := c.branchOf[cell]
	if at == 0 {
		c.Bordering = append(c.Bordering, int32(cell))
	}
	if c.branches[c.branches[at].newest].number != number {
		c.branches[at].newest = int32(len(c.branches))
		c.branches = append(c.branches, branch{parent: at, number: number, group: -1})
	}
	c.branchOf[cell] = c.branches[at].newest
}

// rewind makes all cells of a region's numbers unreached again.
func (f *frontier) rewind(members []int32) {
	for _, id := range members {
		f.numbers[id].left = f.numbers[id].cells
	}
}

// collectRegion returns the numbers that are linked to start, nearest first.
func (f *frontier) collectRegion(start int32) []int32 {
	f.members = append(f.members[:0], start)
	f.numbers[start].visited = true
	for next := 0; next < len(f.members); next++ {
		for _, g := range f.numbers[f.members[next]].groups.all() {
			for _, id := range f.groups[g].numbers.all() {
				if n := &f.numbers[id]; !n.visited {
					n.visited = true
					f.members = append(f.members, id)
				}
			}
		}
	}
	return f.members
}
