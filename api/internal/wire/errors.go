package wire

import "fmt"

// maxFaults is the most faults that one request is told of.
const maxFaults = 20

// SyntaxError says why a body is not a JSON object.
type SyntaxError string

func (e SyntaxError) Error() string { return string(e) }

// Fault is a rule that well-formed JSON breaks.
type Fault struct {
	Pointer string `json:"pointer"`
	Detail  string `json:"detail"`
}

// Faults is the error of a request with one or more faults.
type Faults []Fault

func (f Faults) Error() string {
	first := f[0].Detail
	if f[0].Pointer != "" {
		first = f[0].Pointer + ": " + first
	}
	if len(f) == 1 {
		return first
	}
	return fmt.Sprintf("%s (and %d more in errors)", first, len(f)-1)
}

// Faultf returns the error of one fault, at a JSON Pointer.
func Faultf(pointer, format string, args ...any) error {
	return Faults{{Pointer: pointer, Detail: fmt.Sprintf(format, args...)}}
}
