package judge

import (
	"bytes"
	"iter"
)

// comments yields the comments of source.
func comments(source []byte) iter.Seq[token] {
	return func(yield func(token) bool) {
		t := tokeniser{source: source}
		for found := t.next(); found.kind != endToken; found = t.next() {
			if found.kind == commentToken && !yield(found) {
				return
			}
		}
	}
}

// withoutComments returns a copy of source with blanks in place of its comments.
func withoutComments(source []byte) []byte {
	code := bytes.Clone(source)
	for comment := range comments(source) {
		blankOut(code[comment.start:comment.end])
	}
	return code
}

// uncomment returns a copy of source with its comments as plain text, and reports whether
// it has any. Unless keepsCode, all else becomes blanks. Every byte keeps its offset.
func uncomment(source []byte, keepsCode bool) (plain []byte, hasComments bool) {
	plain = bytes.Clone(source)
	if !keepsCode {
		blankOut(plain)
	}
	for comment := range comments(source) {
		hasComments = true
		copy(plain[comment.start:], source[comment.start:comment.end])
		removeMarkers(plain[comment.start:comment.end])
	}
	return plain, hasComments
}

func blankOut(text []byte) {
	for i, b := range text {
		if b != '\n' {
			text[i] = ' '
		}
	}
}

// removeMarkers blanks out the start of each line of a comment, and the end of a block.
func removeMarkers(comment []byte) {
	if bytes.HasSuffix(comment, []byte("*/")) {
		blankOut(comment[len(comment)-len("*/"):])
	}
	for line := range bytes.Lines(comment) {
		content := bytes.TrimLeft(line, " #/*-;%!")
		blankOut(line[:len(line)-len(content)])
	}
}
