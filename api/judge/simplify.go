package judge

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/api/internal/text"
)

// simplify returns a copy of input with plain blanks, line ends and quotes, and with
// ASCII for its full-width forms.
func simplify(input []byte) []byte {
	plain := make([]byte, 0, len(input))
	for i, width := 0, 0; i < len(input); i += width {
		var char rune
		if char, width = rune(input[i]), 1; char >= ' ' && char < utf8.RuneSelf {
			plain = append(plain, input[i])
			continue
		}
		if char, width = utf8.DecodeRune(input[i:]); char == utf8.RuneError && width == 1 {
			char = windows1252[input[i]]
		}
		switch {
		case char == '\r' && bytes.HasPrefix(input[i+1:], []byte("\n")):
		case char == '\n', char == '\r', char == '\u0085', char == '\u2028', char == '\u2029':
			plain = append(plain, '\n')
		case unicode.IsSpace(char), char == '\u200b', char == '\ufeff':
			plain = append(plain, ' ')
		case char == '‘', char == '’':
			plain = append(plain, '\'')
		case char == '“', char == '”':
			plain = append(plain, '"')
		case text.Narrow(char) != char:
			plain = append(plain, byte(text.Narrow(char)))
		default:
			plain = append(plain, input[i:i+width]...)
		}
	}
	return plain
}

// windows1252 maps the bytes of an "ANSI" file that a board may hold.
var windows1252 = [256]rune{0x91: '‘', 0x92: '’', 0x93: '“', 0x94: '”', 0xa0: '\u00a0'}
