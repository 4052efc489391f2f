package judge

import (
	"bytes"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken     tokenKind = iota
	newlineToken           // the end of a line
	commentToken           // with its marker, and without the line end
	openToken              // [ { (
	closeToken             // ] } )
	commaToken
	stringToken // with its quotes
	numberToken // 3, -3 or 3.0
	nameToken   // a word, with any brackets of its type: grid, char[][], [5]byte, b'
	symbolToken // any other byte
)

type token struct {
	kind       tokenKind
	start, end int
}

// tokeniser splits source code of any common language into tokens. It knows no keywords.
// A copy of it is a bookmark.
type tokeniser struct {
	source []byte // simplified, so every blank is ' ' and every line end '\n'
	offset int
}

func (t *tokeniser) textOf(found token) []byte { return t.source[found.start:found.end] }

// at returns 0 beyond either end of the source.
func (t *tokeniser) at(i int) byte {
	if i < 0 || i >= len(t.source) {
		return 0
	}
	return t.source[i]
}

// next returns the next token. A quote that starts no string is passed over like a blank,
// since pasted quotes do not always pair.
func (t *tokeniser) next() token {
	for {
		start := t.offset
		kind, end := t.scan(start)
		t.offset = end
		if kind != symbolToken || t.source[start] != ' ' && !isQuote(t.source[start]) {
			return token{kind, start, end}
		}
	}
}

// nextCode is next without line ends and comments.
func (t *tokeniser) nextCode() token {
	for {
		found := t.next()
		if found.kind != newlineToken && found.kind != commentToken {
			return found
		}
	}
}

func (t *tokeniser) scan(start int) (kind tokenKind, end int) {
	if start == len(t.source) {
		return endToken, start
	}
	switch b := t.source[start]; b {
	case ' ':
		return symbolToken, start + 1
	case '\n':
		return newlineToken, start + 1
	case ',':
		return commaToken, start + 1
	case ']', '}', ')':
		return closeToken, start + 1
	case '{', '(':
		return openToken, start + 1
	case '[':
		return t.scanBracket(start)
	case '"', '\'':
		return t.scanString(start)
	default:
		if isNameByte(b) || b == '-' && isDigit(t.at(start+1)) {
			return t.scanWord(start)
		}
		return t.scanSymbol(start)
	}
}

func isQuote(b byte) bool { return b == '"' || b == '\'' }

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isLetter(b byte) bool {
	return b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' || b == '_' || b >= utf8.RuneSelf
}

func isNameByte(b byte) bool { return isLetter(b) || isDigit(b) }

func (t *tokeniser) skipWhile(i int, holds func(byte) bool) int {
	for holds(t.at(i)) {
		i++
	}
	return i
}

// scanString takes either quote as the end of a string. No board has a bracket or a comma
// in a string, so one that reaches those was never closed.
func (t *tokeniser) scanString(start int) (tokenKind, int) {
	for i := start + 1; ; i++ {
		switch t.at(i) {
		case '"', '\'':
			return stringToken, i + 1
		case 0, '\n', ',', '[', ']', '{', '}', '(', ')':
			return symbolToken, start + 1
		}
	}
}

func (t *tokeniser) scanWord(start int) (tokenKind, int) {
	end := start
	if !isLetter(t.source[start]) {
		end = t.skipWhile(start+1, isDigit)
		if t.at(end) == '.' && t.at(end+1) != '.' {
			end = t.skipWhile(end+1, isDigit)
		}
		if !isLetter(t.at(end)) {
			return numberToken, end
		}
	}
	return nameToken, t.skipDimensions(t.skipWhile(end, isNameByte))
}

// scanBracket tells a list from a type that starts with its dimensions, as in [][5]byte.
func (t *tokeniser) scanBracket(start int) (tokenKind, int) {
	end := t.skipDimensions(start)
	if end > start && isLetter(t.at(end)) {
		return nameToken, t.skipWhile(end, isNameByte)
	}
	return openToken, start + 1
}

// skipDimensions moves past brackets that hold one number or none, as in [2][].
func (t *tokeniser) skipDimensions(i int) int {
	const mostDimensions = 3
	for range mostDimensions {
		if t.at(i) != '[' {
			break
		}
		end := t.skipWhile(i+1, isDigit)
		if t.at(end) != ']' {
			break
		}
		i = end + 1
	}
	return i
}

func (t *tokeniser) scanSymbol(start int) (tokenKind, int) {
	rest := t.source[start:]
	switch {
	case bytes.HasPrefix(rest, []byte("/*")):
		_, after, _ := bytes.Cut(rest, []byte("*/"))
		return commentToken, len(t.source) - len(after)
	case t.startsLineComment(start):
		return commentToken, start + len(firstLine(rest))
	default:
		return symbolToken, start + 1
	}
}

func (t *tokeniser) startsLineComment(i int) bool {
	before, b, after := t.at(i-1), t.at(i), t.at(i+1)
	switch b {
	case '#': // but not "C#" or "Case #1"
		return !isNameByte(before) && !isDigit(after)
	case '/': // but not a URL
		return after == '/' && before != ':'
	case '-', ';', '%': // these are operators too, so they count only at the start of a line
		return (after == b || b == '%') && (before == '\n' || i == 0)
	default:
		return false
	}
}

func firstLine(s []byte) []byte {
	if end := bytes.IndexByte(s, '\n'); end >= 0 {
		return s[:end]
	}
	return s
}
