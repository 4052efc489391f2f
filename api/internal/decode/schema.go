package decode

import (
	"bytes"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/solver"
)

// Field reads one member of a request into a T.
type Field[T any] struct {
	Name string
	Read func(r *Reader, into *T)
}

// Schema is the JSON object that a route takes.
type Schema[T any] struct {
	alphabet *solver.Alphabet
	maxSide  int
	fields   []Field[T]
	names    []string
}

// NewSchema returns a schema whose field "board", if it has one, is written in
// alphabet and is at most maxSide a side.
func NewSchema[T any](alphabet *solver.Alphabet, maxSide int, fields []Field[T]) *Schema[T] {
	s := &Schema[T]{alphabet: alphabet, maxSide: maxSide, fields: fields}
	for _, field := range fields {
		s.names = append(s.names, field.Name)
	}
	return s
}

var readers = sync.Pool{New: func() any { return new(Reader) }}

// maxPooled is the largest scratch space that an idle Reader keeps.
const maxPooled = 4 << 10

// Decode reads body, which is UTF-8. A field that is missing or null stays nil.
// The error, for broken JSON, names the line and the likely slip.
func (s *Schema[T]) Decode(body []byte) (*T, []Fault, error) {
	var scanned scannedBoard
	if s.alphabet != nil {
		scanned = scanBoard(body, s.alphabet, s.maxSide)
	}
	return s.decode(body, scanned)
}

func (s *Schema[T]) decode(body []byte, scanned scannedBoard) (*T, []Fault, error) {
	r := readers.Get().(*Reader)
	defer r.recycle()
	r.alphabet, r.maxSide, r.scanned = s.alphabet, s.maxSide, scanned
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
		r.members(s.names, func(i int) { s.fields[i].Read(r, request) })
	}
	rest := bytes.TrimLeft(input[r.decoder.InputOffset():], " \t\r\n")
	switch {
	case scanned.found() && (!r.scanned.taken || r.err != nil || len(rest) > 0):
		return s.decode(body, scannedBoard{}) // so that the error is worded from the body as sent
	case r.err != nil:
		return nil, nil, describeSyntax(body, r.err)
	case len(rest) > 0:
		return nil, nil, brokenAt(body, len(body)-len(rest), "more follows the closing brace", "send one JSON object")
	}
	return request, r.faults, nil
}

// recycle drops all that refers to the request, which may be large.
func (r *Reader) recycle() {
	refersToBody := !r.scanned.found() || cap(r.spliced) > maxPooled
	r.input, r.faults, r.err, r.scanned = bytes.Buffer{}, nil, nil, scannedBoard{}
	if refersToBody {
		r.spliced = nil
		r.decoder.Reset(&r.input)
	}
	readers.Put(r)
}
