// Package text turns the encodings that files come in into UTF-8, quotes users' text
// for error messages, and advises on the usual slips in sending a body.
package text

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// toUTF8 drops a byte-order mark and converts UTF-16. It returns part of body
// itself where it can.
func toUTF8(body []byte) ([]byte, error) {
	starts := func(mark string) bool { return bytes.HasPrefix(body, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return nil, errors.New("the body is UTF-32; save it as UTF-8")
	case starts("\xff\xfe"), starts("\xfe\xff"):
		if len(body)%2 != 0 {
			return nil, errors.New("the body is UTF-16 but ends in half a character; " +
				"send the whole file, and use --data-binary with curl, not -d")
		}
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(body)
	case starts("\x1f\x8b"), starts("PK\x03\x04"):
		return nil, errors.New("the body is a compressed file or a workbook; send the request itself, uncompressed")
	case len(body) >= 4 && (isWideASCII(body[0], body[1]) && isWideASCII(body[2], body[3])):
		return nil, errors.New("the body looks like UTF-16 without a byte-order mark; save it as UTF-8")
	}
	return bytes.TrimPrefix(body, []byte("\ufeff")), nil
}

// isWideASCII reports whether two bytes are a character of text in UTF-16 of either order.
func isWideASCII(a, b byte) bool {
	return min(a, b) == 0 && max(a, b) < utf8.RuneSelf && !isControl(max(a, b))
}

func isControl(b byte) bool { return b < '\t' || b > '\r' && b < ' ' }

// isBinary reports whether s has bytes that no text has.
func isBinary(s []byte) bool { return slices.ContainsFunc(s, isControl) }

// maxQuoted is how many characters of a user's text an error repeats.
const maxQuoted = 32

// Clip returns s, cut short with an ellipsis if it is long.
func Clip(s []byte) string {
	end := 0
	for range maxQuoted {
		_, width := utf8.DecodeRune(s[end:])
		end += width
	}
	if end < len(s) {
		return string(s[:end]) + "…"
	}
	return string(s)
}

// Quote returns s clipped and in quotes, with what cannot be seen escaped.
func Quote(s []byte) string { return strconv.Quote(Clip(s)) }

// FirstCharacter returns the bytes of the first character of s.
func FirstCharacter(s []byte) []byte {
	_, width := utf8.DecodeRune(s)
	return s[:width]
}

// HasEmoji reports whether s has a pictograph, or the invisible marks that make a digit an emoji.
func HasEmoji(s []byte) bool {
	return bytes.ContainsFunc(s, func(char rune) bool {
		const variationSelector, keycap = '\ufe0f', '\u20e3'
		isPictograph := char >= 0x1f000 && char <= 0x1faff || char >= 0x2600 && char <= 0x2b55
		return isPictograph || char == variationSelector || char == keycap
	})
}

// LineAt returns the number of the line that holds offset, counted from 1.
func LineAt(s []byte, offset int) int {
	before := s[:offset]
	count := func(end string) int { return bytes.Count(before, []byte(end)) }
	return 1 + count("\n") + count("\r") - count("\r\n")
}

// Count returns "1 row" or "2 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
