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
		{"2.. 2..", 2, "The 2 at [0,0] needs 2 mines and touches only 2 hidden cells. So [0,1] and [1,1] are mines. The board has 2 mines, and they are all found."},
		{".2. 1.2", 2, "The 2 at [0,1] already has its 2 mines, at [0,2] and [1,1]. So [0,0] is safe."},
		{"1..... ......", 1, "So [0,2], [0,3], [0,4], [0,5], [1,2], [1,3], [1,4] and [1,5] are safe."},
		{"1...... .......", 1, "So [0,2], [0,3] and 8 other cells are safe."},
		{".1. 1..", 1, "share [0,0] and [1,1]. The 1 at [1,0] has no other cell, so the shared cells must hold 1 mine. That is all that the 1 at [0,1] needs, which leaves none for its other cells. This is a 1-1 pattern."},
		{"2.. ..1", 2, "The shared cells can hold at most 1 mine, or the 1 at [1,2] would have too many. The 2 at [0,0] then needs 1 mine elsewhere, and has only [1,0] left. With a mine there, it still needs 1 in the shared cells."},
		{"X2. .2. ...", 2, "With their known mines subtracted, the two numbers reduce to a 1-1 pattern."},
		{"..2. ..4. 23..", 5, "The board has 5 mines and 2 are found, so 3 are left. The 4 at [1,2] has a mine at [1,1], and needs 3 more among [0,1], [0,3], [1,3], [2,2] and [2,3]. That takes them all"},
		{"..1 1..", 2, "The board has 2 mines. The 1 at [1,0] needs 1 mine among [0,0], [0,1] and [1,1]. That leaves 1 mine for the only other hidden cell."},
		{"12.1 .... ....", 3, "These 2 numbers share no cell, so as a group they need 2 mines. The 2 at [0,1] and the group share [0,2], [1,0], [1,1] and [1,2]."},
		{".1.. ..1.", 2, "Suppose that [0,2] were a mine. The 1 at [0,1] would then have all its mines, so [0,0], [1,0] and [1,1] would be safe."},
		{"..1. .2.. 1.1.", 3, "The board would then have only [0,0] and [1,0] left, so those would be mines. The 2 at [1,1] would then have too many mines. So [1,2] is safe."},
		{".2. 23. ...", 3, "They can all be met only by a mine at [0,0], plus 1 mine among [0,2] and [1,2], plus 1 mine among [2,0] and [2,1]. So [2,2] is safe."},
		{".4.. ...2 ..3.", 5, "All these numbers take at least 5 mines, which leaves none for any other cell."},
		{".2.... 1.3..1", 5, "All these numbers would take at most 2 mines, which is too few, and no other cell is left."},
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
