// Package generate deals boards.
//
// A seed keeps its board for good: on every machine and in every release. So the
// draws depend only on SHA-256, ChaCha8 and integer arithmetic written out here,
// and never on the order in which a solver happens to find things. They also depend
// on what the rules of package deduce settle, and, for a deal near the end of its
// budget, on the work that this package and package count charge.
package generate

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
)

// Level is a board's size and its number of mines.
type Level struct {
	Size  solver.Size
	Mines int
}

// Preset returns the level named "beginner", "intermediate" or "expert".
func Preset(name string) (level Level, ok bool) {
	switch name {
	case "beginner":
		return Level{solver.Size{Rows: 9, Cols: 9}, 10}, true
	case "intermediate":
		return Level{solver.Size{Rows: 16, Cols: 16}, 40}, true
	case "expert":
		return Level{solver.Size{Rows: 16, Cols: 30}, 99}, true
	default:
		return Level{}, false
	}
}

// FirstClick says which cells hold no mine.
type FirstClick uint8

const (
	// Opening keeps mines off the click and its neighbours.
	Opening FirstClick = iota
	// Safe keeps them off the click only.
	Safe
)

// Options describes a board.
type Options struct {
	Level
	// Click is where play will start. If it is nil, mines may be anywhere.
	Click      *solver.Point
	FirstClick FirstClick
	// NoGuess asks for a board that logic alone, with the mine total, clears from
	// Click. Its sides are at most [solver.MaxSearchSide].
	NoGuess bool
	// Seed decides the board, and the empty one is a seed like any other. For a new
	// board each time, give a random one, such as crypto/rand.Text returns.
	Seed string
	// Difficulty, unless it is empty, asks for a no-guess board of exactly that grade:
	// [solver.Easy], [solver.Medium] or [solver.Hard]. It implies NoGuess.
	Difficulty solver.Difficulty
	// MinBBBV and MaxBBBV bound the board's 3BV, the fewest clicks that clear it without a
	// chord. Each is no bound if it is 0.
	MinBBBV, MaxBBBV int
}

var (
	// ErrNoClick reports NoGuess without a Click.
	ErrNoClick = errors.New("a no-guess board needs a first click")
	// ErrNoBoard means that the search for a no-guess board, or for a 3BV, gave up.
	// There may be none.
	ErrNoBoard = errors.New("no board that needs no guess was found")
)

// FitError reports a number of mines that is negative or does not fit.
type FitError struct{ Mines, Room int }

func (e *FitError) Error() string {
	return fmt.Sprintf("%d mines do not fit; there is room for 0 to %d", e.Mines, e.Room)
}

// Board returns a board of 'M' and 'E' with nothing open. Without NoGuess, every
// layout that the options allow is equally likely.
func Board(ctx context.Context, options Options) (solver.Grid[byte], error) {
	options.NoGuess = options.NoGuess || options.Difficulty != ""
	if err := options.check(); err != nil {
		return solver.Grid[byte]{}, err
	}
	l := newLayout(options)
	if options.Mines < 0 || options.Mines > len(l.allowed) {
		return solver.Grid[byte]{}, &FitError{Mines: options.Mines, Room: len(l.allowed)}
	}
	within := &bbbvRange{least: options.MinBBBV, most: options.MaxBBBV}
	var err error
	switch {
	case options.NoGuess:
		err = findNoGuess(ctx, l, options, within)
	case within.isSet():
		err = drawInRange(ctx, l, within)
	default:
		l.draw()
	}
	if err != nil {
		return solver.Grid[byte]{}, err
	}
	return l.board()
}

func (o Options) check() error {
	maxSide := solver.MaxSide
	if o.NoGuess {
		maxSide = solver.MaxSearchSide
	}
	if err := o.Size.Check(maxSide); err != nil {
		return err
	}
	switch {
	case o.FirstClick > Safe:
		return fmt.Errorf("unknown FirstClick %d", o.FirstClick)
	case !slices.Contains([]solver.Difficulty{"", solver.Easy, solver.Medium, solver.Hard}, o.Difficulty):
		return fmt.Errorf("cannot deal the Difficulty %q; use easy, medium or hard", o.Difficulty)
	case o.MinBBBV < 0 || o.MaxBBBV < 0 || o.MaxBBBV > 0 && o.MinBBBV > o.MaxBBBV:
		return fmt.Errorf("MinBBBV %d and MaxBBBV %d are not a range", o.MinBBBV, o.MaxBBBV)
	case o.Click == nil && o.NoGuess:
		return ErrNoClick
	case o.Click != nil && !o.Size.Contains(*o.Click):
		return &solver.OutsideError{Cell: *o.Click, Size: o.Size}
	default:
		return nil
	}
}

// keepsClear reports whether a cell may not hold a mine.
func (o *Options) keepsClear(row, col int) bool {
	if o.Click == nil {
		return false
	}
	distance := max(row-o.Click.Row, o.Click.Row-row, col-o.Click.Col, o.Click.Col-col)
	return distance == 0 || distance == 1 && o.FirstClick == Opening
}
