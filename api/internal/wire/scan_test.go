package wire

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
)

type sample struct {
	Board *solver.Grid[byte] `json:"board" letters:"view" side:"12"`
	Click *Cell              `json:"click"`
}

// plainBodies are the ways that JSON encoders write a board, at every width.
func plainBodies() (bodies []string) {
	for width := range 12 {
		for _, row := range []string{
			`[` + strings.Repeat(`"e",`, width) + `"M"]`,
			`[` + strings.Repeat(`"1", `, width) + `"."]`,
			`[` + strings.Repeat(`7,`, width) + `8]`,
			"[\r\n\t" + strings.Repeat("0,\r\n\t", width) + "1\r\n]",
			`"` + strings.Repeat("x", width) + `?"`,
		} {
			bodies = append(bodies, `{"click":[0,0], "board" : [`+row+`, `+row+` ] }`)
		}
	}
	return bodies
}

func TestFastPathTakesPlainBoards(t *testing.T) {
	for _, body := range plainBodies() {
		if !scanBoard([]byte(body), solver.ViewLetters, 12).found() {
			t.Errorf("the fast path gave up on %s", body)
		}
	}
}

func FuzzFastPathEqualsLibrary(f *testing.F) {
	for _, body := range append(plainBodies(),
		`{"a\"board":["1"],"board":["2"]}`, `{"board":["1"].5}`, `{"board":[[1,0]],"click":[0,}`,
		`{"board":[[1,01]]}`, `{"board":["1\"]"]}`, `{"click":{"board":["1"]}}`, `{"click":["board":["1"]]}`,
	) {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		got, gotFaults, gotErr := decode[sample](body)
		want, wantFaults, wantErr := decodeObject[sample](schemaOf(reflect.TypeFor[sample]()), body, scannedBoard{})
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(gotFaults, wantFaults) || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
			t.Fatalf("fast: %v %v %v\nplain: %v %v %v", got, gotFaults, gotErr, want, wantFaults, wantErr)
		}
	})
}

func TestWholeDigits(t *testing.T) {
	for number, want := range map[string]string{
		"3": "3", "3.0": "3", "30e-1": "3", "0.03E+2": "3", "-12.0": "-12", "-0": "0", "0e999999": "0", "1e3": "1000",
		"12345678901234567890123": "12345678901234567890123",
		"3.5":                     "", "1e-1": "", "1e401": "", "1e99999": "", "2.00000000000000000001": "", `"3"`: "",
	} {
		if got, ok := wholeDigits([]byte(number)); string(got) != want || ok != (want != "") {
			t.Errorf("wholeDigits(%s) = %q, %v, want %q", number, got, ok, want)
		}
	}
}
