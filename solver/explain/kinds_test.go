package explain

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
)

func cellSet(points []solver.Point, cols int) (set uint64) {
	for _, p := range points {
		set |= 1 << (p.Row*cols + p.Col)
	}
	return set
}

func isMet(clue brute.Clue, mines uint64) bool {
	return bits.OnesCount64(clue.Cells&mines) == clue.Mines
}

// statesItsKind holds the fields of a step's kind to their definitions.
func statesItsKind(step Step, plain plainStep, known brute.Known, clues []brute.Clue, cols int) bool {
	var touched, shared uint64
	var needs []int
	for _, clue := range plain.clues {
		cells := clue.Cells &^ known.Safe &^ known.Mines
		shared |= touched & cells
		touched |= cells
		needs = append(needs, clue.Mines-bits.OnesCount64(clue.Cells&known.Mines))
	}
	switch {
	case step.UsesTotal:
		return step.Kind == Count
	case len(plain.clues) == 1:
		return step.Kind == Single
	case step.Kind == Overlap && len(needs) == 2:
		return cellSet(step.Shared, cols) == shared && step.Pattern == fmt.Sprint(slices.Min(needs), "-", slices.Max(needs))
	case step.Kind == Overlap:
		return cellSet(step.Shared, cols) == shared && step.Pattern == ""
	case step.Kind == Suppose:
		return linksRefute(step.Links, known.With(brute.Known{Safe: plain.settles.Mines, Mines: plain.settles.Safe}), clues, cols)
	}
	var got, want []uint64
	for _, way := range step.Ways {
		got = append(got, cellSet(way, cols))
	}
	for mines := touched; mines != 0; mines = (mines - 1) & touched {
		if !slices.ContainsFunc(plain.clues, func(clue brute.Clue) bool { return !isMet(clue, mines|known.Mines) }) {
			want = append(want, mines)
		}
	}
	if len(want) > mostWays {
		want = nil
	}
	slices.Sort(got)
	slices.Sort(want)
	return step.Kind == Ways && slices.Equal(got, want)
}

func linksRefute(links []Link, supposed brute.Known, clues []brute.Clue, cols int) bool {
	for i, l := range links {
		clue := clues[l.Number.Row*cols+l.Number.Col]
		forced := brute.Known{Safe: cellSet(l.Safe, cols), Mines: cellSet(l.Mines, cols)}
		isBroken := bits.OnesCount64(clue.Cells&supposed.Mines) > clue.Mines || bits.OnesCount64(clue.Cells&^supposed.Safe) < clue.Mines
		if i == len(links)-1 {
			return isBroken && forced == brute.Known{}
		}
		if isBroken || !supposed.Step(clue).Has(forced) {
			return false
		}
		supposed = supposed.With(forced)
	}
	return false
}
