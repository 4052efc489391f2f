package judge

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/solver"
)

// The words that give a part of a text its role, in English and in both scripts of Chinese.
var (
	outputWords = []string{
		"output", "expected", "explanation", "game created by",
		"输出", "輸出", "解释", "解釋", "说明", "說明", "预期", "預期",
	}
	inputWords = []string{"input", "输入", "輸入"}
	clickWords = []string{"click", "点击", "點擊"}
	// otherMoves are pairs that must not be played as a click.
	otherMoves = []string{"flag", "chord"}
)

const (
	// ornaments are what Markdown and plain text put around a heading or a block.
	ornaments = " *_`~#=->"
	// longestLabel bounds a heading or label that is known by its words, so that prose is not one.
	longestLabel = 40
	// shortestWord is the length of the shortest of the words above that start a section.
	shortestWord = len("input")
)

// hasWord looks for any of the words, in either case, in the start of a label.
func hasWord(label []byte, words ...string) bool {
	var room [longestLabel]byte
	lower := room[:copy(room[:], label)]
	for i, b := range lower {
		if b >= 'A' && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return slices.ContainsFunc(words, func(word string) bool { return bytes.Contains(lower, []byte(word)) })
}

// isOutputHeading reports whether rest starts with a heading such as "Sample Output" or "expected =".
func isOutputHeading(rest []byte) bool {
	end := 0
	for end < min(len(rest), longestLabel) && rest[end] != '\n' && rest[end] != ':' {
		end++
	}
	return end >= shortestWord && hasWord(rest[:end], outputWords...)
}

// isInputHeading reports whether a line has "Input:", or is a short one such as "Sample Input #2".
func isInputHeading(line []byte) bool {
	label, _, hasColon := bytes.Cut(line, []byte(":"))
	if len(label) < shortestWord || !hasColon && len(label) > longestLabel {
		return false
	}
	label = bytes.TrimRight(label, ornaments+"0123456789样樣例]")
	return endsInWord(label, inputWords)
}

func endsInWord(label []byte, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return len(label) >= len(word) && bytes.EqualFold(label[len(label)-len(word):], []byte(word))
	})
}

// isProse reports whether a line can be neither a size nor a row: it is a date, or has a
// letter that is no cell. After a digit, one such letter is more likely a slip.
func isProse(line []byte, alphabet *solver.Alphabet) bool {
	needed := 1
	if isDigit(line[0]) {
		needed = 2
	}
	start := line[:min(len(line), longestLabel*utf8.UTFMax)]
	for _, char := range string(start) {
		isCell := char < utf8.RuneSelf && alphabet.Upper(byte(char)) != 0
		// An x stands between the numbers of a size.
		if unicode.IsLetter(char) && !isCell && unicode.ToLower(char) != 'x' {
			needed--
		}
	}
	return needed <= 0 || isDate(start)
}

func isDate(line []byte) bool {
	first, _, _ := bytes.Cut(line, []byte(" "))
	return isDigit(line[0]) && bytes.Count(first, []byte("-"))+bytes.Count(first, []byte("/")) == 2
}

// isOrnament reports whether a line is only a rule or a fence, such as "-----".
func isOrnament(line []byte, alphabet *solver.Alphabet) bool {
	isNoCell := func(b byte) bool { return b != ' ' && alphabet.Upper(b) == 0 }
	isText := func(b byte) bool { return strings.IndexByte(ornaments, b) < 0 }
	return !slices.ContainsFunc(line, isText) && slices.ContainsFunc(line, isNoCell)
}
