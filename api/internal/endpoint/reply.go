package endpoint

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/go-json-experiment/json"
)

// The content types of replies.
const (
	JSONType = "application/json"
	TextType = "text/plain; charset=utf-8"
)

// Reply is a route's answer.
type Reply struct {
	// Status is 200 if it is 0.
	Status      int
	contentType string
	content     []byte
}

// JSON returns the reply that holds value. The line end keeps a shell's prompt tidy.
func JSON(value any) (Reply, error) {
	content, err := json.Marshal(value)
	return Bytes(JSONType, append(content, '\n')), err
}

// Bytes returns the reply that holds content.
func Bytes(contentType string, content []byte) Reply {
	return Reply{contentType: contentType, content: content}
}

// EndJSON returns the reply that holds an object which lacks its closing brace.
func EndJSON(content []byte) Reply { return Bytes(JSONType, append(content, "}\n"...)) }

// Buffer returns reused room for a reply that is appended by hand, whose boards
// and lists take up to size bytes. It may be called once.
func (x *Exchange) Buffer(size int) ([]byte, error) {
	const otherFields = 1 << 10
	var err error
	if x.out, err = x.ticket.Buffer(size + otherFields); err != nil {
		return nil, err
	}
	return x.out.Bytes, nil
}

// Fixed returns a handler that always gives the same content. All its requests
// share that, so none reserves memory for it.
func Fixed(contentType, content string) http.HandlerFunc {
	reply := Bytes(contentType, []byte(content))
	return func(w http.ResponseWriter, _ *http.Request) { reply.write(w) }
}

func (r Reply) write(w http.ResponseWriter) {
	if r.contentType != "" {
		w.Header().Set("Content-Type", r.contentType)
		w.Header().Set("Content-Length", strconv.Itoa(len(r.content)))
	}
	w.WriteHeader(cmp.Or(r.Status, http.StatusOK))
	_, _ = w.Write(r.content) // it fails only if the client has gone
}
