package judge

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// tableParser reads a board as source code declares or prints it:
//
//	table = open row { [","] row } [","] close
//	row   = { type } ( string | open cells close | "(" row ")" ) { method }
//	cells = cell { [","] cell } [","]
//
// A type is any names and the signs between them, such as "new char[]" or "vec!", and a
// method is a call without arguments, such as ".toCharArray()". So these are all the same:
//
//	[["E","M"],["E","E"]]    {{'E','M'},{'E','E'}}    [['E' 'M'] ['E' 'E']]
//	vec![vec!['E','M'], vec!['E','E']]    {[]byte("EM"), []byte("EE")}    ["EM", "EE"]
type tableParser struct {
	tokeniser
	alphabet *solver.Alphabet
	ahead    token // the next token of code, which has been scanned but not taken

	size  solver.Size
	cells []byte

	// What has been seen so far tells a board with a slip from code that is no board.
	hasType    bool // the first row has one
	hasStrings bool
	hasLists   bool // some row is a list of cells
	hasNumber  bool // some cell is a number without a sign or quotes
	hasLetter  bool // some cell is valid, and is not a bare number
	hasComma   bool // after the first row
}

// mostWrappers bounds the calls around a row, as in new ArrayList<>(List.of(0, 1)).
const mostWrappers = 2

func (p *tableParser) advance() { p.ahead = p.nextCode() }

// accept takes the next token if it is of the given kind.
func (p *tableParser) accept(kind tokenKind) bool {
	if p.ahead.kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *tableParser) expected(what string) error {
	rest := p.source[p.ahead.start:]
	return expected(p.ahead.start, what, firstLine(rest[:min(len(rest), longestLabel)]))
}

// table reads what follows an opening bracket. It leaves the closing one in ahead.
func (p *tableParser) table() error {
	p.advance()
	p.hasType = p.isAtType()
	for mayHaveType := true; p.size.Rows == 0 || p.ahead.kind != closeToken; {
		// Without a comma, names are not a type but more code, as in [row for i in range(3)].
		if !mayHaveType && p.isAtType() {
			return p.expected("a comma, or the ] that ends the board")
		}
		if err := p.addRow(); err != nil {
			return err
		}
		mayHaveType = p.accept(commaToken)
		p.hasComma = p.hasComma || mayHaveType
	}
	return nil
}

func (p *tableParser) addRow() error {
	start, before := p.ahead.start, len(p.cells)
	p.size.Rows++
	if p.size.Rows > solver.MaxSide {
		return faultf(start, "the board has more than %d rows, which is the limit", solver.MaxSide)
	}
	if err := p.row(0); err != nil {
		return err
	}
	width := len(p.cells) - before
	if p.size.Rows == 1 {
		p.size.Cols = width
	}
	if width != p.size.Cols {
		return faultf(start, "row %d has %s, but the first row has %d; make them equal",
			p.size.Rows, text.Count(width, "cell"), p.size.Cols)
	}
	return nil
}

func (p *tableParser) isAtType() bool {
	if p.ahead.kind == symbolToken {
		sign := p.source[p.ahead.start]
		isEllipsis := sign == '.' && p.at(p.ahead.end) == '.'
		isColon := sign == ':' && p.at(p.ahead.start-1) != ':' && p.at(p.ahead.end) != ':'
		return strings.IndexByte(".:!<>&@", sign) >= 0 && !isEllipsis && !isColon
	}
	return p.ahead.kind == nameToken
}

func (p *tableParser) row(wrappers int) (err error) {
	for p.isAtType() {
		p.advance()
	}
	switch p.ahead.kind {
	case stringToken:
		err = p.stringRow()
	case openToken:
		err = p.listRow(wrappers)
	default:
		err = p.expected(fmt.Sprintf("the [ of row %d, or the ] that ends the board", p.size.Rows))
	}
	if err != nil {
		return err
	}
	p.skipMethods()
	return nil
}

// skipMethods moves past calls without arguments, such as .toCharArray() and .split("").
func (p *tableParser) skipMethods() {
	for p.ahead.kind == symbolToken && p.source[p.ahead.start] == '.' {
		call := *p
		call.advance()
		if !call.accept(nameToken) || !call.accept(openToken) {
			return
		}
		if len(call.textOf(call.ahead)) == len(`""`) {
			call.accept(stringToken)
		}
		if !call.accept(closeToken) {
			return
		}
		*p = call
	}
}

