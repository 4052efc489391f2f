package wire

import (
	"bytes"
	"fmt"
	"reflect"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/solver"
)

var readers = sync.Pool{New: func() any { return new(reader) }}

// maxPooled is the largest scratch space that an idle reader keeps.
const maxPooled = 4 << 10

// decode reads body, which is UTF-8, into a struct. Each field with a "json" tag is
// a member, and its type says how it is read; see readInto. One that is missing or
// null stays zero. The error, for broken JSON, names the line and the likely slip.
func decode[T any](body []byte) (*T, []Fault, error) {
	s := schemaOf(reflect.TypeFor[T]())
	var scanned scannedBoard
	if s.board.alphabet != nil {
		scanned = scanBoard(body, s.board.alphabet, s.board.maxSide)
	}
	return decodeObject[T](s, body, scanned)
}

func decodeObject[T any](s *schema, body []byte, scanned scannedBoard) (*T, []Fault, error) {
	r := readers.Get().(*reader)
	defer r.recycle()
	r.boardRules = s.board
	r.scanned = scanned
	r.hasSpacedRow = false
	input := body
	if scanned.found() {
		r.spliced = scanned.splice(r.spliced[:0], body)
		input = r.spliced
	}
	// The decoder reads a bytes.Buffer in place. Duplicates are found by members,
	// which makes them a fault with a pointer and keeps no table of names.
	r.input = *bytes.NewBuffer(input)
	r.decoder.Reset(&r.input, jsontext.AllowDuplicateNames(true))

	request := new(T)
	if r.enter('{', "a JSON object") {
		fields := reflect.ValueOf(request).Elem()
		r.members(s.names, s.listed, func(i int) {
			r.readInto(fields.FieldByIndex(s.indexes[i]).Addr().Interface())
		})
	}
	rest := bytes.TrimLeft(input[r.decoder.InputOffset():], " \t\r\n")
	switch {
	case scanned.found() && (!r.scanned.taken || r.err != nil || len(rest) > 0):
		return decodeObject[T](s, body, scannedBoard{}) // so that the error is worded from the body as sent
	case r.err != nil:
		return nil, nil, describeSyntax(body, r.err)
	case len(rest) > 0:
		return nil, nil, brokenAt(body, len(body)-len(rest), "more follows the closing brace", "send one JSON object")
	}
	return request, r.faults, nil
}

// readInto reads the next value into the field that target points to.
func (r *reader) readInto(target any) {
	switch target := target.(type) {
	case **solver.Grid[byte]:
		*target = r.Board()
	case **Cell:
		*target = r.Cell()
	case *[]Cell:
		*target = r.Cells()
	case *[]solver.Move:
		*target = r.Moves().Moves
	case *TimedMoves:
		*target = r.Moves()
	case *Raw:
		*target = Raw(bytes.Clone(r.value()))
	case **int:
		*target = r.Int()
	case *bool:
		*target = r.Bool()
	case **string:
		*target = r.Word()
	case **TextOrDigits:
		*target = (*TextOrDigits)(r.spelled(spell, "a string or a whole number"))
	case *Ignored:
		r.value()
	default:
		panic(fmt.Sprintf("wire: a request cannot have a field of type %T", target))
	}
}

// recycle drops all that refers to the request, which may be large.
func (r *reader) recycle() {
	refersToBody := !r.scanned.found() || cap(r.spliced) > maxPooled
	r.input = bytes.Buffer{}
	r.faults, r.err = nil, nil
	r.scanned = scannedBoard{}
	if refersToBody {
		r.spliced = nil
		r.decoder.Reset(&r.input)
	}
	readers.Put(r)
}
