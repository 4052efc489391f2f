// Package endpoint serves a route: it reads the body under the gate, hands an
// [Exchange] to the route's function, and writes the [Reply] or the [Problem].
//
//	func double(x *endpoint.Exchange) (endpoint.Reply, error) {
//		q, err := wire.Parse[doubleRequest](x.Body)
//		if err != nil {
//			return endpoint.Reply{}, err
//		}
//		return endpoint.Reply{Body: render.JSON(doubleReply{Twice: 2 * *q.Number})}, nil
//	}
package endpoint

import (
	"context"
	"net/http"
	"path"

	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// Func answers one request. As a handler it must be served with a [Call].
type Func func(x *Exchange) (Reply, error)

// Exchange is one request as its route sees it.
type Exchange struct {
	// Body is the request's body, which is valid until the reply has been rendered.
	Body text.Body
	// Format is set for a route that is served [WithFormats].
	Format Format

	request  *http.Request
	call     *Call
	in, out  *gate.Buffer
	searches context.Context
}

func (f Func) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := &Exchange{request: r, call: CallOf(w)}
	reply, content, err := x.answer(f)
	// A slow client may take long to read, so only the reply is kept meanwhile.
	ticket := x.call.Ticket
	ticket.EndWork()
	ticket.Recycle(x.in)
	x.Body, x.in = text.Body{}, nil
	if err != nil {
		ticket.Recycle(x.out)
		WriteProblem(w, err)
		return
	}
	write(w, reply.Status, reply.Body.Type, content)
	ticket.Recycle(x.out)
}

func (x *Exchange) answer(f Func) (reply Reply, content []byte, err error) {
	if takesBody(x.request.Method) {
		if err := x.readBody(); err != nil {
			return Reply{}, nil, err
		}
	}
	reply, err = f(x)
	if err != nil {
		return Reply{}, nil, err
	}
	content, err = x.render(reply.Body)
	return reply, content, err
}

func takesBody(method string) bool {
	return method != http.MethodGet && method != http.MethodHead && method != http.MethodDelete
}

// Charge declares the work that the route is about to do, from the gate's table of costs.
// It fails if there is no room for that work, or if nobody waits for it any more.
func (x *Exchange) Charge(costs ...gate.Cost) error {
	return x.call.Ticket.Charge(x.request.Context(), costs...)
}

// Context returns the context for the solver and the store. Searches under it share one
// work budget, and are charged as they go. Only the gate ends them: the context itself is
// never cancelled, so a write to the store is finished even if the client leaves.
func (x *Exchange) Context() context.Context {
	if x.searches == nil {
		asked := x.request.Context()
		monitor := func(work, bytes int64) error { return x.call.Ticket.ChargeSearch(asked, work, bytes) }
		x.searches = solver.WithBudget(solver.WithMonitor(context.WithoutCancel(asked), monitor))
	}
	return x.searches
}

// Param returns a parameter of the path, such as id in /things/{id}.
func (x *Exchange) Param(name string) string { return chi.URLParam(x.request, name) }

// Header returns the headers of the reply. They go out with a problem too.
func (x *Exchange) Header() http.Header { return x.call.Header() }

// SetLocation says that the request made child, below the request's own path. The
// reference is relative, so that it holds under any prefix.
func (x *Exchange) SetLocation(child string) {
	if _, parent := path.Split(x.request.URL.Path); parent != "" {
		child = parent + "/" + child
	}
	x.Header().Set("Location", child)
}
