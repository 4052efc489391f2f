package explain

import (
	"fmt"
	"strings"
)

// mostListed is how many cells or numbers a sentence names. The step has them all.
const mostListed = 8

func (b *board) name(clue int) string {
	if clue == total {
		return "the board"
	}
	return fmt.Sprintf("the %d at %v", b.shown[clue], b.truth.Point(clue))
}

func (b *board) nameList(rules []rule) string {
	return shortList(len(rules), "number", func(i int) string { return b.name(rules[i].clue) })
}

func (b *board) cellList(cells []int) string {
	return shortList(len(cells), "cell", func(i int) string { return b.truth.Point(cells[i]).String() })
}

func shortList(count int, noun string, name func(i int) string) string {
	if count > mostListed {
		return list(name(0), name(1), counted(count-2, "other "+noun))
	}
	names := make([]string, count)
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
	return fmt.Sprintf("%d %s%s", count, noun, oneOrMany(count, "", "s"))
}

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
