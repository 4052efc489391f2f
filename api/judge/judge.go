// Package judge reads and writes the text formats of the online judges and of .mine
// files. It takes UTF-8 and knows nothing of HTTP.
//
// People paste these inputs with much around them, so a text has this grammar:
//
//	text = title case output
//	case = lines | code
//
// The lines are in the judge's own format, and code is a board in brackets with its click.
// The title is any prose or code that holds no board. The output is optional, and starts
// with a heading such as "Output:". Comments may stand anywhere, and are read only if
// there is no case outside them.
//
// A text is answered only if it has one reading. No board is reshaped, and no board or
// click outside the output and the comments is dropped: an [*Error] names its line instead.
// Each size is checked before anything is allocated for it.
package judge

import (
	"errors"
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// Case is a board and a click that is on it.
type Case struct {
	Board solver.Grid[byte]
	Click solver.Point
}

// Error is a break of a format.
type Error struct {
	Line   int // counted from 1
	Detail string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Detail) }

// fault is an [Error] whose line has not been counted yet. Counting takes a pass over the
// text, and most faults only rule out a reading and are never reported.
type fault struct {
	at     int // the offset to blame
	format string
	args   []any
}

func faultf(at int, format string, args ...any) error { return &fault{at, format, args} }

func (f *fault) Error() string { return fmt.Sprintf(f.format, f.args...) }

// located turns a fault in source into an [*Error].
func located(source []byte, err error) error {
	if f, ok := errors.AsType[*fault](err); ok {
		return &Error{Line: text.LineAt(source, f.at), Detail: f.Error()}
	}
	return err
}

// withCure adds advice to a fault.
func withCure(err error, format string, args ...any) error {
	if f, ok := errors.AsType[*fault](err); ok {
		return faultf(f.at, f.format+"; "+format, append(f.args, args...)...)
	}
	return err
}

// quoted is a user's text in a fault. It is clipped and quoted only if the fault is reported.
type quoted []byte

func (q quoted) String() string { return text.Quote(q) }

// expected reports that found, which is empty at the end of the text, is not what comes next.
func expected(at int, what string, found []byte) error {
	if len(found) == 0 {
		return faultf(at, "the text ends here, but %s should follow", what)
	}
	return faultf(at, "expected %s, found %v", what, quoted(found))
}

func checkClick(at int, click solver.Point, size solver.Size) error {
	if !size.Contains(click) {
		return faultf(at, "%v", &solver.OutsideError{Cell: click, Size: size})
	}
	return nil
}
