// Package middleware holds what every request passes through, whatever its route.
// [Observe] comes first and [Admit] before [Compress], since each puts into the
// request's context what the later ones use.
package middleware

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api/internal/record"
)

// Middleware wraps a handler.
type Middleware = func(http.Handler) http.Handler

// Reporter is told of each request once it is answered.
type Reporter func(r *http.Request, entry *record.Record)

// Observe gives each request a record with an id, and hands it to the reporters.
func Observe(reporters ...Reporter) Middleware {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			observed := &observedWriter{w, record.Record{ID: requestID(r), Start: time.Now()}}
			entry := &observed.entry
			w.Header().Set(RequestIDHeader, entry.ID)
			next.ServeHTTP(observed, r.WithContext(record.With(r.Context(), entry)))

			entry.Route, entry.Status, entry.Took = routeOf(r), cmp.Or(entry.Status, http.StatusOK), time.Since(entry.Start)
			for _, report := range reporters {
				report(r, entry)
			}
		})
	}
}

// routeOf returns the pattern that matched, so that clients cannot add labels.
func routeOf(r *http.Request) string {
	if patterns := chi.RouteContext(r.Context()).RoutePatterns; len(patterns) > 0 {
		return patterns[len(patterns)-1]
	}
	return "none"
}

type observedWriter struct {
	http.ResponseWriter
	entry record.Record
}

func (w *observedWriter) WriteHeader(status int) {
	w.entry.Status = cmp.Or(w.entry.Status, status)
	w.ResponseWriter.WriteHeader(status)
}

func (w *observedWriter) Write(content []byte) (int, error) {
	w.entry.Status = cmp.Or(w.entry.Status, http.StatusOK)
	return w.ResponseWriter.Write(content)
}

func (w *observedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
