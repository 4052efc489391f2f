package wire

import (
	"fmt"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/solver"
)

// Rules collects the faults of one request. Lists are checked here in plain
// loops, since "dive" would make an error for each of millions of bad items.
type Rules struct {
	faults    []Fault
	undecoded int // how many of the first faults are the decoder's
}

// Err returns what has been reported as [Faults], or nil if that is nothing.
func (r *Rules) Err() error {
	if len(r.faults) == 0 {
		return nil
	}
	return Faults(r.faults)
}

func (r *Rules) full() bool { return len(r.faults) >= maxFaults }

// Reportf blames the value at path, a JSON Pointer without its first slash.
func (r *Rules) Reportf(path, format string, args ...any) {
	// A field that could not be decoded would only be blamed again as missing.
	isOfField := func(f Fault) bool { return topField(f.Pointer) == topField(path) }
	if !slices.ContainsFunc(r.faults[:r.undecoded], isOfField) && !r.full() {
		r.faults = append(r.faults, Fault{Pointer: "/" + path, Detail: fmt.Sprintf(format, args...)})
	}
}

func topField(pointer string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(pointer, "/"), "/")
	return name
}

// Missing blames a field for not being there, and says what is wanted.
func (r *Rules) Missing(field, want string) {
	r.Reportf(field, "%s is missing or null; give %s", field, want)
}

func (r *Rules) outside(path string, cell solver.Point, size solver.Size) {
	r.Reportf(path, "%v", &solver.OutsideError{Cell: cell, Size: size})
}

// Cell checks that a field, unless it is left out, is a cell of the board.
func (r *Rules) Cell(field string, cell *Cell, size solver.Size) {
	if cell != nil && !size.Contains(cell.Point()) {
		r.outside(field, cell.Point(), size)
	}
}

// Moves checks that the field "moves" stays on the board.
func (r *Rules) Moves(moves []solver.Move, size solver.Size) {
	for i := 0; i < len(moves) && !r.full(); i++ {
		if cell := moves[i].Cell; !size.Contains(cell) {
			r.outside(fmt.Sprint("moves/", i, "/cell"), cell, size)
		}
	}
}

// Flags checks that the field "flags" lists only hidden cells of the board.
func (r *Rules) Flags(flags []Cell, board solver.Grid[byte]) {
	for i := 0; i < len(flags) && !r.full(); i++ {
		cell := flags[i].Point()
		switch {
		case !board.Size().Contains(cell):
			r.outside(fmt.Sprint("flags/", i), cell, board.Size())
		case !solver.IsHidden(board.At(cell)):
			r.Reportf(fmt.Sprint("flags/", i), "cell %v is open and shows %c; only a hidden cell can have a flag",
				cell, board.At(cell))
		}
	}
}
