package explain

// rank orders steps: the cheapest first, and among equals from the top left.
type rank struct {
	cost     float64
	lastClue int
}

func rankOf(s *step) rank { return rank{s.cost, max(s.full, s.empty)} }

func (r rank) isBefore(other rank) bool {
	if r.cost != other.cost {
		return r.cost < other.cost
	}
	return r.lastClue < other.lastClue
}

// queue is a heap of steps. Their ranks are beside them, so that sorting reads no step.
type queue []queued

type queued struct {
	rank
	step *step
}

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].isBefore(q[j].rank) }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(s any)        { *q = append(*q, queued{rankOf(s.(*step)), s.(*step)}) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last.step
}
