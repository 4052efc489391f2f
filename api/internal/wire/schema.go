package wire

import (
	"cmp"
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
	board   boardRules
}

// boardRules come from the tags of a request's board, and are zero if it has none.
type boardRules struct {
	alphabet *solver.Alphabet // from "letters"
	legend   string           // from "legend", for a route that refuses some of the alphabet
	maxSide  int              // from "side"
}

func boardRulesOf(field reflect.StructField) boardRules {
	alphabet := alphabets[field.Tag.Get("letters")]
	maxSide, _ := strconv.Atoi(field.Tag.Get("side"))
	if alphabet == nil || maxSide < 1 || maxSide > solver.MaxSide {
		panic("wire: a board lacks a valid letters or side tag: " + string(field.Tag))
	}
	return boardRules{alphabet: alphabet, legend: cmp.Or(field.Tag.Get("legend"), alphabet.String()), maxSide: maxSide}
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
			s.board = boardRulesOf(field)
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
