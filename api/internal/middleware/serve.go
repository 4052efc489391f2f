// Package middleware holds what every request passes through, whatever its route.
// [Begin] comes first, since it makes the [endpoint.Call] that the others use.
package middleware

import (
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
)

// Middleware wraps a handler.
type Middleware = func(http.Handler) http.Handler

// Begin gives each request a call with an id, admits it through the gate, and reports it
// to the metrics and the log once it is answered.
func Begin(admission *gate.Gate, metrics *Metrics, log slog.Handler) Middleware {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			start := time.Now()
			metrics.inFlight.Inc()
			defer metrics.inFlight.Dec()

			call := endpoint.NewCall(w, r, requestID(r), admission)
			call.Header().Set(RequestIDHeader, call.ID)
			serve(call, r, next)
			call.Finish()

			took := time.Since(start)
			metrics.report(routeOf(r), call, took)
			logCall(log, r, call, start, took)
		})
	}
}

// serve turns a panic into a problem, and leaves its stack for the log.
func serve(call *endpoint.Call, r *http.Request, next http.Handler) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		call.Cause = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		if call.Status == 0 {
			endpoint.WriteProblem(call, call.Cause)
		}
	}()
	if err := call.Admit(); err != nil {
		endpoint.WriteProblem(call, err)
		return
	}
	next.ServeHTTP(call, r)
}

// routeOf returns the pattern that matched, so that clients cannot add labels.
func routeOf(r *http.Request) string {
	if patterns := chi.RouteContext(r.Context()).RoutePatterns; len(patterns) > 0 {
		return patterns[len(patterns)-1]
	}
	return "none"
}
