// Package wire turns a JSON body into a checked request. It knows nothing of HTTP.
//
// A request is a struct. Its "json" tags name the members, its "validate" tags are for
// go-playground/validator, and a "want" tag tells the user what belongs in a field. It
// may embed the groups of fields that several requests share, such as [Position].
//
// Decoding goes token by token, so that it can check sizes before it allocates and can
// name every fault by its JSON Pointer. Nothing becomes a zero value silently.
package wire

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"

	"github.com/go-playground/validator/v10"

	"github.com/minesweeper/minesweeper/api/internal/text"
)

// Request is a pointer to a request's struct.
type Request interface {
	// Check reports what the tags cannot say. Any field may be nil.
	Check(r *Rules)
}

// Parse decodes and validates a body. The error is a [SyntaxError], or the [Faults] of
// both stages together.
func Parse[T any, P interface {
	*T
	Request
}](body text.Body) (*T, error) {
	if len(bytes.TrimSpace(body.Bytes)) == 0 {
		return nil, SyntaxError("the body is empty; send the request as a JSON object, " +
			`as with curl --data-binary "@file"`)
	}
	if body.IsText {
		fields := schemaOf(reflect.TypeFor[T]()).listed
		return nil, SyntaxError("this route takes only a JSON object, with the fields " + fields +
			text.LikelySlip(body.Bytes, false))
	}
	request, faults, err := decode[T](body.Bytes)
	if err != nil {
		// It may have been typed on an East Asian keyboard.
		if narrow := text.NarrowJSON(body.Bytes); len(narrow) < len(body.Bytes) {
			request, faults, err = decode[T](narrow)
		}
	}
	if err != nil {
		return nil, err
	}
	rules := Rules{faults: faults, undecoded: len(faults)}
	checkTags(P(request), &rules)
	P(request).Check(&rules)
	if err := rules.Err(); err != nil {
		return nil, err
	}
	return request, nil
}

var tags = validator.New(validator.WithRequiredStructEnabled())

func checkTags(request Request, rules *Rules) {
	broken, _ := errors.AsType[validator.ValidationErrors](tags.Struct(request))
	for _, err := range broken {
		field, _ := reflect.TypeOf(request).Elem().FieldByName(err.StructField())
		name, want := nameOf(field), field.Tag.Get("want")
		switch {
		case err.Tag() == "required":
			rules.Missing(name, want)
		case err.Kind() == reflect.String:
			rules.Reportf(name, "found %s; use %s", text.Quote(fmt.Append(nil, err.Value())), want)
		default:
			rules.Reportf(name, "found %v; use %s", err.Value(), want)
		}
	}
}
