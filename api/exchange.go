package api

import (
	"context"
	"net/http"
	"strconv"
	"sync"

	"github.com/minesweeper/minesweeper/api/internal/gate"
)

const (
	jsonType    = "application/json"
	textType    = "text/plain; charset=utf-8"
	problemType = "application/problem+json"
)

// endpoint turns a request's body into a reply, which it writes into the
// exchange's replyBuffer. problemFor maps its errors.
type endpoint func(ctx context.Context, x *exchange) (reply, error)

// exchange is one request's body and the memory that the request holds.
type exchange struct {
	body   []byte // UTF-8, and not blank
	isJSON bool

	ticket  gate.Ticket
	in, out *gate.Buffer
}

// replyBuffer returns an empty buffer for a reply whose boards and lists take up
// to size bytes.
func (x *exchange) replyBuffer(size int) ([]byte, error) {
	const otherFields = 1 << 10
	var err error
	if x.out, err = x.ticket.Buffer(size + otherFields); err != nil {
		return nil, err
	}
	return x.out.Bytes, nil
}

// keepOnlyReply frees the rest, since a slow client may take long to read.
func (x *exchange) keepOnlyReply() {
	x.ticket.Recycle(x.in)
	x.ticket.KeepOnly(x.out)
	x.body, x.in = nil, nil
}

// release frees all that the request holds. It may be called again.
func (x *exchange) release() {
	x.ticket.Recycle(x.in)
	x.ticket.Recycle(x.out)
	x.ticket.Release()
	x.body, x.in, x.out = nil, nil, nil
}

type reply struct {
	contentType string
	content     []byte
}

// endJSON closes a reply's object. The line end keeps a shell's prompt tidy.
func endJSON(content []byte) reply { return reply{jsonType, append(content, "}\n"...)} }

func (r reply) write(w http.ResponseWriter, status int) {
	values := []string{r.contentType, strconv.Itoa(len(r.content))}
	header := w.Header()
	header["Content-Type"], header["Content-Length"] = values[:1:1], values[1:]
	w.WriteHeader(status)
	_, _ = w.Write(r.content) // it fails only if the client has gone
}

var exchanges = sync.Pool{New: func() any { return new(exchange) }}

func serve(admission *gate.Gate, answer endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		x := exchanges.Get().(*exchange)
		defer exchanges.Put(x)
		*x = exchange{ticket: admission.Ticket()}
		defer x.release()
		if err := x.receive(r); err != nil {
			x.release()
			refuse(w, r, err)
			return
		}
		var result reply
		err := x.prepare()
		if err == nil {
			result, err = answer(r.Context(), x)
		}
		if err != nil {
			fail(w, x.explain(err))
			return
		}
		x.keepOnlyReply()
		result.write(w, http.StatusOK)
	}
}
