package generate

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

// These constants, like all of this file, decide which board a seed gives.
const (
	mostLayouts = 200
	mostPasses  = 200
	// With no more unfinished numbers than this, filling one may wall play in.
	narrowFrontier = 4
	// No more safe cells than this behind a wall are simply filled with mines.
	smallPocket = 8
	randomPicks = 16
)

// repair draws a layout and moves mines until logic clears it. A move can spoil an
// earlier deduction, so only a pass from the click that moves nothing is proof. A
// layout that will not settle, or turns out too easy, is dropped for a new one.
func (s *search) repair() (err error) {
	for range s.effort() * mostLayouts {
		s.draw()
		proved := false
		for pass := 0; pass < mostPasses && !proved && err == nil; pass++ {
			proved, err = s.repairPass()
		}
		if proved {
			proved, err = s.within.holds(s.layout, s.budget)
		}
		if proved && s.difficulty != "" {
			proved, err = s.suits()
		}
		if proved || err != nil {
			return err
		}
	}
	return ErrNoBoard
}

// playOn goes as far as the logic that a repaired board may need.
func (s *search) playOn() (cleared bool, err error) {
	if s.difficulty == "" {
		return s.playLocally()
	}
	player, err := s.player()
	if err != nil {
		return false, err
	}
	return player.Clears(s.difficulty)
}

func (s *search) repairPass() (proved bool, err error) {
	s.restart()
	for untouched := true; ; untouched = false {
		if cleared, err := s.playOn(); cleared || err != nil {
			return untouched && cleared, err
		}
		if !s.loosenNumber() && !s.fillPocket() {
			s.breakWall()
			return false, nil
		}
	}
}

func (s *search) safeLeft() int { return s.position.Unknowns - s.position.MinesLeft }

// loosenNumber makes the unknown cells of one number all safe or all mines. It
// reports false if it cannot.
func (s *search) loosenNumber() bool {
	p := &s.position
	frontier := p.Frontier()
	if len(frontier) == 0 {
		return false
	}
	// Filling takes mines from the rest of the board and emptying adds to them.
	// Holding the rest at the board's density keeps them from piling up at the end.
	var content byte
	isDenser := int64(p.MinesLeft)*int64(len(s.allowed)) > int64(s.mines)*int64(p.Unknowns)
	if isDenser && (len(frontier) > narrowFrontier || s.safeLeft() <= smallPocket) {
		content = 1
	}
	// Take the number that moves the fewest mines, and of those the first from a
	// random cell on. That does not depend on the order of the list.
	number, least, start := 0, math.MaxInt, int(s.allowed[s.below(len(s.allowed))])
	for _, cell := range frontier {
		moves := p.Need(int(cell))
		if content == 1 {
			moves = p.UnknownAround(int(cell)) - moves
		}
		if rank := moves*s.Len() + (int(cell)-start+s.Len())%s.Len(); rank < least {
			number, least = int(cell), rank
		}
	}
	for near := p.UnknownMask[number]; near != 0; near &= near - 1 {
		cell := p.Neighbour(number, near)
		if s.isMine[cell] == content {
			continue
		}
		if !s.trade(cell, number) {
			return false
		}
	}
	return true
}

// fillPocket moves a mine that is already found into one of the last few safe
// cells. It reports false if it cannot.
func (s *search) fillPocket() bool {
	kinds := s.position.Kinds
	if s.safeLeft() > smallPocket {
		return false
	}
	pocket := s.pick(func(cell int) bool { return kinds[cell] == deduce.Unknown && s.isMine[cell] == 0 })
	found := s.pick(func(cell int) bool { return kinds[cell] == deduce.Mine && s.isMine[cell] == 1 })
	return s.swap(pocket, found)
}

// breakWall moves away a mine that stands between open and unknown cells.
func (s *search) breakWall() {
	p := &s.position
	wall := s.pick(func(cell int) bool {
		return p.Kinds[cell] == deduce.Mine && s.isMine[cell] == 1 && p.UnknownMask[cell] != 0 && s.touchesOpen(cell)
	})
	if wall != 0 {
		s.trade(wall, wall)
	}
}

// trade swaps cell with one of the opposite content that is not an unknown
// neighbour of keep. Cells that play has not come near are tried first.
func (s *search) trade(cell, keep int) bool {
	isUnknown := func(other int) bool { return s.position.Kinds[other] == deduce.Unknown }
	partner := s.pick(func(other int) bool {
		return isUnknown(other) && s.isMine[other] != s.isMine[cell] && !s.touchesOpen(other)
	})
	if partner == 0 {
		partner = s.pick(func(other int) bool {
			return s.isMine[other] != s.isMine[cell] && (!isUnknown(other) || !s.Touch(other, keep))
		})
	}
	return s.swap(cell, partner) || s.swap(cell, s.pick(func(other int) bool {
		return s.isMine[other] != s.isMine[cell] && (!isUnknown(other) || !s.Touch(other, keep))
	}))
}

// pick returns a cell that may hold a mine and suits, or 0 if none does. It tries
// a few at random, and then goes through them all.
func (s *search) pick(suits func(cell int) bool) int {
	at := 0
	for probe := range randomPicks + len(s.allowed) {
		if probe < randomPicks {
			at = s.below(len(s.allowed))
		} else {
			at = (at + 1) % len(s.allowed)
		}
		s.unpaidWork += workPerProbe
		if suits(int(s.allowed[at])) {
			return int(s.allowed[at])
		}
	}
	return 0
}

// swap moves a mine between two cells, unless either is 0, and corrects what the
// position has been shown. A change to a known cell alters no number's need.
func (s *search) swap(a, b int) bool {
	if a == 0 || b == 0 {
		return false
	}
	p := &s.position
	for _, cell := range [2]int{a, b} {
		s.isMine[cell] ^= 1
		if p.Kinds[cell] != deduce.Unknown {
			continue
		}
		p.MinesLeft += 2*int(s.isMine[cell]) - 1
		for _, offset := range &s.Around {
			if p.Kinds[cell+offset] == deduce.Open {
				s.show(cell + offset)
			}
		}
	}
	return true
}

func (s *search) touchesOpen(cell int) bool {
	isOpen := func(offset int) bool { return s.position.Kinds[cell+offset] == deduce.Open }
	return slices.ContainsFunc(s.Around[:], isOpen)
}
