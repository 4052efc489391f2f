package api

import (
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
)

const requestIDHeader = "X-Request-Id"

// record is a ResponseWriter that notes what the log and the metrics report.
type record struct {
	http.ResponseWriter
	id     [1]string // an array, to serve as the header's values too
	status int
	code   code
	cause  error
}

func (r *record) WriteHeader(status int) {
	r.status = cmp.Or(r.status, status)
	r.ResponseWriter.WriteHeader(status)
}

func (r *record) Write(content []byte) (int, error) {
	r.status = cmp.Or(r.status, http.StatusOK)
	return r.ResponseWriter.Write(content)
}

// Flush is for gzhttp, which does not look for it through Unwrap.
func (r *record) Flush() { _ = http.NewResponseController(r.ResponseWriter).Flush() }

func (r *record) Unwrap() http.ResponseWriter { return r.ResponseWriter }

// recordOf finds the record under the writers of later middleware.
func recordOf(w http.ResponseWriter) *record {
	for {
		if entry, ok := w.(*record); ok {
			return entry
		}
		w = w.(interface{ Unwrap() http.ResponseWriter }).Unwrap()
	}
}

// observe gives each request an id, one log line and its place in the metrics,
// and turns a panic into a problem.
func observe(logger *slog.Logger, metrics *metrics) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			start := time.Now()
			entry := &record{ResponseWriter: w, id: [1]string{requestID(r)}}
			w.Header()[requestIDHeader] = entry.id[:]
			metrics.inFlight.Inc()
			defer func() {
				if cause := recover(); cause != nil {
					entry.cause = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
					if entry.status == 0 {
						fail(entry, entry.cause)
					}
				}
				entry.status = cmp.Or(entry.status, http.StatusOK)
				took := time.Since(start)
				metrics.inFlight.Dec()
				metrics.observe(routeOf(r), entry, took)
				logRequest(logger.Handler(), r, entry, start, took)
			}()
			next.ServeHTTP(entry, r)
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

// requestID keeps the id that a proxy gave the request if it is harmless.
func requestID(r *http.Request) string {
	const harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."
	if id := headerOf(r, requestIDHeader); id != "" && len(id) <= 64 && strings.Trim(id, harmless) == "" {
		return id
	}
	var id [8]byte
	binary.BigEndian.PutUint64(id[:], rand.Uint64())
	return hex.EncodeToString(id[:])
}

// logRequest goes to the handler directly, since a Logger would walk the stack
// for a source line on every request.
func logRequest(handler slog.Handler, r *http.Request, entry *record, start time.Time, took time.Duration) {
	level := slog.LevelInfo
	if entry.cause != nil {
		level = slog.LevelError
	}
	ctx := r.Context()
	if !handler.Enabled(ctx, level) {
		return
	}
	const longest = 100
	line := slog.NewRecord(start.Add(took), level, "request", 0)
	line.AddAttrs(
		slog.String("id", entry.id[0]),
		slog.String("method", r.Method[:min(len(r.Method), longest)]),
		slog.String("path", r.URL.Path[:min(len(r.URL.Path), longest)]),
		slog.Int("status", entry.status),
		slog.Int64("micros", took.Microseconds()),
	)
	if entry.code != "" {
		line.AddAttrs(slog.String("code", string(entry.code)))
	}
	if entry.cause != nil {
		line.AddAttrs(slog.String("cause", entry.cause.Error()))
	}
	_ = handler.Handle(ctx, line) // there is nowhere to report a failed log
}
