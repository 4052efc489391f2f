package explain

import (
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/solver/internal/brute"
)

// Each text was checked against its board. The wording may change, but not what it claims.
func TestWords(t *testing.T) {
	for _, test := range []struct {
		rows  string
		mines int
		want  string
	}{
		{".00 00.", 0, "The 0 at [0,1] has no mine around it. So [0,0] and [1,2] are safe."},
		{"... ...", 0, "The board has no mines."},
		{"2.. 2..", 2, "The 2 at [0,0] needs 2 mines and touches only 2 hidden cells. So [0,1] and [1,1] are mines. The board has 2 mines, and they are all already found."},
		{".2. 1.2", 2, "The 2 at [0,1] already has its 2 mines, at [0,2] and [1,1]. So [0,0] is safe."},
		{".1. 1..", 1, "The 1 at [1,0] needs 1 mine among [0,0] and [1,1]; the 1 at [0,1] touches those cells too and needs only 1 mine, which leaves none for its other cells (a 1-1 pattern)."},
		{"2.. ..1", 2, "the shared cells hold at most 1 and the other 1 must go in the only other cell that the 2 at [0,0] has left; the shared cells then hold all that the 1 at [1,2] needs (a 1-2 pattern). So [1,0] is a mine, and [0,2] is safe."},
		{"12. ..1", 2, "that the 2 at [0,1] has left (a 1-2 pattern). So [1,0] is a mine."},
		{"..2. ..4. 23..", 5, "The board has 3 mines left to find, and the 4 at [1,2] needs 3 more mines, which leaves none for any other cell."},
		{"..1 1..", 2, "The board has 2 mines, and the 1 at [1,0] needs only 1 mine, which leaves 1 mine for just 1 other cell."},
		{"12.1 .... ....", 3, "the 1 at [0,0] and the 1 at [0,3], which share no cell, touch those cells too and need only 2 mines between them"},
		{".1.. ..1.", 2, "If [0,2] were a mine, the 1 at [0,1] would make [0,0], [1,0] and [1,1] safe; then the 1 at [1,2] would make [0,3] and [1,3] safe; then the board would have too few cells left for its mines."},
		{"..1. .2.. 1.1.", 3, "then the board would need mines at [0,0] and [1,0]; then the 2 at [1,1] would have too many mines. So [1,2] is safe."},
		{".2. 23. ...", 3, "There are 4 ways to give the 2 at [0,1], the 2 at [1,0] and the 3 at [1,1] the mines that they still need, and [2,2] is safe in every one."},
		{".4.. ...2 ..3.", 5, "If any cell away from these numbers were a mine, it would take at least 6 mines in all to satisfy the 4 at [0,1] and the 3 at [2,2] as well, but the board has 5 mines."},
		{".2.... 1.3..1", 5, "would leave room for at most 3 mines in all, even with one in every cell away from them, but the board has 4 mines left to find."},
	} {
		steps, err := Safe(t.Context(), brute.Grid(strings.Fields(test.rows)...), test.mines)
		var texts []string
		for _, step := range steps {
			texts = append(texts, step.Text)
		}
		if got := strings.Join(texts, " "); err != nil || !strings.Contains(got, test.want) {
			t.Errorf("%s: %v\ngot  %s\nwant %s", test.rows, err, got, test.want)
		}
	}
}
