// Package endgame plays every guess against every layout that is left. All layouts
// are equally likely, so the best guess is the one that wins the most of them.
//
// A position is the set of layouts that fit it. Opening a cell loses the layouts
// with a mine there, and splits the others by the number that the cell shows. A set
// of one layout is won. With one mine in a row of three cells a, b and c:
//
//	open a: loses {a}, and shows 1 for {b} and 0 for {c}: 2 wins
//	open b: loses {b}, and shows 1 for {a, c}, which takes another guess: 1 win
//
// A set can win no more layouts than it has. So once a has 2 wins, b and c, which
// are safe in only 2 layouts, need not be tried. Many orders of moves lead to the
// same set, so what is found about each is kept.
package endgame

import (
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/budget"
)

// MaxCells is the most cells that a search can have, since each is a bit of a word.
const MaxCells = 64

// What each part of the work costs, in work units.
const (
	workPerSplit         = 170
	workPerLayoutSplit   = 3
	workPerSet           = 200
	workPerLayoutSorted  = 3
	workPerLayoutSurvey  = 5
	workPerLayoutOptions = 12
)

// Search holds its tables for reuse. The zero value is ready.
type Search struct {
	table
	budget *budget.Budget
	known  memo
	stack  []int32 // backs the sets of the searches in progress
	err    error   // once set, results mean nothing
}

// Puzzle is what is left of a game. Each mask has a bit for each unknown cell.
type Puzzle struct {
	Layouts    []uint64 // the mines of each layout that fits
	Neighbours []uint64 // of each cell
	// Twins are cells that need not be tried first, since another is just as good.
	Twins uint64
}

// Best returns the cell to open and how many layouts that wins.
//
// The favourite is tried first and wins ties. So with an error the cell is still
// at least as good as that one, though its wins mean nothing.
func (s *Search) Best(b *budget.Budget, puzzle Puzzle, favourite int) (best, wins int, err error) {
	entries := entriesFor(len(puzzle.Layouts))
	bytes := entrySize*entries + (layoutSize+len(puzzle.Neighbours))*len(puzzle.Layouts)
	if err := b.Hold(bytes); err != nil {
		return favourite, 0, err
	}
	s.budget = b
	s.stack = s.stack[:0]
	s.err = nil
	s.known.reset(entries)
	all := s.load(puzzle.Layouts, puzzle.Neighbours)

	best = favourite
	wins = s.winsAfter(all, favourite, 0)
	_, informative := s.survey(all)
	for _, o := range s.guesses(nil, all, informative&^puzzle.Twins) {
		won := s.winsAfter(all, int(o.cell), wins)
		if won > wins && s.err == nil {
			best, wins = int(o.cell), won
		}
	}
	return best, wins, s.err
}

func (s *Search) spend(work int) {
	if s.err == nil {
		s.err = s.budget.Spend(work)
	}
}

// wins returns how many layouts of a set the best play wins. The caller cares only about
// results above floor. If the true number is not above it, the search may stop early and
// return an upper bound that is not above it either.
func (s *Search) wins(set []int32, floor int) (most int) {
	s.spend(workPerSet + workPerLayoutSurvey*len(set))
	risky, informative := s.survey(set)
	// A cell that is safe and tells something costs nothing to open.
	if free := informative &^ risky; free != 0 {
		return s.winsAfter(set, bits.TrailingZeros64(free), floor)
	}
	// A cell that can show only one number can wait. If all are so, one layout wins.
	if informative == 0 {
		return 1
	}
	s.spend(workPerLayoutOptions * len(set))
	var room [MaxCells]option
	for _, o := range s.guesses(room[:0], set, informative) {
		if int(o.safe) <= max(most, floor) {
			return max(most, int(o.safe))
		}
		most = max(most, s.winsAfter(set, int(o.cell), max(most, floor)))
	}
	return most
}

// part is the layouts of a set in which a cell shows one number.
type part struct {
	key         uint64
	start, size int32
	outcome
}

// winsAfter is wins for play that starts by opening cell.
func (s *Search) winsAfter(set []int32, cell, floor int) (bound int) {
	s.spend(workPerSplit + workPerLayoutSplit*len(set))
	shows := s.showsOf(cell)
	var parts [showsMine + 1]part
	for _, i := range set {
		p := &parts[shows[i]]
		p.size++
		p.key += s.keys[i]
	}
	// The bound starts from what is known of each part, and drops as each is searched.
	for number := range showsMine {
		p := &parts[number]
		p.outcome = outcome{wins: p.size, isExact: p.size <= 1}
		if !p.isExact && s.known.at(p.key).key == p.key {
			p.outcome = s.known.at(p.key).outcome
		}
		bound += int(p.wins)
	}
	if bound <= floor || s.err != nil {
		return bound
	}
	top := len(s.stack)
	sorted := s.sortByNumber(set, shows, &parts)
	for number := 0; number < showsMine && bound > floor; number++ {
		p := &parts[number]
		if p.isExact {
			continue
		}
		others := bound - int(p.wins)
		ownFloor := floor - others
		won := s.wins(sorted[p.start:p.start+p.size], ownFloor)
		*s.known.at(p.key) = entry{key: p.key, outcome: outcome{wins: int32(won), isExact: won > ownFloor}}
		bound = others + won
	}
	s.stack = s.stack[:top]
	return bound
}

// sortByNumber pushes the set on the stack with each part's layouts together. It is
// a counting sort: the sizes of the parts say where each one starts.
func (s *Search) sortByNumber(set []int32, shows []byte, parts *[showsMine + 1]part) []int32 {
	s.spend(workPerLayoutSorted * len(set))
	var next [showsMine + 1]int32
	for number := range showsMine {
		next[number+1] = next[number] + parts[number].size
		parts[number].start = next[number]
	}
	top := len(s.stack)
	s.stack = slices.Grow(s.stack, len(set))[:top+len(set)]
	sorted := s.stack[top:]
	for _, i := range set {
		sorted[next[shows[i]]] = i
		next[shows[i]]++
	}
	return sorted
}
