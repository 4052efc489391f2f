package judge

import (
	"bytes"

	"github.com/minesweeper/minesweeper/solver"
)

type itemKind uint8

const (
	endItem     itemKind = iota
	dataItem             // a line of sizes or cells, outside any brackets
	headingItem          // the heading of an output
	boardItem
	brokenItem  // a board with a slip in it
	rowItem     // one row, outside any board
	numbersItem // a list of numbers, which is a click if it has two
	strayItem   // a cell or a number by itself in code, which may change a board
	excessItem  // a bracket beyond mostLists
)

// mostLists bounds the brackets that are looked at outside boards, since each is slow. That
// leaves room for a program, and for outputs of a thousand rows that are not boards.
const mostLists = 20_000

// item is a part of a text that could matter to its reading.
type item struct {
	kind       itemKind
	start, end int
	// label is what stands before it on its line, since the last list.
	label []byte

	board  solver.Grid[byte] // of a boardItem
	err    error             // of a brokenItem or an excessItem
	isPair bool              // whether a numbersItem is a click
	click  solver.Point
}

// finder walks a text from item to item. All between them is noise: prose, names, types
// and comments.
type finder struct {
	tokeniser
	format *format
	// labelStart is where the current line began, or the last list on it ended.
	labelStart int
	isNewPart  bool // whether offset is at labelStart, and that has not been looked at yet
	last       token
	lists      int
	// nearMiss is the fault of the first brackets that began like a board.
	nearMiss error
}

func newFinder(source []byte, from int, f *format) *finder {
	return &finder{tokeniser: tokeniser{source: source, offset: from}, format: f, labelStart: from, isNewPart: true}
}

func (f *finder) nextItem() item {
	for {
		if f.isNewPart {
			f.isNewPart = false
			if found, ok := f.lineItem(); ok {
				return found
			}
		}
		if !f.format.hasCode {
			f.offset += len(firstLine(f.source[f.offset:]))
		}
		before := f.last
		f.last = f.next()
		switch f.last.kind {
		case endToken:
			return item{kind: endItem, start: f.offset, end: f.offset}
		case newlineToken:
			f.beginPart(f.offset)
		case openToken:
			if found, ok := f.listItem(f.last); ok {
				return found
			}
		case numberToken, stringToken:
			if f.isStray(before, f.last) {
				return item{kind: strayItem, start: f.last.start, end: f.last.end}
			}
		}
	}
}

func (f *finder) beginPart(at int) {
	f.offset = at
	f.labelStart = at
	f.isNewPart = true
}

// lineItem looks for a heading at the start of a line or after a list, and for data in a
// whole line.
func (f *finder) lineItem() (found item, ok bool) {
	start := f.offset
	if isOutputHeading(f.source[start:]) {
		return item{kind: headingItem, start: start, end: start}, true
	}
	if start > 0 && f.source[start-1] != '\n' {
		return item{}, false
	}
	line := firstLine(f.source[start:])
	if !f.format.isData(line) {
		return item{}, false
	}
	f.offset += len(line)
	return item{kind: dataItem, start: start, end: f.offset}, true
}

// isStray passes over a number that follows a word, as in "return 0" and "Example 2".
func (f *finder) isStray(before, literal token) bool {
	if literal.kind == numberToken {
		return before.kind != nameToken && f.at(literal.start-1) != '#'
	}
	return f.format.isCells(f.source[literal.start+1 : literal.end-1])
}

// listItem reads what starts at an opening bracket. If that is no item, the bracket is
// noise, and the items inside it are found in their turn.
func (f *finder) listItem(open token) (found item, ok bool) {
	f.lists++
	if f.lists > mostLists {
		err := faultf(open.start,
			"the text has over %d brackets outside its board; send less around the case", mostLists)
		return item{kind: excessItem, start: open.start, err: err}, true
	}
	found = item{start: open.start, label: f.source[max(f.labelStart, open.start-longestLabel):open.start]}
	ok = f.readFlatList(&found)
	if !ok {
		ok = f.readTable(&found)
	}
	if ok && found.kind != brokenItem {
		f.beginPart(found.end)
	}
	return found, ok
}

