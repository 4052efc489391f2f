package generate

import (
	"context"
	"sync"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/count"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
	"github.com/minesweeper/minesweeper/solver/internal/grade"
)

// search looks for a no-guess layout. It plays each layout through position,
// which learns a cell's number only after it has proved the cell safe.
type search struct {
	*layout
	click      int
	difficulty solver.Difficulty // empty if any will do
	within     *bbbvRange
	budget     *budget.Budget
	unpaidWork int

	untouched, position deduce.Position
	counter             count.Counter
}

var searches = sync.Pool{New: func() any { return new(search) }}

// What each part of the work costs, in work units.
const (
	workPerMineDrawn = 15
	workPerCellShown = 60
	workPerNumber    = 6
	workPerProbe     = 5
)

// draws returns how many layouts are drawn before one is repaired instead. The
// share of layouts that need no guess falls steeply with density and size.
func draws(level Level) int {
	cells := level.Size.Cells()
	switch {
	case cells <= 100, level.Mines <= 150 && 100*level.Mines <= 23*cells:
		return 5000
	case 100*level.Mines <= 12*cells:
		return min(5000, 2_000_000/cells)
	default:
		return 0
	}
}

func findNoGuess(ctx context.Context, l *layout, options Options, within *bbbvRange) error {
	s := searches.Get().(*search)
	s.layout = l
	s.click = l.Index(options.Click.Row, options.Click.Col)
	s.difficulty = options.Difficulty
	s.within = within
	s.budget = budget.Whole(ctx)
	s.unpaidWork = 0
	defer func() {
		s.layout, s.within = nil, nil
		if s.budget.IsSmall() {
			searches.Put(s)
		}
	}()
	return giveUp(s.run(s.effort()*draws(options.Level)), within)
}

// effort returns how many times its usual tries the search makes.
func (s *search) effort() int {
	if s.within.isSet() {
		return rangeEffort
	}
	return 1
}

func (s *search) run(draws int) error {
	hidden, err := s.board() // no mines are drawn yet
	if err != nil {
		return err
	}
	if err := s.untouched.Load(hidden, s.mines); err != nil {
		return err
	}
	for range draws {
		if err := s.budget.Spend(workPerMineDrawn * s.mines); err != nil {
			return err
		}
		s.draw()
		if s.hasCoinToss() {
			continue
		}
		isWithin, err := s.within.holds(s.layout, s.budget)
		if err != nil {
			return err
		}
		if !isWithin {
			continue
		}
		if suits, err := s.suits(); suits || err != nil {
			return err
		}
	}
	return s.repair()
}

// suits reports whether logic of the difficulty that was asked for clears the layout.
func (s *search) suits() (bool, error) {
	if s.difficulty == "" {
		return s.playFully()
	}
	s.restart()
	player, err := s.player()
	if err != nil {
		return false, err
	}
	found, err := player.Grade(s.difficulty)
	return found == s.difficulty, err
}

// player first charges the work that is unpaid, since a player charges only for its own.
func (s *search) player() (grade.Player, error) {
	work := s.unpaidWork
	s.unpaidWork = 0
	player := grade.Player{Position: &s.position, Counter: &s.counter, Budget: s.budget, Show: s.show}
	return player, s.budget.Spend(work)
}

// hasCoinToss spots the commonest reason that a layout needs a guess: a mine and
// a safe cell side by side, where every cell that touches just one of them is a
// mine. No number can tell such a pair apart, so this changes no outcome.
func (s *search) hasCoinToss() bool {
	isCell := func(i int) bool { return s.untouched.Kinds[i] != deduce.Border }
	showsNothing := func(i int) bool { return s.isMine[i] == 1 || !isCell(i) }
	isBlind := func(i, across int) bool { return showsNothing(i) && showsNothing(i-across) && showsNothing(i+across) }
	for _, cell := range s.allowed[:s.mines] {
		mine := int(cell)
		for _, way := range [4][2]int{{1, s.Stride}, {-1, s.Stride}, {s.Stride, 1}, {-s.Stride, 1}} {
			along, across := way[0], way[1]
			safe := mine + along
			if isBlind(mine-along, across) && !showsNothing(safe) && safe != s.click && isBlind(safe+along, across) {
				return true
			}
		}
	}
	return false
}

func (s *search) restart() {
	s.unpaidWork += s.Len() / 2
	s.position.CopyFrom(&s.untouched)
	s.position.MarkSafe(s.click)
}

// show tells the position the number of a cell that it has proved safe.
func (s *search) show(cell int) {
	s.position.Reveal(cell, s.minesAround(cell, s.position.UnknownMask[cell]))
}

// playLocally plays on by single numbers and pairs of numbers. It reports whether
// the board is cleared, which it is too once the total settles all that is left.
func (s *search) playLocally() (cleared bool, err error) {
	p := &s.position
	for progress := true; progress; {
		unknownsBefore := p.Unknowns
		for p.Propagate() && len(p.Proved) > 0 {
			cell := p.Proved[len(p.Proved)-1]
			p.Proved = p.Proved[:len(p.Proved)-1]
			s.show(int(cell))
		}
		if p.MinesLeft == 0 || p.MinesLeft == p.Unknowns {
			cleared, progress = true, false
		} else {
			progress = p.ComparePairs()
		}
		work := s.unpaidWork + workPerCellShown*(1+unknownsBefore-p.Unknowns) + workPerNumber*len(p.Frontier())
		s.unpaidWork = 0
		if err := s.budget.Spend(work); err != nil {
			return false, err
		}
	}
	return cleared, nil
}

// playFully reports whether logic of any depth clears the board.
func (s *search) playFully() (cleared bool, err error) {
	s.restart()
	for {
		if cleared, err := s.playLocally(); cleared || err != nil {
			return cleared, err
		}
		if err := s.counter.Count(&s.position, s.budget); err != nil {
			return false, err
		}
		s.counter.SettleCertain()
		if len(s.position.Proved) == 0 {
			return false, nil
		}
	}
}
