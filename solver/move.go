package solver

import "fmt"

// Action is what a move does to its cell.
type Action uint8

const (
	// Open opens a hidden, unflagged cell. A blank opens its neighbours in turn.
	Open Action = iota
	// Flag marks a hidden cell, which then cannot be opened.
	Flag
	// Unflag clears the mark.
	Unflag
	// Chord opens every unflagged neighbour, mines too, of an open cell whose
	// number equals the flags around it.
	Chord
)

var actionNames = [...]string{Open: "open", Flag: "flag", Unflag: "unflag", Chord: "chord"}

// String returns the action's name in lower case.
func (a Action) String() string {
	if int(a) >= len(actionNames) {
		return fmt.Sprintf("Action(%d)", a)
	}
	return actionNames[a]
}

// Move is one action on one cell. A move that does not apply, such as a flag on
// an open cell, changes nothing.
type Move struct {
	Action Action
	Cell   Point
}

// Play makes the moves in order and returns how many safe cells they opened. It
// stops after the first move that leaves the game won or lost, and a lost game
// never changes. If any move is invalid, it makes none.
//
// A move costs time in proportion to what it opens.
func (g *Game) Play(moves ...Move) (opened int, err error) {
	for _, move := range moves {
		if move.Action > Chord {
			return 0, fmt.Errorf("%w: %v", ErrUnknownAction, move.Action)
		}
		if !g.Size().Contains(move.Cell) {
			return 0, &OutsideError{Cell: move.Cell, Size: g.Size()}
		}
	}
	if g.lost {
		return 0, nil
	}
	hiddenBefore := g.hiddenSafe
	for _, move := range moves {
		switch i := g.frame.Index(move.Cell.Row, move.Cell.Col); move.Action {
		case Open:
			g.open(i)
		case Flag, Unflag:
			g.setFlag(i, move.Action == Flag)
		case Chord:
			g.chord(i)
		}
		if g.lost || g.hiddenSafe == 0 {
			break
		}
	}
	return hiddenBefore - g.hiddenSafe, nil
}

// RestoreFlag puts back the flag of a saved game. Unlike a [Flag] move, it also
// works on a game that is over. It does nothing to an open cell.
func (g *Game) RestoreFlag(p Point) error {
	if !g.Size().Contains(p) {
		return &OutsideError{Cell: p, Size: g.Size()}
	}
	g.setFlag(g.frame.Index(p.Row, p.Col), true)
	return nil
}

func (g *Game) setFlag(i int, flagged bool) {
	switch state := g.cells[i] & (openBit | flagBit); {
	case state == 0 && flagged:
		g.cells[i] |= flagBit
		g.flags++
	case state == flagBit && !flagged:
		g.cells[i] &^= flagBit
		g.flags--
	}
}

func (g *Game) chord(i int) {
	var flags byte
	for _, offset := range g.frame.Around {
		flags += g.cells[i+offset] >> flagShift & 1
	}
	if g.cells[i] != openBit|flags {
		return
	}
	for _, offset := range g.frame.Around {
		g.open(i + offset)
	}
}
