// Package endpoint serves a route: it reads the body under the gate, hands an
// [Exchange] to the route's function, and writes the [Reply] or the problem.
//
//	func double(x *endpoint.Exchange) (endpoint.Reply, error) {
//		request, err := endpoint.Parse[doubleRequest](x)
//		if err != nil {
//			return endpoint.Reply{}, err
//		}
//		return endpoint.JSON(doubleReply{Twice: 2 * *request.Number})
//	}
package endpoint

import (
	"context"
	"net/http"
	"path"

	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/problem"
)

// Func answers one request. As a handler it needs the middleware's record and ticket.
type Func func(x *Exchange) (Reply, error)

// Exchange is one request, with the memory and the work that it has taken.
type Exchange struct {
	request *http.Request
	header  http.Header
	body    []byte

	ticket   *gate.Ticket
	reserved int // beyond the two buffers
	in, out  *gate.Buffer
	work
}

func (f Func) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := &Exchange{request: r, header: w.Header(), ticket: gate.TicketOf(r.Context())}
	reply, err := x.answer(f)
	if err == nil {
		err = x.keepOnly(reply)
	}
	if err != nil {
		x.release()
		problem.Write(w, r, err)
		return
	}
	reply.write(w)
	x.release()
}

func (x *Exchange) answer(f Func) (Reply, error) {
	if method := x.request.Method; method != http.MethodGet && method != http.MethodHead && method != http.MethodDelete {
		if err := x.readBody(); err != nil {
			return Reply{}, err
		}
	}
	reply, err := f(x)
	return reply, x.withSlip(err)
}

// Context returns the request's context.
func (x *Exchange) Context() context.Context { return x.request.Context() }

// Param returns a parameter of the path, such as id in /things/{id}.
func (x *Exchange) Param(name string) string { return chi.URLParam(x.request, name) }

// Header returns the headers of the reply. They go out with a problem too.
func (x *Exchange) Header() http.Header { return x.header }

// SetLocation says that the request made child, below the request's own path. The
// reference is relative, so that it holds under any prefix.
func (x *Exchange) SetLocation(child string) {
	if _, parent := path.Split(x.request.URL.Path); parent != "" {
		child = parent + "/" + child
	}
	x.header.Set("Location", child)
}

// Reserve takes memory from the gate until the reply is ready.
func (x *Exchange) Reserve(bytes int) error {
	err := x.ticket.Reserve(bytes)
	if err == nil {
		x.reserved += bytes
	}
	return err
}

// keepOnly frees all but the reply, since a slow client may take long to read it.
func (x *Exchange) keepOnly(reply Reply) error {
	x.endWork()
	if x.out != nil {
		return nil
	}
	return x.Reserve(cap(reply.content))
}

func (x *Exchange) endWork() {
	x.ticket.EndSearch()
	x.ticket.Recycle(x.in)
	x.ticket.Return(x.reserved)
	x.body, x.in, x.reserved = nil, nil, 0
}

func (x *Exchange) release() {
	x.endWork()
	x.ticket.Recycle(x.out)
	x.out = nil
}
