package explain

import (
	"bytes"
	"iter"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/count"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
	"github.com/minesweeper/minesweeper/solver/internal/frame"
)

// A clue is the index of an open number, or one of these, which no cell has.
const (
	noClue = 0
	total  = 1
)

// The times in settledBy that are not steps. A cell is known at a time after its own.
const (
	given = -1
	never = math.MaxInt32
	// latest is the time at which all that has been settled is known.
	latest = never
)

// What each part of the work costs, in work units.
const (
	workPerCell     = 8  // a look at one cell of a clue
	workPerMark     = 30 // settling a cell in a position
	workPerOffer    = 300
	workPerSentence = 1500
)

// board is a position and how much of it has been explained. Its slices of cells are
// indexed by its frame.
type board struct {
	frame.Frame
	budget *budget.Budget
	err    error // once set, results mean nothing
	isGoal func(cell int) bool

	// truth has every certain cell settled.
	truth     deduce.Position
	hidden    []int   // the cells that are not open, and the open mines
	numbers   []int   // the open numbers that touch those
	cellsOf   [][]int // for each clue, the cells of hidden that it counts
	shown     []int   // for each clue, how many of those are mines
	settledBy []int32 // for each of hidden, the step that settles it

	// bare has no numbers, so that any of them can be put on a copy and counted.
	bare, trial deduce.Position
	counter     count.Counter
}

func newBoard(work *budget.Budget, view solver.Grid[byte], mines int) (*board, error) {
	b := &board{budget: work}
	if err := b.truth.Load(view, mines); err != nil {
		return nil, err
	}
	if err := b.counter.Count(&b.truth, work); err != nil {
		return nil, err
	}
	b.counter.SettleCertain()
	b.Frame = b.truth.Frame
	b.spend(workPerMark * b.Len())
	b.cellsOf = make([][]int, b.Len())
	b.shown = make([]int, b.Len())
	b.settledBy = slices.Repeat([]int32{never}, b.Len())
	for i, letter := range view.Cells() {
		cell := b.Index(i/b.Cols, i%b.Cols)
		letter = solver.ViewLetters.Upper(letter)
		switch {
		case b.truth.Kinds[cell] != deduce.Open:
			b.hidden = append(b.hidden, cell)
			if letter == 'X' || letter == 'F' && b.isMine(cell) {
				b.settledBy[cell] = given
			}
		case letter != 'B':
			b.shown[cell] = int(letter - '0')
		}
	}
	b.cellsOf[total], b.shown[total] = b.hidden, mines
	b.listNumbers()
	return b, nil
}

func (b *board) listNumbers() {
	lists := make([]int, 0, len(b.Around)*len(b.hidden))
	for cell, kind := range b.truth.Kinds {
		if kind != deduce.Open {
			continue
		}
		start := len(lists)
		for _, offset := range &b.Around {
			if kind := b.truth.Kinds[cell+offset]; kind != deduce.Open && kind != deduce.Border {
				lists = append(lists, cell+offset)
			}
		}
		if len(lists) > start {
			b.numbers = append(b.numbers, cell)
			b.cellsOf[cell] = lists[start:]
		}
	}
}

// loadBare is put off until a step needs it, since few do.
func (b *board) loadBare() {
	if b.bare.Frame == b.Frame {
		return
	}
	blank, _ := solver.NewGrid(solver.Size{Rows: b.Rows, Cols: b.Cols}, bytes.Repeat([]byte("."), b.Rows*b.Cols))
	b.fail(b.bare.Load(blank, b.shown[total]))
	for cell, kind := range b.truth.Kinds {
		if kind == deduce.Open {
			b.bare.MarkSafe(cell)
		}
	}
	b.bare.Proved = nil
}

func (b *board) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *board) spend(work int) { b.fail(b.budget.Spend(work)) }

func (b *board) isCertain(cell int) bool { return b.truth.Kinds[cell] != deduce.Unknown }

func (b *board) isMine(cell int) bool { return b.truth.Kinds[cell] == deduce.Mine }

func (b *board) isKnown(cell, time int) bool { return int(b.settledBy[cell]) < time }

// partition sorts certain cells into mines and safe ones, each in row-major order.
func (b *board) partition(cells []int) (mines, safe []int) {
	for _, cell := range cells {
		if b.isMine(cell) {
			mines = append(mines, cell)
		} else {
			safe = append(safe, cell)
		}
	}
	slices.Sort(mines)
	slices.Sort(safe)
	return mines, safe
}

// counts reports whether a clue counts a hidden cell.
func (b *board) counts(clue, cell int) bool {
	return clue == total || clue != noClue && b.Touch(clue, cell)
}

// numbersAround yields the numbers that count a hidden cell.
func (b *board) numbersAround(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, offset := range &b.Around {
			if b.truth.Kinds[cell+offset] == deduce.Open && !yield(cell+offset) {
				return
			}
		}
	}
}

// rule is a clue at some time: need of its cells are mines.
type rule struct {
	clue  int
	cells []int
	need  int
}

// unknownsOf returns how many of a clue's cells that are not known yet are mines, and how many are safe.
func (b *board) unknownsOf(clue, time int) (mines, safe int) {
	b.spend(workPerCell * len(b.cellsOf[clue]))
	cells := 0
	mines = b.shown[clue]
	for _, cell := range b.cellsOf[clue] {
		if !b.isKnown(cell, time) {
			cells++
		} else if b.isMine(cell) {
			mines--
		}
	}
	return mines, cells - mines
}

func (b *board) ruleOf(clue, time int) rule {
	r := rule{clue: clue, need: b.shown[clue]}
	for _, cell := range b.cellsOf[clue] {
		if !b.isKnown(cell, time) {
			r.cells = append(r.cells, cell)
		} else if b.isMine(cell) {
			r.need--
		}
	}
	b.spend(workPerCell * len(b.cellsOf[clue]))
	return r
}
