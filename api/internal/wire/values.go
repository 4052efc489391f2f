package wire

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// Cell is a [row, col] pair. It is half the size of a [solver.Point], since a
// body can hold millions.
type Cell [2]int32

// Point returns the cell as the solver takes it.
func (c Cell) Point() solver.Point { return solver.Point{Row: int(c[0]), Col: int(c[1])} }

// Int reads a whole number, which may be in quotes.
func (r *reader) Int() *int {
	if n, ok := r.int32(); ok {
		return new(int(n))
	}
	return nil
}

func (r *reader) int32() (int32, bool) {
	n, ok := r.whole(32, "a whole number that fits the board")
	return int32(n), ok
}

// whole reads a number of up to so many bits. inRange says what a larger one should be.
func (r *reader) whole(bits int, inRange string) (int64, bool) {
	value := r.value()
	digits, ok := wholeDigits(unquoteNumber(value))
	if !ok {
		r.reject(value, "a whole number")
		return 0, false
	}
	n, err := strconv.ParseInt(string(digits), 10, bits)
	if err != nil {
		r.reject(value, inRange)
	}
	return n, err == nil
}

// unquoteNumber returns the number in a string, as a form's field gives it, and any
// other value as it is.
func unquoteNumber(value jsontext.Value) jsontext.Value {
	content, isString := unquote(value)
	if !isString || len(content) > maxDigits {
		return value
	}
	number := jsontext.Value(bytes.TrimSpace(narrow(content)))
	for len(number) > 1 && number[0] == '0' && number[1] >= '0' && number[1] <= '9' {
		number = number[1:]
	}
	if number.Kind() == '0' && number.IsValid() {
		return number
	}
	return value
}

func narrow(s []byte) []byte {
	if utf8.RuneCount(s) == len(s) {
		return s
	}
	return bytes.Map(text.Narrow, s)
}

// maxDigits bounds what an exponent can make wholeDigits write.
const maxDigits = 400

// wholeDigits returns the plain decimal text of a JSON number that is whole,
// such as 3, 3.0 or 30e-1. It works on the digits, so nothing is rounded.
func wholeDigits(value jsontext.Value) ([]byte, bool) {
	if value.Kind() != '0' || len(value) > maxDigits {
		return nil, false
	}
	if !slices.ContainsFunc(value, func(b byte) bool { return b < '0' || b > '9' }) {
		return value, true
	}
	mantissa, exponentText, hasExponent := bytes.Cut(bytes.ToLower(value), []byte("e"))
	mantissa, negative := bytes.CutPrefix(mantissa, []byte("-"))
	whole, fraction, _ := bytes.Cut(mantissa, []byte("."))
	digits := bytes.TrimLeft(append(whole, fraction...), "0")
	if len(digits) == 0 {
		return []byte("0"), true
	}
	significant := bytes.TrimRight(digits, "0")
	zeros := len(digits) - len(significant) - len(fraction)
	if hasExponent {
		exponent, err := strconv.ParseInt(string(exponentText), 10, 16)
		if err != nil {
			return nil, false
		}
		zeros += int(exponent)
	}
	if zeros < 0 || zeros > maxDigits {
		return nil, false
	}
	if negative {
		significant = append([]byte("-"), significant...)
	}
	return append(significant, bytes.Repeat([]byte("0"), zeros)...), true
}

// Word reads a string that is one of a few words, in lower case.
func (r *reader) Word() *string { return new(strings.ToLower(*r.spelled(unquote, "a string"))) }

// TextOrDigits is a string, or a whole number as its decimal text.
type TextOrDigits string

func (r *reader) spelled(spellingOf func(jsontext.Value) ([]byte, bool), want string) *string {
	value := r.value()
	spelling, ok := spellingOf(value)
	if !ok {
		r.reject(value, want)
	}
	return new(string(spelling))
}

// spell returns the text of a string or the digits of a whole number.
func spell(value jsontext.Value) ([]byte, bool) {
	if value.Kind() == '"' {
		return unquote(value)
	}
	return wholeDigits(value)
}

// Ignored is a member that may have any value, and is of no use.
type Ignored struct{}

// Raw is a member's JSON as it was sent, or nil if it is missing or null.
type Raw []byte

// Bool reads true or false.
func (r *reader) Bool() bool {
	value := r.value()
	if value.Kind() != 't' && value.Kind() != 'f' {
		r.reject(value, "true or false")
	}
	return value.Kind() == 't'
}

// Cell reads a [row, col] pair.
func (r *reader) Cell() *Cell {
	if cell, ok := r.cell(); ok {
		return &cell
	}
	return nil
}

func (r *reader) cell() (cell Cell, ok bool) {
	if !r.enter('[', "a [row, col] pair such as [0, 0]") {
		return cell, false
	}
	faultsBefore := len(r.faults)
	count := r.items(len(cell), func(i int) { cell[i], _ = r.int32() })
	if count != len(cell) {
		r.faultf("found %s; use a [row, col] pair such as [0, 0]", text.Count(count, "item"))
	}
	return cell, len(r.faults) == faultsBefore
}

// Cells reads a list of [row, col] pairs.
func (r *reader) Cells() []Cell {
	if !r.enter('[', "a list of [row, col] pairs") {
		return nil
	}
	unread := r.decoder.UnreadBuffer()
	cells := make([]Cell, 0, min(bytes.Count(unread, []byte("]")), len(unread)/len("[0,0],")+1))
	r.items(math.MaxInt, func(int) {
		cell, _ := r.cell()
		cells = append(cells, cell)
	})
	return cells
}
