package judge

import (
	"bytes"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/solver"
)

// format is all that differs between the texts of the routes.
type format struct {
	alphabet *solver.Alphabet
	hasCode  bool // whether a case may be source code
	hasClick bool

	// The rest is for a format of lines, and nil without one.

	// readLines reads all the cases that start where l stands.
	readLines func(l *lines) (reading, error)
	// isSize reports whether a line starts as a case does.
	isSize func(line []byte) bool
	// isGlued reports whether a text of one line is a case that has lost its line ends.
	isGlued func(source []byte) bool
	// isCaseLine reports whether a line in the output can only be part of another case.
	isCaseLine func(line []byte) bool
}

// reading is one way to read a text.
type reading struct {
	Case
	mines int // of a .mine file
	cases int // of an HDU 3316 input, of which Case is the last
	// start and end enclose its cases.
	start, end int
}

// hasDigitCells reports whether numbers in brackets are as likely a board as anything else.
func (f *format) hasDigitCells() bool { return f.alphabet == solver.RiskLetters }

// isCells reports whether s is one or more cells, and nothing else.
func (f *format) isCells(s []byte) bool {
	return len(s) > 0 && !slices.ContainsFunc(s, func(b byte) bool { return f.alphabet.Upper(b) == 0 })
}

// isData reports whether a line was meant as a size, a row or a click, even with a slip in it.
func (f *format) isData(line []byte) bool {
	line = bytes.TrimLeft(line, ` ,;"`)
	if len(line) == 0 || isOrnament(line, f.alphabet) {
		return false
	}
	if f.hasCode && isCode(line) {
		return false
	}
	return !isProse(line, f.alphabet)
}

// isCode reports whether a line starts with a bracket or a comment, or has a list or an
// assignment near its start.
func isCode(line []byte) bool {
	start := line[:min(len(line), longestLabel)]
	isOfCode := func(b byte) bool { return b == '[' || b == ']' || b == '{' || b == '}' || b == '=' }
	return startsComment(line) || strings.IndexByte("()'", line[0]) >= 0 || slices.ContainsFunc(start, isOfCode)
}

// startsComment reports whether a line is a comment, or a line of a block comment.
func startsComment(line []byte) bool {
	marker := string(line[:min(len(line), 2)])
	return strings.IndexByte("#/%", line[0]) >= 0 || marker == "--" || marker == "* " || marker == "*/"
}
