package render

import "github.com/go-json-experiment/json"

// The content types of replies.
const (
	JSONType = "application/json"
	TextType = "text/plain; charset=utf-8"
)

// Body is a reply's content before it is written, so that its memory can be reserved first.
type Body struct {
	Type string
	// Size bounds what Append adds.
	Size   int
	Append func(dst []byte) ([]byte, error)
}

// Bytes returns the body that holds content.
func Bytes(contentType string, content []byte) Body {
	return Body{Type: contentType, Size: len(content), Append: func(dst []byte) ([]byte, error) {
		return append(dst, content...), nil
	}}
}

// JSON returns the body that holds value. The line end keeps a shell's prompt tidy.
func JSON(value any) Body {
	content, err := json.Marshal(value)
	if err != nil {
		return failed(err)
	}
	return Bytes(JSONType, append(content, '\n'))
}

func failed(err error) Body { return Body{Append: func([]byte) ([]byte, error) { return nil, err }} }

// Object returns the body of a JSON object that is written by hand. Its boards and lists
// take up to size bytes, and appendMembers writes all between its braces.
func Object(size int, appendMembers func(dst []byte) []byte) Body {
	const otherMembers = 1 << 10
	return Body{Type: JSONType, Size: size + otherMembers, Append: func(dst []byte) ([]byte, error) {
		dst = appendMembers(append(dst, '{'))
		return append(dst, "}\n"...), nil
	}}
}

// Text returns the body of up to size bytes of plain text.
func Text(size int, appendText func(dst []byte) []byte) Body {
	return Body{Type: TextType, Size: size, Append: func(dst []byte) ([]byte, error) { return appendText(dst), nil }}
}
