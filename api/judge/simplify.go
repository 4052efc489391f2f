package judge

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/api/internal/text"
)

// simplify returns input with plain blanks, line ends and quotes, and with ASCII for its
// full-width forms. It makes a copy only if anything may change.
func simplify(input []byte) []byte {
	if !slices.ContainsFunc(input, isOdd) {
		return input
	}
	plain := make([]byte, 0, len(input))
	for len(input) > 0 {
		if !isOdd(input[0]) {
			plain = append(plain, input[0])
			input = input[1:]
			continue
		}
		char, width := utf8.DecodeRune(input)
		if char == utf8.RuneError && width == 1 {
			char = windows1252[input[0]]
		}
		if bytes.HasPrefix(input, []byte("\r\n")) {
			width = len("\r\n")
		}
		if b, ok := plainForm(char); ok {
			plain = append(plain, b)
		} else {
			plain = append(plain, input[:width]...)
		}
		input = input[width:]
	}
	return plain
}

func isOdd(b byte) bool { return b >= utf8.RuneSelf || b < ' ' && b != '\n' }

func plainForm(char rune) (b byte, ok bool) {
	switch {
	case char == '\r', char == '\u0085', char == '\u2028', char == '\u2029':
		return '\n', true
	case unicode.IsSpace(char), char == '\u200b', char == '\ufeff':
		return ' ', true
	case char == '‘', char == '’':
		return '\'', true
	case char == '“', char == '”':
		return '"', true
	default:
		narrow := text.Narrow(char)
		return byte(narrow), narrow != char
	}
}

// windows1252 maps the bytes of an "ANSI" file that a board may hold.
var windows1252 = [256]rune{0x91: '‘', 0x92: '’', 0x93: '“', 0x94: '”', 0xa0: '\u00a0'}
