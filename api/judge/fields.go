package judge

import (
	"bytes"
	"strconv"
)

// cutField splits a line at its first blank, comma or semicolon. Two commas in
// a row have an empty field between them.
func cutField(line []byte) (field, rest []byte) {
	end := 0
	for end < len(line) && !isSeparator(line[end]) {
		end++
	}
	rest = trimBlanks(line[end:])
	if len(rest) > 0 && isSeparator(rest[0]) {
		rest = trimBlanks(rest[1:])
	}
	return line[:end], rest
}

func isSeparator(b byte) bool { return b == ' ' || b == ',' || b == ';' }

func trimBlanks(s []byte) []byte {
	for len(s) > 0 && s[0] == ' ' {
		s = s[1:]
	}
	return s
}

// wholeNumber reads a field such as "3", "-3" or, from a spreadsheet, "3.0".
func wholeNumber(field []byte) (int, bool) {
	const longest = 18
	if len(field) > longest {
		return 0, false
	}
	digits, fraction, _ := bytes.Cut(field, []byte("."))
	n, err := strconv.Atoi(string(digits))
	return n, err == nil && len(bytes.TrimLeft(fraction, "0")) == 0
}

// cutPair reads the two whole numbers that a line starts with.
func cutPair(line []byte) (first, second int, rest []byte, ok bool) {
	field, rest := cutField(line)
	first, firstOK := wholeNumber(field)
	field, rest = cutField(rest)
	second, secondOK := wholeNumber(field)
	return first, second, rest, firstOK && secondOK
}
