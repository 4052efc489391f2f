package judge

import (
	"bytes"
	"strconv"
)

// isBlank takes in the quotes that some spreadsheets put around every field.
func isBlank(b byte) bool { return b == ' ' || b == '"' }

func isSeparator(b byte) bool { return isBlank(b) || b == ',' || b == ';' }

func trimBlanks(s []byte) []byte {
	for len(s) > 0 && isBlank(s[0]) {
		s = s[1:]
	}
	return s
}

// trimPadding drops blanks, and the empty cells that spreadsheets add to a line's end.
func trimPadding(line []byte) []byte {
	for len(line) > 0 && isSeparator(line[len(line)-1]) {
		line = line[:len(line)-1]
	}
	return trimBlanks(line)
}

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

func countFields(line []byte) (count int) {
	for ; len(line) > 0; count++ {
		_, line = cutField(line)
	}
	return count
}

// wholeNumber reads a field such as "3", "-3" or, from a spreadsheet, "3.0".
func wholeNumber(field []byte) (int, bool) {
	const longest = 18 // digits, which fit in 64 bits
	if len(field) == 0 || len(field) > longest || isLetter(field[0]) {
		return 0, false
	}
	digits, fraction, _ := bytes.Cut(field, []byte("."))
	n, err := strconv.Atoi(string(digits))
	return n, err == nil && len(bytes.TrimLeft(fraction, "0")) == 0
}

// cutPair reads the two whole numbers that a line starts with.
func cutPair(line []byte) (first, second int, rest []byte, ok bool) {
	field, rest := cutField(line)
	first, isFirstWhole := wholeNumber(field)
	field, rest = cutField(rest)
	second, isSecondWhole := wholeNumber(field)
	return first, second, rest, isFirstWhole && isSecondWhole
}

// fromFirstDigit drops a title that has been glued to a case.
func fromFirstDigit(source []byte) []byte {
	return bytes.TrimSpace(bytes.TrimLeftFunc(source, func(char rune) bool { return char < '0' || char > '9' }))
}
