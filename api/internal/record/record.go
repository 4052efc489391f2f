// Package record carries what the log and the metrics report of one request.
package record

import (
	"context"
	"time"
)

// Record is filled in as a request is served. It is not safe for concurrent use.
type Record struct {
	ID     string
	Route  string // the pattern that matched, or "none"
	Status int    // 0 until the reply begins
	Code   string // of the problem, if the reply is one
	Cause  error  // of a failure on the service's side, which the client is not told
	Start  time.Time
	Took   time.Duration
}

type key struct{}

// With returns a context that carries r.
func With(ctx context.Context, r *Record) context.Context { return context.WithValue(ctx, key{}, r) }

// Of returns the record that [With] put in ctx.
func Of(ctx context.Context) *Record { return ctx.Value(key{}).(*Record) }
