package solver

import (
	"errors"
	"fmt"
)

// SizeError reports a board with a side below 1 or above the limit.
type SizeError struct {
	Size    Size
	MaxSide int
}

func (e *SizeError) Error() string {
	return fmt.Sprintf("the board has %d rows and %d columns; each must be from 1 to %d",
		e.Size.Rows, e.Size.Cols, e.MaxSide)
}

// ShapeError reports cells that do not form the expected rectangle.
type ShapeError struct {
	Row         int // the row of the wrong length, or -1 if the total is wrong
	Found, Want int
}

func (e *ShapeError) Error() string {
	if e.Row < 0 {
		return fmt.Sprintf("found %d cells for a board of %d", e.Found, e.Want)
	}
	return fmt.Sprintf("row %d has %d cells, but row 0 has %d", e.Row, e.Found, e.Want)
}

// LetterError reports a cell that is not in the board's alphabet.
type LetterError struct {
	Cell     Point
	Found    byte
	Alphabet *Alphabet
}

func (e *LetterError) Error() string {
	return fmt.Sprintf("cell %v is %q; use %v", e.Cell, e.Found, e.Alphabet)
}

// OutsideError reports a cell that is not on the board.
type OutsideError struct {
	Cell Point
	Size Size
}

func (e *OutsideError) Error() string {
	return fmt.Sprintf("cell %v is off the board; use a row from 0 to %d and a column from 0 to %d",
		e.Cell, e.Size.Rows-1, e.Size.Cols-1)
}

// ErrUnknownAction reports a [Move] whose action is none of the constants.
var ErrUnknownAction = errors.New("unknown action")
