package judge

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// The words that tell headings apart, in English and in both scripts of Chinese.
var (
	closingWords = []string{
		"output", "expected", "explanation", "game created by", "输出", "輸出", "解释", "解釋", "说明", "說明", "预期", "預期",
	}
	inputWords = []string{"input", "输入", "輸入"}
)

const (
	// ornaments are what Markdown and plain text put around a heading or a block.
	ornaments = " *_`~#=->"
	// longestLabel bounds a heading that is known by its words, so that prose is not one.
	longestLabel = 40
	// mostExtras bounds the lines of a title and the matrices of an output, which are slow
	// to look at. A whole page has far fewer.
	mostExtras = 1000
)

// skipTitle moves past the headings above a case, which starts at a matrix or at a line
// that isSize. It reports whether that is a matrix.
//
// A size may share the line of its label, as in "Input: 2 3". A lone number with no
// colon before it belongs to the heading, as in "Sample Input 2".
func (s *scanner) skipTitle(alphabet *solver.Alphabet, isSize func(line []byte) bool) (isMatrix bool) {
	for line, count := s.line(), 0; line != nil && count < mostExtras; line, count = s.line(), count+1 {
		start := s.mark
		if at := s.matrixStart(start); at >= 0 && (at == start || isHeading(s.text[start:at], alphabet)) {
			s.next = at
			return true
		}
		if !isHeading(line, alphabet) {
			s.next = start
			return false
		}
		label := bytes.TrimRight(line, "0123456789xX.,; ")
		rest, hasColon := line[len(label):], bytes.HasSuffix(bytes.TrimRight(label, ornaments), []byte(":"))
		if !hasColon {
			_, rest = cutField(rest)
		}
		if rest = trimBlanks(rest); isSize(rest) && (hasColon || bytes.ContainsAny(rest, "xX,; ")) {
			s.next = start + bytes.LastIndex(s.text[start:s.next], rest)
			return false
		}
		s.titleEnd = s.next
	}
	// With no case below them they are no title, and the first gets the blame.
	s.next, s.titleEnd = 0, 0
	return false
}

// isHeading reports whether a line can be neither a size nor a row: it has a letter that
// is no cell, or only ornaments. After a digit one such letter is more likely a slip.
func isHeading(line []byte, alphabet *solver.Alphabet) bool {
	if line = trimBlanks(line); len(line) == 0 || isOrnament(line, alphabet) {
		return true
	}
	needed := 1
	if line[0] >= '0' && line[0] <= '9' {
		needed = 2
	}
	for _, char := range string(line[:min(len(line), longestLabel*utf8.UTFMax)]) {
		isCell := char < utf8.RuneSelf && alphabet.Upper(byte(char)) != 0
		if unicode.IsLetter(char) && !isCell && unicode.ToLower(char) != 'x' {
			needed--
		}
	}
	return needed <= 0
}

func isOrnament(line []byte, alphabet *solver.Alphabet) bool {
	return len(bytes.TrimLeft(line, ornaments)) == 0 && slices.ContainsFunc(line, func(b byte) bool { return b != ' ' && alphabet.Upper(b) == 0 })
}

// closingLine returns the next line that is more than ornaments, and whether that ends
// the input: by being nil, or the heading of the expected output or an explanation.
func (s *scanner) closingLine(alphabet *solver.Alphabet) (line []byte, isEnd bool) {
	for line = s.line(); line != nil && isOrnament(line, alphabet); line = s.line() {
	}
	if line == nil || !isHeading(line, alphabet) {
		return line, line == nil
	}
	label, _, _ := bytes.Cut(line[:min(len(line), longestLabel)], []byte(":"))
	label = bytes.ToLower(label)
	return line, slices.ContainsFunc(closingWords, func(word string) bool { return bytes.Contains(label, []byte(word)) })
}

// skipClosing passes over all from the heading that closingLine found. It reports any
// line that has the heading of an input, or that isInput, since no case may be dropped.
func (s *scanner) skipClosing(heading []byte, isInput func(line []byte) bool) error {
	_, line, _ := bytes.Cut(heading, []byte(":"))
	for more := heading != nil; more; more = line != nil {
		if len(line) > 0 && (hasInputLabel(line) || isInput(line)) {
			return s.secondInput(line)
		}
		line = s.line()
	}
	return nil
}

func (s *scanner) secondInput(found []byte) error {
	return s.errorf("a second input follows the output, at %s; send each by itself", text.Quote(trimBlanks(found)))
}

// hasInputLabel finds "Input:" anywhere, or a short line such as "Sample Input #2".
func hasInputLabel(line []byte) bool {
	line = bytes.ToLower(line)
	for _, word := range inputWords {
		for _, rest, found := bytes.Cut(line, []byte(word)); found; _, rest, found = bytes.Cut(rest, []byte(word)) {
			after := bytes.TrimLeft(rest, ornaments+"0123456789样樣例]")
			if len(after) == 0 && len(line) <= longestLabel || bytes.HasPrefix(after, []byte(":")) {
				return true
			}
		}
	}
	return false
}
