package guess

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/budget"
)

const (
	endgameLayouts = 4000
	endgameSteps   = 40_000_000
	// A board of up to tinyBoard cells is all endgame, and may use the whole budget.
	tinyBoard   = 36
	tinyLayouts = 60_000
)

// endgame plays every guess against every layout that is left. All layouts are
// equally likely, so the best guess is the one that wins the most of them.
type endgame struct {
	budget     *budget.Budget
	layouts    []layout
	neighbours []uint64
	known      map[uint64]outcome // by the sum of a set's keys
	stack      []int32            // backs the sets of the searches in progress
	err        error              // once set, results mean nothing
}

// layout has a bit for each unknown cell.
type layout struct {
	mines   uint64
	numbers [4]uint64 // the binary digits of what each safe cell would show
	key     uint64    // random, so that sums tell sets apart
}

// outcome is how many layouts of a set can be won: exactly, or at most.
type outcome struct {
	wins  int32
	exact bool
}

// option is a cell to guess, and in how many layouts of a set it is safe.
type option struct{ cell, safe int32 }

// searchEndgame returns the guess that wins the most layouts if there are few
// enough to search. It tries favourite first, so that with an error it still
// returns a cell that is at least as good.
func (g *guesser) searchEndgame(favourite int) (int, error) {
	root := g.root()
	mostLayouts, steps := float64(endgameLayouts), int64(endgameSteps)
	if root.position.Rows*root.position.Cols <= tinyBoard {
		mostLayouts, steps = tinyLayouts, budget.MaxSteps
	}
	if len(g.unknown) > 64 || root.logLayouts > math.Log(mostLayouts+0.5) {
		return favourite, nil
	}
	g.budget.Allow(steps)
	// Free cells go last, where the total alone decides them and nothing is undone.
	cells := slices.Concat(
		slices.DeleteFunc(slices.Clone(g.unknown), root.counter.IsFree),
		slices.DeleteFunc(slices.Clone(g.unknown), func(cell int) bool { return !root.counter.IsFree(cell) }),
	)
	layouts, neighbours, err := g.listLayouts(cells)
	if err != nil {
		return favourite, err
	}
	e := &g.endgame
	all := e.reset(g.budget, layouts, neighbours)
	first := int32(slices.Index(cells, favourite))
	_, informative, _ := e.survey(all)
	options := e.options(nil, all, informative|1<<first)
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(min(a.cell^first, 1), min(b.cell^first, 1)) })
	best, most := favourite, 0
	for _, o := range options {
		if wins := e.winsAfter(all, int(o.cell), most); wins > most && e.err == nil {
			best, most = cells[o.cell], wins
		}
	}
	return best, e.err
}

func (e *endgame) reset(b *budget.Budget, layouts, neighbours []uint64) (all []int32) {
	e.budget, e.neighbours, e.err = b, neighbours, nil
	e.known, e.layouts, e.stack = map[uint64]outcome{}, e.layouts[:0], e.stack[:0]
	keys := rand.NewPCG(1, 1)
	for i, mines := range layouts {
		l := layout{mines: mines, key: keys.Uint64()}
		for cell, around := range neighbours {
			number := uint64(bits.OnesCount64(mines & around))
			for digit := range l.numbers {
				l.numbers[digit] |= number >> digit & 1 << cell &^ mines
			}
		}
		e.layouts, all = append(e.layouts, l), append(all, int32(i))
	}
	return all
}

// survey returns the cells that are a mine in some layout of a set, those that
// can show more than one number, and the set's key.
func (e *endgame) survey(set []int32) (risky, informative, key uint64) {
	var one0, one1, one2, one3, zero0, zero1, zero2, zero3 uint64
	for _, i := range set {
		l := &e.layouts[i]
		risky, key = risky|l.mines, key+l.key
		one0, zero0 = one0|l.numbers[0], zero0|^(l.numbers[0]|l.mines)
		one1, zero1 = one1|l.numbers[1], zero1|^(l.numbers[1]|l.mines)
		one2, zero2 = one2|l.numbers[2], zero2|^(l.numbers[2]|l.mines)
		one3, zero3 = one3|l.numbers[3], zero3|^(l.numbers[3]|l.mines)
	}
	return risky, one0&zero0 | one1&zero1 | one2&zero2 | one3&zero3, key
}

// options appends the given cells, safest first.
func (e *endgame) options(options []option, set []int32, cells uint64) []option {
	var mines [64]int32
	for _, i := range set {
		for rest := e.layouts[i].mines & cells; rest != 0; rest &= rest - 1 {
			mines[bits.TrailingZeros64(rest)&63]++
		}
	}
	for ; cells != 0; cells &= cells - 1 {
		cell := bits.TrailingZeros64(cells) & 63
		next, at := option{int32(cell), int32(len(set)) - mines[cell]}, len(options)
		for options = append(options, next); at > 0 && options[at-1].safe < next.safe; at-- {
			options[at] = options[at-1]
		}
		options[at] = next
	}
	return options
}

// wins returns how many layouts of a set best play wins. If that is no more than
// floor, it may return any bound from the true number up to floor.
func (e *endgame) wins(set []int32, floor int) int {
	if len(set) == 1 || len(set) <= floor || e.err != nil {
		return len(set)
	}
	e.err = e.budget.Spend(40 + 12*len(set))
	risky, informative, key := e.survey(set)
	if free := informative &^ risky; free != 0 {
		return e.winsAfter(set, bits.TrailingZeros64(free), floor)
	}
	// A cell that can show only one number can wait. If all are so, one layout wins.
	if informative == 0 {
		return 1
	}
	if known, ok := e.known[key]; ok && (known.exact || int(known.wins) <= floor) {
		return int(known.wins)
	}
	e.err = cmp.Or(e.err, e.budget.Spend(300+15*len(set)), e.budget.Hold(40*len(e.known)))
	var room [64]option
	most := 0
	for _, o := range e.options(room[:0], set, informative) {
		if int(o.safe) <= max(most, floor) {
			most = max(most, int(o.safe))
			break
		}
		most = max(most, e.winsAfter(set, int(o.cell), max(most, floor)))
	}
	e.known[key] = outcome{int32(most), most > floor}
	return most
}

// winsAfter is wins for play that starts by opening cell.
func (e *endgame) winsAfter(set []int32, cell, floor int) int {
	const mine = 9
	around := e.neighbours[cell]
	shows := func(i int32) int {
		mines := e.layouts[i].mines
		return max(bits.OnesCount64(mines&around), int(mines>>(cell&63)&1)*mine)
	}
	var ends [mine + 2]int
	for _, i := range set {
		ends[shows(i)+1]++
	}
	for number := range mine {
		ends[number+1] += ends[number]
	}
	bound, top := ends[mine], len(e.stack)
	e.stack = slices.Grow(e.stack, len(set))[:top+len(set)]
	sorted := e.stack[top:]
	for _, i := range set {
		number := shows(i)
		sorted[ends[number]] = i
		ends[number]++
	}
	// The bound starts as if every safe layout were won, and drops part by part.
	for number, start := 0, 0; number < mine && bound > floor; number, start = number+1, ends[number] {
		if part := sorted[start:ends[number]]; len(part) > 1 {
			others := bound - len(part)
			bound = others + e.wins(part, floor-others)
		}
	}
	e.stack = e.stack[:top]
	return bound
}
