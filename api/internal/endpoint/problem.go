package endpoint

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/wire"
)

// ProblemType is the content type of every problem.
const ProblemType = "application/problem+json"

// Problem is an error that a client is told of, as RFC 9457 describes it.
type Problem struct {
	Title  string       `json:"title"`
	Status int          `json:"status"`
	Code   Code         `json:"code"`
	Detail string       `json:"detail"`
	Errors []wire.Fault `json:"errors,omitempty"`
	// Cause goes only to the log.
	Cause error `json:"-"`
}

func (p *Problem) Error() string { return p.Detail }

// Problemf returns a problem whose detail is formatted as by fmt.Sprintf.
func Problemf(code Code, format string, args ...any) *Problem {
	status := Statuses[code]
	return &Problem{Title: titleOf(status), Status: status, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// problemOf returns what the client is told of err. An error that it does not know is a bug.
func problemOf(err error, requestID string) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	if faults, ok := errors.AsType[wire.Faults](err); ok {
		p := Problemf(InvalidRequest, "%v", err)
		p.Errors = faults
		return p
	}
	if _, ok := errors.AsType[wire.SyntaxError](err); ok {
		return Problemf(MalformedBody, "%v", err)
	}
	switch {
	case errors.Is(err, gate.ErrOverloaded):
		return Problemf(Overloaded, "the service is busy with other costly requests; send this one again in a second")
	case errors.Is(err, context.DeadlineExceeded):
		return Problemf(Overloaded, "the request took longer than this server allows; "+
			"send it again in a second, or send a smaller one")
	case errors.Is(err, context.Canceled):
		return Problemf(ClientClosed, "the work was stopped because the client closed its side of the connection; "+
			"keep it open until the reply comes")
	default:
		p := Problemf(Internal, "this is a bug in the service; report it with the request id %s", requestID)
		p.Cause = err
		return p
	}
}

// WriteProblem answers with the problem for err, and notes it in the [Call].
func WriteProblem(w http.ResponseWriter, err error) {
	call := CallOf(w)
	p := problemOf(err, call.ID)
	call.Code, call.Cause = p.Code, p.Cause

	// Strings and numbers cannot fail to marshal once bad UTF-8 is allowed.
	content, _ := json.Marshal(p, jsontext.AllowInvalidUTF8(true))
	if p.Status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	write(w, p.Status, ProblemType, append(content, '\n'))
}
