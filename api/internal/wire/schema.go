package wire

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/minesweeper/minesweeper/solver"
)

// schema is the JSON object that a struct declares.
type schema struct {
	names   []string
	indexes [][]int
	listed  string // the names that are of use, for a person to read
	// These are from the "letters" and "side" tags of its board, if it has one.
	alphabet *solver.Alphabet
	maxSide  int
}

var alphabets = map[string]*solver.Alphabet{
	"field": solver.FieldLetters, "risk": solver.RiskLetters, "game": solver.GameLetters, "view": solver.ViewLetters,
}

var schemas sync.Map // reflect.Type to *schema

func schemaOf(request reflect.Type) *schema {
	if known, ok := schemas.Load(request); ok {
		return known.(*schema)
	}
	s := new(schema)
	for _, field := range reflect.VisibleFields(request) {
		name := nameOf(field)
		if name == "" {
			continue
		}
		s.names = append(s.names, name)
		s.indexes = append(s.indexes, field.Index)
		if field.Type != reflect.TypeFor[Ignored]() {
			s.listed = strings.TrimPrefix(s.listed+", "+name, ", ")
		}
		if field.Type == reflect.TypeFor[*solver.Grid[byte]]() {
			s.maxSide, _ = strconv.Atoi(field.Tag.Get("side"))
			s.alphabet = alphabets[field.Tag.Get("letters")]
			if s.alphabet == nil || s.maxSide < 1 || s.maxSide > solver.MaxSide {
				panic(fmt.Sprintf("wire: the board of %v lacks a valid letters or side tag", request))
			}
		}
	}
	schemas.Store(request, s)
	return s
}

// nameOf returns the name of a field in JSON, or "" if it has none.
func nameOf(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}
