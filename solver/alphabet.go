package solver

import (
	"strings"
	"unicode"
)

// Alphabet is the set of letters that one kind of board is written in. Letters
// may be in either case.
type Alphabet struct {
	legend string
	upper  [256]byte
}

var (
	// FieldLetters is what [Reveal] reads.
	FieldLetters = newAlphabet("XO", "X (mine) or O (safe; the letter, not zero)")
	// RiskLetters is what [Risk] reads.
	RiskLetters = newAlphabet("012", "0 (empty), 1 (hits the cells beside it) or 2 (hits its row and column)")
	// GameLetters is what [NewGame] reads and [Game.Board] writes.
	GameLetters = newAlphabet("MEB12345678X",
		"M (hidden mine), E (hidden safe), B (open blank), 1-8 (open number) or X (open mine)")
	// ViewLetters is what a player sees. M is just another hidden cell, so a
	// board in GameLetters is also a view that gives nothing away.
	ViewLetters = newAlphabet(".EMH?#FB012345678X",
		". E M H # or ? (hidden), F (flagged), 0-8 or B (open) or X (open mine)")
)

func newAlphabet(letters, legend string) *Alphabet {
	a := &Alphabet{legend: legend}
	for _, letter := range letters {
		a.upper[letter] = byte(letter)
		a.upper[unicode.ToLower(letter)] = byte(letter)
	}
	return a
}

// Upper returns letter in upper case, or 0 if it is not in the alphabet.
func (a *Alphabet) Upper(letter byte) byte { return a.upper[letter] }

// String lists the letters with their meanings.
func (a *Alphabet) String() string { return a.legend }

// Check returns a [*SizeError] for an empty grid, or a [*LetterError] for the
// first cell that is not in the alphabet.
func (a *Alphabet) Check(g Grid[byte]) error {
	if err := g.size.Check(MaxSide); err != nil {
		return err
	}
	for i, letter := range g.cells {
		if a.upper[letter] == 0 {
			return &LetterError{Cell: Point{i / g.size.Cols, i % g.size.Cols}, Found: letter, Alphabet: a}
		}
	}
	return nil
}

// IsHidden reports whether a letter of [GameLetters] or [ViewLetters] stands
// for a cell that is not open.
func IsHidden(letter byte) bool {
	return strings.IndexByte(".EMH?#F", ViewLetters.Upper(letter)) >= 0
}
