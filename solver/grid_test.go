package solver

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
)

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func errorOf[T any](_ T, err error) error { return err }

func TestBadBoardsGiveTypedErrors(t *testing.T) {
	odd, _ := ParseGrid("Q")
	safe, _ := ParseGrid("O")
	_, _, emptyRisk := Risk(Grid[byte]{})
	_, _, oddRisk := Risk(odd)
	for name, ok := range map[string]bool{
		"no rows":       is[*SizeError](errorOf(ParseGrid())),
		"empty row":     is[*SizeError](errorOf(ParseGrid(""))),
		"too wide":      is[*SizeError](errorOf(ParseGrid(strings.Repeat("E", MaxSide+1)))),
		"ragged":        is[*ShapeError](errorOf(ParseGrid("EE", "E"))),
		"negative size": is[*SizeError](errorOf(NewGrid(Size{-1, -1}, []byte("E")))),
		"too few cells": is[*ShapeError](errorOf(NewGrid(Size{2, 2}, []byte("E")))),
		"empty game":    is[*SizeError](errorOf(NewGame(Grid[byte]{}))),
		"odd game":      is[*LetterError](errorOf(NewGame(odd))),
		"odd field":     is[*LetterError](errorOf(Reveal(odd, Point{}))),
		"click outside": is[*OutsideError](errorOf(Reveal(safe, Point{-1, 0}))),
		"zero game":     is[*OutsideError](errorOf(new(Game).Play(Move{}))),
		"empty risk":    is[*SizeError](emptyRisk),
		"odd risk":      is[*LetterError](oddRisk),
	} {
		if !ok {
			t.Errorf("%s: not the expected type of error", name)
		}
	}
}

func TestGridsAsJSON(t *testing.T) {
	type grids struct {
		Letters, None Grid[byte]
		Numbers       Grid[float64]
	}
	const text = `{"Letters":["EM","1."],"None":[],"Numbers":[[0.5],[1]]}`
	want := grids{Letters: Grid[byte]{Size{2, 2}, []byte("EM1.")}, Numbers: Grid[float64]{Size{2, 1}, []float64{0.5, 1}}}
	if got, err := json.Marshal(want); err != nil || string(got) != text {
		t.Errorf("wrote %s, %v", got, err)
	}
	var got grids
	if err := json.Unmarshal([]byte(text), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("read %v, %v", got, err)
	}
	if err := json.Unmarshal([]byte(`{"None":{},"Letters":["EM","E"]}`), &got); !is[*ShapeError](err) {
		t.Errorf("a ragged grid gave %v", err)
	}
}