// content returns a token's text without its quotes and the blanks inside them.
func (p *tableParser) content(found token) []byte {
	if found.kind != stringToken {
		return p.textOf(found)
	}
	inside := p.source[found.start+1 : found.end-1]
	if len(inside) == 1 {
		return inside
	}
	return bytes.Trim(inside, " ")
}

func (p *tableParser) stringRow() error {
	p.hasStrings = true
	letters := p.content(p.ahead)
	if len(letters) == 0 {
		return p.expected(fmt.Sprintf("%v as cell 1 of row %d", p.alphabet, p.size.Rows))
	}
	width := 0
	for i, letter := range letters {
		if letter == ' ' {
			continue
		}
		width++
		if p.alphabet.Upper(letter) == 0 {
			return notACell(p.ahead.start, letters[i:], width, p.size.Rows, p.alphabet)
		}
		if err := p.addCell(letter, width); err != nil {
			return err
		}
		p.hasLetter = true
	}
	p.advance()
	return nil
}

func (p *tableParser) addCell(letter byte, width int) error {
	if width > solver.MaxSide {
		return faultf(p.ahead.start, "row %d has more than %d cells, which is the limit", p.size.Rows, solver.MaxSide)
	}
	p.cells = append(p.cells, p.alphabet.Upper(letter))
	return nil
}

func (p *tableParser) listRow(wrappers int) error {
	opener := p.ahead.start
	p.advance()
	if p.source[opener] == '(' && wrappers < mostWrappers && len(p.cellContent()) != 1 {
		if err := p.row(wrappers + 1); err != nil {
			return err
		}
		if !p.accept(closeToken) {
			return p.expected(fmt.Sprintf("the ) that ends row %d", p.size.Rows))
		}
		return nil
	}
	p.hasLists = true
	// vector<int>(2, 0) and string(3, 'E') repeat a cell, and do not list their cells.
	mayRepeat := p.source[opener] == '(' && p.ahead.kind == numberToken
	for width := 1; width == 1 || !p.accept(closeToken); width++ {
		if mayRepeat && (p.at(opener-1) == '>' || p.ahead.kind == stringToken) {
			return faultf(opener, "row %d is computed; write out its cells", p.size.Rows)
		}
		if err := p.cell(width); err != nil {
			return err
		}
		p.accept(commaToken)
	}
	return nil
}

// cellContent returns the letter that the next token stands for, or else its content.
// numpy writes 1 as "1.".
func (p *tableParser) cellContent() []byte {
	switch p.ahead.kind {
	case stringToken, numberToken, nameToken:
		content := p.content(p.ahead)
		if len(content) > 1 && content[1] == '.' && len(bytes.TrimLeft(content[2:], "0")) == 0 {
			return content[:1]
		}
		return content
	default:
		return nil
	}
}

func (p *tableParser) cell(width int) error {
	// The b of a byte literal, b'E', is not the cell B.
	if p.ahead.kind == nameToken && string(p.textOf(p.ahead)) == "b" && isQuote(p.at(p.ahead.end)) {
		if kind, _ := p.scanString(p.ahead.end); kind == stringToken {
			p.advance()
		}
	}
	isNumber := p.ahead.kind == numberToken
	p.hasNumber = p.hasNumber || isNumber && p.source[p.ahead.start] != '-'
	p.hasStrings = p.hasStrings || p.ahead.kind == stringToken
	content := p.cellContent()
	switch {
	case len(content) == 0:
		return p.expected(fmt.Sprintf("%v as cell %d of row %d", p.alphabet, width, p.size.Rows))
	case p.alphabet.Upper(content[0]) == 0 || len(content) > 1 && text.HasEmoji(content):
		return notACell(p.ahead.start, content, width, p.size.Rows, p.alphabet)
	case len(content) > 1:
		return p.expected(fmt.Sprintf("a one-letter cell as cell %d of row %d", width, p.size.Rows))
	}
	if err := p.addCell(content[0], width); err != nil {
		return err
	}
	p.hasLetter = p.hasLetter || !isNumber
	p.advance()
	p.skipMethods()
	return nil
}

// notACell blames the first character of rest.
func notACell(at int, rest []byte, col, row int, alphabet *solver.Alphabet) error {
	const longestEmoji = 8
	if text.HasEmoji(rest[:min(len(rest), longestEmoji)]) {
		return faultf(at, "row %d has emoji; write each cell as a plain character: %v", row, alphabet)
	}
	return faultf(at, "%v as cell %d of row %d is not a cell; use %v",
		quoted(text.FirstCharacter(rest)), col, row, alphabet)
}
