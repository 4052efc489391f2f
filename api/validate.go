package api

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/go-playground/validator/v10"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// ruleTag marks an error of a registered rule, whose parameter is its detail.
const ruleTag = "rule"

const missingFormat = "%s is missing or null; give %s"

// validate checks requests by their tags and their checkRules methods. A field's
// "want" tag tells the user what belongs there, and "-" leaves it to the rules.
var validate = func() *validator.Validate {
	v := validator.New(validator.WithRequiredStructEnabled())
	v.RegisterTagNameFunc(func(field reflect.StructField) string { return field.Tag.Get("json") })
	v.RegisterStructValidation(func(level validator.StructLevel) {
		level.Current().Addr().Interface().(interface{ checkRules(*rules) }).checkRules(&rules{level: level})
	}, revealRequest{}, updateRequest{}, generateRequest{}, positionRequest{})
	return v
}()

// parse decodes and validates a JSON body, and reports the faults of both steps
// together.
func parse[T any](body []byte, schema *decode.Schema[T]) (*T, error) {
	request, faults, err := schema.Decode(body)
	if err != nil {
		return nil, problemf(codeMalformedBody, "%v", err)
	}
	if err = validate.Struct(request); err == nil && faults == nil {
		return request, nil
	}
	broken, isBroken := errors.AsType[validator.ValidationErrors](err)
	if err != nil && !isBroken {
		return nil, err
	}
	undecoded := faults
	for _, fieldError := range broken {
		fault := faultOf(reflect.TypeFor[T](), fieldError)
		// A field that could not be decoded would only be blamed again as missing.
		known := slices.ContainsFunc(undecoded, func(f decode.Fault) bool { return topField(f) == topField(fault) })
		if !known && len(faults) < decode.MaxFaults {
			faults = append(faults, fault)
		}
	}
	return nil, invalidRequest(faults...)
}

func topField(fault decode.Fault) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(fault.Pointer, "/"), "/")
	return name
}

func faultOf(request reflect.Type, err validator.FieldError) decode.Fault {
	fault := decode.Fault{Pointer: "/" + err.Field()}
	field, _ := request.FieldByName(err.StructField())
	switch want := field.Tag.Get("want"); {
	case err.Tag() == ruleTag:
		fault.Detail = err.Param()
	case err.Tag() == "required":
		fault.Detail = fmt.Sprintf(missingFormat, err.Field(), want)
	case err.Kind() == reflect.String:
		fault.Detail = fmt.Sprintf("found %s; use %s", text.Quote(fmt.Append(nil, err.Value())), want)
	default:
		fault.Detail = fmt.Sprintf("found %v; use %s", err.Value(), want)
	}
	return fault
}

// rules reports what tags cannot say. Lists are checked here in plain loops,
// since "dive" would make an error for each of millions of bad items.
type rules struct {
	level    validator.StructLevel
	reported int
}

func (r *rules) full() bool { return r.reported >= decode.MaxFaults }

// reportf blames the value at path, a JSON Pointer without its first slash.
func (r *rules) reportf(path, format string, args ...any) {
	r.level.ReportError(nil, path, "", ruleTag, fmt.Sprintf(format, args...))
	r.reported++
}

func (r *rules) reportMissing(field, want string) { r.reportf(field, missingFormat, field, want) }

func (r *rules) reportOutside(path string, cell solver.Point, size solver.Size) {
	r.reportf(path, "%v", &solver.OutsideError{Cell: cell, Size: size})
}

func (r *rules) checkClick(click *decode.Cell, size solver.Size) {
	if click != nil && !size.Contains(click.Point()) {
		r.reportOutside("click", click.Point(), size)
	}
}

func (r *rules) checkFlags(flags []decode.Cell, board solver.Grid[byte]) {
	for i := 0; i < len(flags) && !r.full(); i++ {
		if cell := flags[i].Point(); !board.Size().Contains(cell) {
			r.reportOutside(fmt.Sprint("flags/", i), cell, board.Size())
		} else if letter := board.At(cell); !solver.IsHidden(letter) {
			r.reportf(fmt.Sprint("flags/", i), "cell %v is open and shows %c; only a hidden cell can have a flag", cell, letter)
		}
	}
}
