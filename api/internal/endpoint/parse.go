package endpoint

import (
	"bytes"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/problem"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/internal/validate"
)

// Parse decodes and validates a JSON body, and reports the faults of both steps
// together. The fields and tags of T are all that declares the request; see
// [decode.Object] and [validate.Request].
func Parse[T any, P interface {
	*T
	validate.Request
}](x *Exchange) (*T, error) {
	if len(bytes.TrimSpace(x.body)) == 0 {
		return nil, problem.New(problem.MalformedBody, "the body is empty; send the request as a JSON object, as with curl --data-binary \"@file\"")
	}
	if _, isText := x.Text(); isText {
		return nil, problem.New(problem.MalformedBody, "this route takes only a JSON object, with the fields %s%s", decode.Names[T](), likelySlip(x.body))
	}
	request, faults, err := decode.Object[T](x.body)
	if err != nil {
		if narrow := text.NarrowJSON(x.body); len(narrow) < len(x.body) {
			request, faults, err = decode.Object[T](narrow)
		}
	}
	if err != nil {
		return nil, problem.New(problem.MalformedBody, "%v", err)
	}
	if faults = validate.Check(P(request), faults); len(faults) > 0 {
		return nil, problem.Invalid(faults...)
	}
	return request, nil
}
