package judge

import "bytes"

// readCode reads a case in source code, from its board up to its output.
func (d *document) readCode(board item, f *finder) (reading, error) {
	found := reading{Case: Case{Board: board.board}, start: board.start}
	if err := d.checkNotComputed(board); err != nil {
		return found, err
	}
	var click *item
	next := f.nextItem()
	for ; next.kind != endItem; next = f.nextItem() {
		needsClick := d.format.hasClick && click == nil
		if next.kind == headingItem && needsClick && len(d.clicks) == 0 {
			continue // as in a comment between the board and its click
		}
		if next.kind == headingItem {
			break
		}
		if !needsClick {
			return found, d.leftOver(next)
		}
		if !next.isPair || !mayBeClick(next, d.source) {
			return found, expected(next.start, "the click as [row,col]", firstLine(d.source[next.start:]))
		}
		click = new(next)
	}
	click, err := d.chooseClick(board, click)
	if err != nil {
		return found, err
	}
	if click != nil {
		found.Click = click.click
		if err := checkClick(click.start, found.Click, found.Board.Size()); err != nil {
			return found, err
		}
	}
	return found, d.checkOutput(newFinder(d.source, next.start, d.format), found.Board.Size())
}

// checkNotComputed refuses a method on the board, such as numpy's .T, which may change it.
func (d *document) checkNotComputed(board item) error {
	rest := bytes.TrimLeft(d.source[board.end:], ")")
	if len(rest) > 1 && rest[0] == '.' && isLetter(rest[1]) {
		return faultf(board.end, "%v may change the board; write the board out as it is", quoted(firstLine(rest)))
	}
	return nil
}

// chooseClick weighs the click after the board, which may be nil, against the lists before it.
func (d *document) chooseClick(board item, after *item) (*item, error) {
	if d.format.hasClick && after == nil {
		if len(d.clicks) == 0 || !d.clicks[0].isPair {
			return nil, expected(board.end, "the click as [row,col]", nil)
		}
		after, d.clicks = &d.clicks[0], d.clicks[1:]
	}
	for _, before := range d.clicks {
		// A title may name the click, and a pair that is off the board is something else.
		isNamed := after != nil && !d.isLoose(before)
		if !isNamed || before.click != after.click && board.board.Size().Contains(before.click) {
			return nil, d.leftOver(before)
		}
	}
	return after, nil
}

// isNamedClick reports whether a label calls its pair a click, or assigns it to a variable.
func isNamedClick(label []byte) bool {
	_, value, isAssigned := bytes.Cut(label, []byte("="))
	isPartOfValue := bytes.ContainsAny(value, "(,") || bytes.HasSuffix(bytes.TrimSpace(value), []byte("["))
	return !hasWord(label, otherMoves...) && (hasWord(label, clickWords...) || isAssigned && !isPartOfValue)
}

// mayBeClick rules out a pair that is named as another move, and the arguments of a call
// such as range(0, 2) that is neither assigned nor passed on beside the board.
func mayBeClick(pair item, source []byte) bool {
	label := pair.label
	isCall := source[pair.start] == '(' && len(label) > 0 && isNameByte(label[len(label)-1])
	isUsed := hasWord(label, clickWords...) || bytes.ContainsAny(label, "=:,")
	return !hasWord(label, otherMoves...) && (!isCall || isUsed)
}
