package text

import (
	"bytes"
	"unicode/utf8"
)

// Body is a request's body in UTF-8.
type Body struct {
	Bytes []byte
	// IsText says that the body is in a text format: neither JSON nor blank.
	IsText bool
}

// NewBody converts the bytes that a client sent, and decides whether they are JSON. That
// starts with one brace, where a matrix in Java or C++ starts with two.
func NewBody(sent []byte) (Body, error) {
	converted, err := toUTF8(sent)
	if err != nil {
		return Body{}, err
	}
	content := bytes.TrimSpace(converted)
	first, width := utf8.DecodeRune(content)
	second, _ := utf8.DecodeRune(bytes.TrimSpace(content[width:]))
	isJSON := Narrow(first) == '{' && Narrow(second) != '{'
	return Body{Bytes: converted, IsText: len(content) > 0 && !isJSON}, nil
}
