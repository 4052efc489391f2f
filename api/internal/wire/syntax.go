package wire

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/api/internal/text"
)

// describeSyntax explains an error of the decoder.
func describeSyntax(body []byte, err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok || errors.Is(err, io.ErrUnexpectedEOF) {
		return brokenAt(body, len(body), "it ends too soon", "close every quote, bracket and brace")
	}
	offset := min(int(syntax.ByteOffset), len(body))
	return brokenAt(body, offset, syntax.Err.Error(), cureFor(body[:offset], body[offset:]))
}

func brokenAt(body []byte, offset int, cause, cure string) error {
	lineStart := bytes.LastIndexAny(body[:offset], "\r\n") + 1
	column := utf8.RuneCount(body[lineStart:offset]) + 1
	if offset < len(body) {
		cause += ", at " + text.Quote(body[offset:])
	}
	line := text.LineAt(body, offset)
	return SyntaxError(fmt.Sprintf("broken JSON on line %d, column %d: %s; %s", line, column, cause, cure))
}

// cureFor recognises the usual slips from the text either side of an error.
func cureFor(before, after []byte) string {
	next, _ := utf8.DecodeRune(after)
	switch {
	case next == '\'':
		return "JSON needs double quotes, not single quotes"
	case bytes.ContainsRune([]byte("‘’“”"), next):
		return "JSON needs straight double quotes, not curly quotes"
	case next == '/' || next == '#':
		return "JSON has no comments"
	case next == ',' && bytes.IndexAny(bytes.TrimSpace(after[1:]), "]}") == 0,
		(next == ']' || next == '}') && bytes.HasSuffix(bytes.TrimSpace(before), []byte(",")):
		return "remove the trailing comma"
	case next == '(':
		return "JSON writes a pair as [row, col]"
	case startsWithAny(after, "NaN", "Infinity", "-Infinity", "undefined"):
		return "JSON has no NaN, Infinity or undefined, so find out why the program that wrote it had no value"
	case startsWithAny(after, "True", "False", "None", "TRUE", "FALSE", "NULL"):
		return "JSON writes true, false and null, in lower case"
	case next == '\\' || unicode.IsLetter(next):
		return "names and letters need double quotes, and your shell may have removed or escaped them " +
			`(try --data-binary "@file")`
	case next > unicode.MaxASCII && unicode.IsSpace(next):
		return "JSON allows only plain spaces, so replace this special one"
	default:
		return "mend the JSON there"
	}
}

func startsWithAny(s []byte, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return bytes.HasPrefix(s, []byte(word)) })
}
