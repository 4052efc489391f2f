// Package problem turns errors into replies, as RFC 9457 describes them.
package problem

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/record"
	"github.com/minesweeper/minesweeper/solver"
)

// ContentType is that of every problem.
const ContentType = "application/problem+json"

// Problem is an error that a client is told of.
type Problem struct {
	Title  string         `json:"title"`
	Status int            `json:"status"`
	Code   Code           `json:"code"`
	Detail string         `json:"detail"`
	Errors []decode.Fault `json:"errors,omitempty"`
	// Cause goes only to the log.
	Cause error `json:"-"`
}

func (p *Problem) Error() string { return p.Detail }

// New returns a problem whose detail is formatted as by fmt.Sprintf.
func New(code Code, format string, args ...any) *Problem {
	status := Statuses[code]
	return &Problem{Title: titleOf(status), Status: status, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// Invalid returns the problem for one or more faults.
func Invalid(faults ...decode.Fault) *Problem {
	p := New(InvalidRequest, "%s: %s", faults[0].Pointer, faults[0].Detail)
	if len(faults) > 1 {
		p.Detail += fmt.Sprintf(" (and %d more in errors)", len(faults)-1)
	}
	p.Errors = faults
	return p
}

// from returns what the client is told of err. An error that it does not know is a bug.
func from(err error, requestID string) *Problem {
	p, isProblem := errors.AsType[*Problem](err)
	switch {
	case isProblem:
		return p
	case errors.Is(err, solver.ErrImpossible):
		return New(ImpossiblePosition, "%v", err)
	case errors.Is(err, solver.ErrTooComplex):
		return New(TooComplex, "too many of the numbers depend on each other to count the layouts within the work budget; open more cells, or send a smaller position")
	case errors.Is(err, gate.ErrOverloaded):
		return New(Overloaded, "the service is busy with other costly requests; send this one again in a second")
	case errors.Is(err, context.DeadlineExceeded):
		return New(Overloaded, "the request took longer than this server allows; send it again in a second, or send a smaller one")
	case errors.Is(err, context.Canceled):
		return New(ClientClosed, "the work was stopped because the client closed its side of the connection; keep it open until the reply comes")
	default:
		p = New(Internal, "this is a bug in the service; report it with the request id %s", requestID)
		p.Cause = err
		return p
	}
}

// Write answers with the problem for err, and notes it in the request's record.
func Write(w http.ResponseWriter, r *http.Request, err error) {
	entry := record.Of(r.Context())
	p := from(err, entry.ID)
	entry.Code, entry.Cause = string(p.Code), p.Cause

	// Strings and numbers cannot fail to marshal once bad UTF-8 is allowed.
	content, _ := json.Marshal(p, jsontext.AllowInvalidUTF8(true))
	content = append(content, '\n')
	if p.Status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Type", ContentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	w.WriteHeader(p.Status)
	_, _ = w.Write(content) // it fails only if the client has gone
}
