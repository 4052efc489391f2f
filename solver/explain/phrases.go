package explain

import (
	"fmt"
	"strconv"
	"strings"
)

// mostListed is how many cells a sentence names. The step has them all.
const mostListed = 8

func (b *board) name(clue int) string {
	if clue == total {
		return "the board"
	}
	return fmt.Sprintf("the %d at %v", b.shown[clue], b.truth.Point(clue))
}

func (b *board) cellList(cells []int) string {
	name := func(i int) string { return b.truth.Point(cells[i]).String() }
	if len(cells) > mostListed {
		return list(name(0), name(1), counted(len(cells)-2, "other cell"))
	}
	names := make([]string, len(cells))
	for i := range names {
		names[i] = name(i)
	}
	return list(names...)
}

// list returns "a", "a and b" or "a, b and c".
func list(items ...string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

func counted(count int, noun string) string {
	return strconv.Itoa(count) + " " + noun + oneOrMany(count, "", "s")
}

func aMine(count int) string { return oneOrMany(count, "a mine", "mines") }

func itsMines(count int) string { return oneOrMany(count, "its mine", "its "+counted(count, "mine")) }

func oneOrMany(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}

func content(isMine bool) string {
	if isMine {
		return "a mine"
	}
	return "safe"
}
