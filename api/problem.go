package api

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

// code is the stable name of a kind of error.
type code string

const (
	codeMalformedBody        code = "malformed_body"
	codeNotFound             code = "not_found"
	codeMethodNotAllowed     code = "method_not_allowed"
	codeBodyTooLarge         code = "body_too_large"
	codeUnsupportedMediaType code = "unsupported_media_type"
	codeInvalidRequest       code = "invalid_request"
	codeImpossiblePosition   code = "impossible_position"
	codeTooComplex           code = "too_complex"
	codeNoBoardFound         code = "no_board_found"
	codeInternal             code = "internal"
	codeOverloaded           code = "overloaded"
)

var statusOf = map[code]int{
	codeMalformedBody:        http.StatusBadRequest,
	codeNotFound:             http.StatusNotFound,
	codeMethodNotAllowed:     http.StatusMethodNotAllowed,
	codeBodyTooLarge:         http.StatusRequestEntityTooLarge,
	codeUnsupportedMediaType: http.StatusUnsupportedMediaType,
	codeInvalidRequest:       http.StatusUnprocessableEntity,
	codeImpossiblePosition:   http.StatusUnprocessableEntity,
	codeTooComplex:           http.StatusUnprocessableEntity,
	codeNoBoardFound:         http.StatusUnprocessableEntity,
	codeInternal:             http.StatusInternalServerError,
	codeOverloaded:           http.StatusServiceUnavailable,
}

// statusClientGone is nginx's status for a client that left before its reply.
const statusClientGone = 499

// problem is an error as RFC 9457 describes it.
type problem struct {
	Title  string         `json:"title"`
	Status int            `json:"status"`
	Code   code           `json:"code"`
	Detail string         `json:"detail"`
	Errors []decode.Fault `json:"errors,omitempty"`
}

func (p *problem) Error() string { return p.Detail }

func problemf(code code, format string, args ...any) *problem {
	status := statusOf[code]
	return &problem{Title: http.StatusText(status), Status: status, Code: code, Detail: fmt.Sprintf(format, args...)}
}

func invalidRequest(faults ...decode.Fault) *problem {
	p := problemf(codeInvalidRequest, "%s: %s", faults[0].Pointer, faults[0].Detail)
	if len(faults) > 1 {
		p.Detail += fmt.Sprintf(" (and %d more in errors)", len(faults)-1)
	}
	p.Errors = faults
	return p
}

// problemFor returns what the client is told of err, or nil if err is a bug.
func problemFor(err error) *problem {
	p, isProblem := errors.AsType[*problem](err)
	switch {
	case isProblem:
		return p
	case errors.Is(err, solver.ErrImpossible):
		return problemf(codeImpossiblePosition, "%v", err)
	case errors.Is(err, solver.ErrTooComplex):
		return problemf(codeTooComplex, "too many of the numbers depend on each other to count the layouts within the work budget; open more cells, or send a smaller position")
	case errors.Is(err, generate.ErrNoBoard):
		return problemf(codeNoBoardFound, "%v within the work budget; try fewer mines, another click or another seed", err)
	case errors.Is(err, gate.ErrOverloaded):
		return problemf(codeOverloaded, "the service is busy with other costly requests; send this one again in a second")
	default:
		return nil
	}
}

// fail answers with the problem for err. The cause of a bug goes only to the log.
func fail(w http.ResponseWriter, err error) {
	if errors.Is(err, context.Canceled) {
		w.WriteHeader(statusClientGone)
		return
	}
	entry := recordOf(w)
	p := problemFor(err)
	if p == nil {
		p = problemf(codeInternal, "this is a bug in the service; report it with the request id %s", entry.id[0])
		entry.cause = err
	}
	entry.code = p.Code
	if p.Code == codeOverloaded {
		w.Header().Set("Retry-After", "1")
	}
	// Strings and numbers cannot fail to marshal once bad UTF-8 is allowed.
	content, _ := json.Marshal(p, jsontext.AllowInvalidUTF8(true))
	w.Header().Set("X-Content-Type-Options", "nosniff")
	reply{problemType, append(content, '\n')}.write(w, p.Status)
}
