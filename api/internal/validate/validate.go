// Package validate checks a decoded request, by go-playground/validator and then
// by the rules that tags cannot say.
package validate

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/go-playground/validator/v10"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/text"
)

// Request is a pointer to a struct with "validate" tags. A field's "want" tag
// tells the user what belongs there.
type Request interface {
	// Check reports what the tags cannot say. Any field may be nil.
	Check(r *Rules)
}

var tags = validator.New(validator.WithRequiredStructEnabled())

// Check returns the faults of decoding, followed by those of the request.
func Check(request Request, undecoded []decode.Fault) []decode.Fault {
	rules := Rules{faults: undecoded, undecoded: len(undecoded)}
	broken, _ := errors.AsType[validator.ValidationErrors](tags.Struct(request))
	for _, err := range broken {
		field, _ := reflect.TypeOf(request).Elem().FieldByName(err.StructField())
		switch name, want := decode.NameOf(field), field.Tag.Get("want"); {
		case err.Tag() == "required":
			rules.Missing(name, want)
		case err.Kind() == reflect.String:
			rules.Reportf(name, "found %s; use %s", text.Quote(fmt.Append(nil, err.Value())), want)
		default:
			rules.Reportf(name, "found %v; use %s", err.Value(), want)
		}
	}
	request.Check(&rules)
	return rules.faults
}
