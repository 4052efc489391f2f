package text

import "unicode/utf8"

// Narrow returns the ASCII character for one that an East Asian keyboard types in its
// place, and any other character as it is.
func Narrow(char rune) rune {
	switch char {
	case '、':
		return ','
	case '。':
		return '.'
	case '【':
		return '['
	case '】':
		return ']'
	case '\u3000':
		return ' '
	}
	if char >= '！' && char <= '～' {
		return char - '！' + '!'
	}
	return char
}

// NarrowJSON returns a copy of body with [Narrow] applied outside its strings.
func NarrowJSON(body []byte) []byte {
	narrow := make([]byte, 0, len(body))
	inString, isEscaped := false, false
	for len(body) > 0 {
		char, width := utf8.DecodeRune(body)
		if plain := Narrow(char); plain != char && !inString {
			narrow = append(narrow, byte(plain))
		} else {
			narrow = append(narrow, body[:width]...)
		}
		if char == '"' && !isEscaped {
			inString = !inString
		}
		isEscaped = char == '\\' && !isEscaped
		body = body[width:]
	}
	return narrow
}
