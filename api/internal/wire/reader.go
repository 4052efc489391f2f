package wire

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/api/internal/text"
)

// reader reads the values of one request. After a value that breaks a rule it
// notes a fault and goes on. After broken JSON it reads nothing more.
type reader struct {
	decoder jsontext.Decoder
	input   bytes.Buffer
	faults  []Fault
	err     error

	boardRules
	hasSpacedRow bool // whether blanks were taken to part a row's cells
	scanned      scannedBoard
	spliced      []byte
}

// full reports whether more faults would go untold.
func (r *reader) full() bool { return len(r.faults) >= maxFaults }

// faultf blames the value that was read last.
func (r *reader) faultf(format string, args ...any) {
	if !r.full() {
		r.faultAt(string(r.decoder.StackPointer()), format, args...)
	}
}

func (r *reader) faultAt(pointer, format string, args ...any) {
	if r.err == nil && !r.full() {
		r.faults = append(r.faults, Fault{pointer, fmt.Sprintf(format, args...)})
	}
}

// reject blames the value that was read last for not being what is wanted.
func (r *reader) reject(found jsontext.Value, want string) {
	if r.err == nil && !r.full() {
		r.faultf("found %s; use %s", text.Clip(found), want)
	}
}

// value returns the next whole value, valid until the next read.
func (r *reader) value() (value jsontext.Value) {
	if r.err == nil {
		value, r.err = r.decoder.ReadValue()
	}
	return value
}

func (r *reader) skipToken() {
	if r.err == nil {
		_, r.err = r.decoder.ReadToken()
	}
}

// enter steps into the next value if it is of the given kind.
func (r *reader) enter(kind jsontext.Kind, want string) bool {
	if r.decoder.PeekKind() != kind {
		r.reject(r.value(), want)
		return false
	}
	r.skipToken()
	return r.err == nil
}

// more reports whether the array or object has another item, and else leaves it.
func (r *reader) more() bool {
	if kind := r.decoder.PeekKind(); kind == ']' || kind == '}' || kind == jsontext.KindInvalid {
		r.skipToken()
		return false
	}
	return r.err == nil
}

// items reads the first limit items of an array that has been entered, skips
// the others, and counts all.
func (r *reader) items(limit int, read func(i int)) (count int) {
	for ; r.more(); count++ {
		if count < limit && !r.full() {
			read(count)
		} else {
			r.value()
		}
	}
	return count
}

// members reads the members of an object that has been entered. Their names must be among
// names, which the user is told as listed. It returns a bit for each name that was there
// and not null.
func (r *reader) members(names []string, listed string, read func(i int)) (given uint) {
	var seen uint
	for r.more() {
		name, _ := unquote(r.value())
		i := slices.IndexFunc(names, func(known string) bool { return known == string(name) })
		switch {
		case r.full() || r.err != nil:
			r.value()
		case i < 0:
			pointer := r.decoder.StackPointer().Parent().AppendToken(text.Clip(name))
			r.faultAt(string(pointer), "unknown field %s; the fields are %s", text.Quote(name), listed)
			r.value()
		case seen&(1<<i) != 0:
			r.faultf("duplicate field %q; give it once", names[i])
			r.value()
		case r.decoder.PeekKind() == 'n':
			seen |= 1 << i
			r.value()
		default:
			seen |= 1 << i
			given |= 1 << i
			read(i)
		}
	}
	return given
}

// unquote returns the text of a value that the decoder has checked, if it is a
// string.
func unquote(value jsontext.Value) ([]byte, bool) {
	if value.Kind() != '"' {
		return nil, false
	}
	if bytes.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1], true
	}
	unquoted, err := jsontext.AppendUnquote(nil, value)
	return unquoted, err == nil
}