// readFlatList reads two or more numbers, or letters without quotes.
func (f *finder) readFlatList(found *item) bool {
	t := f.tokeniser
	var first [2][]byte
	count, letters := 0, 0
	for next := t.nextCode(); next.kind != closeToken; next = t.nextCode() {
		isCell := next.kind == nameToken && next.end-next.start == 1 && f.format.isCells(t.textOf(next))
		switch {
		case next.kind == commaToken && count > 0:
			continue
		case isCell && f.source[found.start] != '(':
			letters++
		case next.kind != numberToken:
			return false
		}
		if count < len(first) {
			first[count] = t.textOf(next)
		}
		count++
	}
	if count < 2 {
		return false
	}
	found.kind, found.end = numbersItem, t.offset
	if letters > 0 {
		found.kind = rowItem
	}
	row, isRowWhole := wholeNumber(first[0])
	col, isColWhole := wholeNumber(first[1])
	found.isPair = count == 2 && isRowWhole && isColWhole
	found.click = solver.Point{Row: row, Col: col}
	return true
}

func (f *finder) readTable(found *item) bool {
	first := f.tokeniser
	if kind := first.nextCode().kind; kind == closeToken || kind == numberToken {
		return false
	}
	p := tableParser{tokeniser: f.tokeniser, alphabet: f.format.alphabet}
	isCall := f.source[found.start] == '('
	if err := p.table(); err != nil {
		hasCell := p.hasLetter || p.hasNumber && f.format.hasDigitCells()
		if f.nearMiss == nil && (hasCell || p.hasNumber && !p.hasType) {
			f.nearMiss = err
		}
		// With a type in front, brackets may also be a call or a block of code.
		isPlain := !isCall && !p.hasType
		found.kind, found.err = brokenItem, err

		found.end = found.start
		if hasCell {
			found.end = p.ahead.start
		}
		return hasCell && (isPlain || p.hasComma) || isPlain && p.hasStrings
	}
	found.kind, found.end = boardItem, p.ahead.end
	found.board, _ = solver.NewGrid(p.size, p.cells) // the parser has checked its size
	isColumn := !p.hasLists && p.size.Cols == 1
	switch {
	case isCall && isColumn: // as in: if cell in ('M', 'X')
		return false
	case isCall && p.size.Rows == 1 && !p.hasLists: // as in: []byte("EM")
		found.kind = rowItem
	case isCall && p.size.Rows == 1 && (!p.hasStrings || !p.hasType): // as in: np.array([1, 2])
		return false
	case isColumn && p.size.Rows > 1 && f.isOneRow(*found):
		found.kind = rowItem
	}
	return true
}

// isOneRow reports whether a list of single letters, which could be a board of one column,
// shows itself to be a row.
func (f *finder) isOneRow(list item) bool {
	inside := f.source[list.start:list.end]
	label := bytes.TrimRight(list.label, " ")
	hasCharacters := bytes.IndexByte(inside, '\'') >= 0 && (inside[0] == '{' || bytes.HasSuffix(label, []byte("!")))
	isInList := bytes.HasSuffix(label, []byte(",")) || f.at(list.end) == ']' || f.at(list.end) == '}'
	isPart := bytes.ContainsAny(label, "(") || hasSubscript(label) || hasWord(label, "row")
	return hasCharacters || isInList || isPart
}

// hasSubscript finds the [0] of grid[0], and the [i] of grid[i].
func hasSubscript(label []byte) bool {
	target, _, _ := bytes.Cut(label, []byte("="))
	_, inside, _ := bytes.Cut(target, []byte("["))
	index, _, isClosed := bytes.Cut(inside, []byte("]"))
	return isClosed && len(index) > 0 && (isDigit(index[0]) || len(index) == 1)
}
