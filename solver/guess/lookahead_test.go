package guess

import (
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/analyze"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
)

func TestHintSurvivesTheEndOfTheLookahead(t *testing.T) {
	// A wide lattice is slow to count, so the look-ahead cannot try every cell.
	view := brute.Lattice()
	analysis, err := analyze.Position(t.Context(), view, 120)
	if err != nil {
		t.Fatal(err)
	}
	advice, err := Best(t.Context(), view, 120)
	if err != nil || len(advice.Moves) != 1 || advice.Probability != analysis.Probabilities.At(advice.Moves[0].Cell) {
		t.Errorf("got %v, %v", advice, err)
	}
}

// New weights may change these answers, once self-play has shown that they win more.
func TestEachTraitDecidesAGuess(t *testing.T) {
	fitted, long := weights, longSight
	t.Cleanup(func() { weights, longSight = fitted, long })
	for _, test := range []struct {
		rows      string
		want      solver.Point
		traits    []int // without any of these the guess is another,
		isFarSeen bool  // and so it is without the long sight
	}{
		{"1....... ........ ........ ........", solver.Point{Row: 0, Col: 7}, []int{twoAway, inland}, false},
		{"001..... 223..... ..4..... ........", solver.Point{Row: 0, Col: 3}, []int{logLayouts, density}, false},
		{"01.11.2. 12.1113. ..21002. ...2223.", solver.Point{Row: 2, Col: 0}, []int{noOpening, riskPerSafe}, false},
		{"1..10000 ...21122 ..2.22.. ........", solver.Point{Row: 3, Col: 3}, []int{leastRisk}, true},
		{"01111... 01.23... 122..... ..22....", solver.Point{Row: 4, Col: 4}, []int{owedRisk, nextLogSafety, nextNeighbours, secondRisk, secondLook}, false},
	} {
		view := brute.Grid(strings.Fields(test.rows + strings.Repeat(" ........", 3))...)
		guessWith := func(given traits, far sight) solver.Point {
			weights, longSight = given, far
			return brute.Must(Best(t.Context(), view, 12)).Moves[0].Cell
		}
		for _, trait := range test.traits {
			without := fitted
			if without[trait] = 0; guessWith(without, long) == test.want {
				t.Errorf("%s: trait %d does not decide the guess", test.rows, trait)
			}
		}
		if test.isFarSeen && guessWith(fitted, firstSight) == test.want {
			t.Errorf("%s: the long sight does not decide the guess", test.rows)
		}
		weights, longSight = fitted, long
		if advice, err := Best(t.Context(), view, 12); err != nil || advice.Moves[0].Cell != test.want || advice.Reason != LookAhead || advice.WinProbability != 0 {
			t.Errorf("%s: got %v, %v, want %v", test.rows, advice, err, test.want)
		}
	}
}

func TestNextGuessesAreTheMostPromising(t *testing.T) {
	for _, test := range []struct {
		name, rows string
		mines      int
		want       []solver.Point
	}{
		{"one free corner", "1..... ...... ...... ......", 4, []solver.Point{{Row: 0, Col: 5}}},
		{"a free edge, once the corners are gone", "1......1 ........ ........ ........ 1......1", 7, []solver.Point{{Row: 0, Col: 2}}},
		{"at most three, those with few neighbours first", "...... .1.... ...... ......", 8, []solver.Point{{Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 0, Col: 2}}},
	} {
		var got []solver.Point
		inspect(t.Context(), brute.Grid(strings.Fields(test.rows)...), test.mines, func(g *guesser) {
			for _, cell := range g.nextGuesses(g.root()) {
				got = append(got, g.root().position.Point(cell))
			}
		})
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}
