package endpoint

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/minesweeper/minesweeper/api/internal/render"
)

// Reply is a route's answer.
type Reply struct {
	// Status is 200 if it is 0.
	Status int
	// Body is zero for a reply without one.
	Body render.Body
	// Show describes the reply's board. It is called only if a [Format] asks for it.
	Show func() render.Scene
	// IsPaidFor says that the route has charged the [Exchange.FormatCost] already. One that
	// writes to the store must, so that its reply cannot be refused afterwards.
	IsPaidFor bool
}

// render writes a body into a buffer that the gate counts.
func (x *Exchange) render(body render.Body) (content []byte, err error) {
	if body.Append == nil {
		return nil, nil
	}
	x.out, err = x.call.Ticket.Buffer(body.Size)
	if err != nil {
		return nil, err
	}
	return body.Append(x.out.Bytes)
}

// Fixed returns a handler that always gives the same content. All its requests
// share that, so none reserves memory for it.
func Fixed(contentType, content string) http.HandlerFunc {
	shared := []byte(content)
	return func(w http.ResponseWriter, _ *http.Request) { write(w, http.StatusOK, contentType, shared) }
}

func write(w http.ResponseWriter, status int, contentType string, content []byte) {
	if contentType != "" {
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	}
	w.WriteHeader(cmp.Or(status, http.StatusOK))
	_, _ = w.Write(content) // it fails only if the client has gone
}
