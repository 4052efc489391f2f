package guess

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

var blankBoardsFlag = flag.Bool("blank-boards", false, "search every small blank board, which takes about ten minutes")

func blank(rows, cols int) solver.Grid[byte] {
	return brute.Grid(slices.Repeat([]string{strings.Repeat(".", cols)}, rows)...)
}

func TestSearchThatCannotFinishIsNotBegun(t *testing.T) {
	for _, test := range []struct {
		rows, cols, mines int
		want              Reason
	}{{5, 5, 4, LookAhead}, {12, 2, 4, LookAhead}, {5, 5, 3, Endgame}, {4, 5, 4, Endgame}} {
		var spent int64
		ctx := solver.WithMonitor(t.Context(), func(work, _ int64) error { spent = work; return nil })
		advice := brute.Must(Best(ctx, blank(test.rows, test.cols), test.mines))
		if advice.Reason != test.want || spent > budget.MaxWork/5 {
			t.Errorf("%v: got %+v for %d work units", test, advice, spent)
		}
	}
}

func TestUnsearchableBoardsAreListed(t *testing.T) {
	if !*blankBoardsFlag {
		t.Skip("needs -blank-boards")
	}
	listed := unsearchable
	t.Cleanup(func() { unsearchable = listed })
	for short := 1; short*short <= tinyBoard; short++ {
		for long := short; short*long <= tinyBoard; long++ {
			for mines := 1; mines < short*long; mines++ {
				var isSmall, isListed bool
				unsearchable = listed
				inspect(t.Context(), blank(short, long), mines, func(g *guesser) {
					isSmall, isListed = g.isEndgame(), isUnsearchable(&g.root().position)
				})
				unsearchable = nil
				finishes := func(rows, cols int) bool {
					return brute.Must(Best(t.Context(), blank(rows, cols), mines)).Reason == Endgame
				}
				if isSmall && isListed == (finishes(short, long) || finishes(long, short)) {
					t.Errorf("%d×%d with %d mines: listed is %v", short, long, mines, isListed)
				}
			}
		}
	}
}

func TestMirrorImagesNeedEqualNumbers(t *testing.T) {
	for rows, want := range map[string]bool{"1...1 .....": true, "1...2 .....": false, "1.... .....": false} {
		var p deduce.Position
		if err := p.Load(brute.Grid(strings.Fields(rows)...), 3); err != nil {
			t.Fatal(err)
		}
		var cells []int
		for cell, kind := range p.Kinds {
			if kind == deduce.Unknown {
				cells = append(cells, cell)
			}
		}
		if got := mirrorImages(&p, cells) != 0; got != want {
			t.Errorf("%s: symmetric is %v", rows, got)
		}
	}
}
