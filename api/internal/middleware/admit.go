package middleware

import (
	"net/http"

	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/problem"
)

const (
	// MaxHeaders is several times what a browser behind a chain of proxies sends.
	MaxHeaders = 256
	// connectionSize is a connection's two goroutines and its buffers.
	connectionSize = 32 << 10
	// headerSize is what a header costs in its map, beyond its text.
	headerSize = 128
)

// Admit gives each request a ticket of the gate, charged with its connection and
// headers, and lets the gate see whenever the request waits for its client.
func Admit(admission *gate.Gate) Middleware {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			ticket := admission.Ticket()
			defer ticket.Release()
			r = r.WithContext(gate.WithTicket(r.Context(), ticket))
			c := newClient(w, r, ticket)
			if err := reserveHead(ticket, r); err != nil {
				// With nothing reserved, the request may not stay for its body.
				problem.Write(c, r, err)
				c.finish(0)
				return
			}
			r.Body = c
			next.ServeHTTP(c, r)
			c.finish(maxDiscard)
		})
	}
}

func reserveHead(ticket *gate.Ticket, r *http.Request) error {
	count, size := 0, connectionSize+len(r.RequestURI)
	for name, values := range r.Header {
		for _, value := range values {
			count, size = count+1, size+headerSize+len(name)+len(value)
		}
	}
	if count > MaxHeaders {
		return problem.New(problem.TooManyHeaders, "the request has %d headers; send at most %d", count, MaxHeaders)
	}
	return ticket.Reserve(size)
}
