package api

import (
	"encoding/binary"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/wire"
)

func inUTF16(order binary.AppendByteOrder, s string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
		encoded = order.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

func TestSavedFormsGetTheSameAnswer(t *testing.T) {
	replacing := func(old, with string) func(string) string {
		return func(s string) string { return strings.ReplaceAll(s, old, with) }
	}
	anyBody := map[string]func(string) string{
		"UTF-8 mark":    func(s string) string { return "\ufeff" + s },
		"UTF-16LE":      func(s string) string { return inUTF16(binary.LittleEndian, s) },
		"UTF-16BE":      func(s string) string { return inUTF16(binary.BigEndian, s) },
		"CRLF":          replacing("\n", "\r\n"),
		"CR":            replacing("\n", "\r"),
		"tabs":          replacing(" ", "\t"),
		"padded lines":  func(s string) string { return "\n " + strings.ReplaceAll(s, "\n", " \n\n ") },
		"no final line": strings.TrimSpace,
		"lower case":    strings.ToLower,
	}
	textOnly := map[string]func(string) string{
		"no-break spaces":    replacing(" ", "\u00a0"),
		"ideographic spaces": replacing(" ", "\u3000"),
		"line separators":    replacing("\n", "\u2028"),
		"Windows-1252":       strings.NewReplacer(" ", "\xa0", `"`, "\x93").Replace,
		"joined files":       replacing("\n", "\n\ufeff"),
	}
	for _, sample := range [][2]string{
		{"/reveal", "{\"board\": [\"OO\",\n\"OX\"], \"click\": [0, 0]}\n"},
		{"/reveal", "2\nOO\nOX\n0 0\n1\nX\n0 0\n"},
		{"/risk", "2 3\n0 1 0\n0 0 2\n"},
		{"/update-board", "Input: board = [[\"E\", \"E\"],\n[\"E\", \"M\"]], click = [0, 0]\n"},
		{"/analyze", "3x2x1\n1 1 F\nHHH\n"},
	} {
		path, body := sample[0], sample[1]
		want := post(service, path, body)
		forms := []map[string]func(string) string{anyBody, textOnly}
		if body[0] == '{' {
			forms = forms[:1]
		}
		for _, group := range forms {
			for name, save := range group {
				if got := post(service, path, save(body)); got.Code != http.StatusOK || got.Body.String() != want.Body.String() {
					t.Errorf("%s %q with %s: got %s, want %s", path, body, name, got.Body, want.Body)
				}
			}
		}
	}
}

func TestOtherSpellings(t *testing.T) {
	for _, test := range []struct{ path, body, want string }{
		{"/risk", "2 2\n1 0 0 0\n", "1 1\n1 0\n"},
		{"/risk", "2;2\n1;0;\n;;\n0; 0", "1 1\n1 0\n"},
		{"/risk", "2.0,2.0\n1.0,0.0\n0.0,0.0", "1 1\n1 0\n"},
		{"/risk", `"1","3",""` + "\n" + `"1","0","0"`, "1 1 0\n"},
		{"/risk", "2 1\n1\n0", "1\n1\n"},
		{"/risk", `{"\u0062oard":[[1.0,"\u0030"],[0e5,-0]]}`, `{"risk":[[1,1],[1,0]],"max":1}` + "\n"},
		{"/reveal", "2\nO O\nO X\n0,0", "1.\n..\n\n"},
		{"/reveal", `{"click":[0,10e-1],"board":["XO"]}`, `{"status":"won","opened":1,"board":[".1"]}` + "\n"},
		{"/reveal/", "1\nO\n0 0", "0\n\n"},
		{"/update-board", "board =\n[[E,'M”]]\nclick =\n[ 0 , 0 ]", `[["1","M"]]` + "\n"},
		{"/update-board", `{"board":["XEM"],"flags":[[0,2],[0,1],[0,2]],"moves":[{"action":"unflag","cell":[0,1]}]}`,
			`{"status":"lost","opened":0,"mines":2,"flags":[[0,1],[0,2]],"board":[["X","E","M"]]}` + "\n"},
	} {
		if got := post(service, test.path, test.body).Body.String(); got != test.want {
			t.Errorf("%s %q: got %q, want %q", test.path, test.body, got, test.want)
		}
	}
}

func TestMalformedBodiesNameTheCause(t *testing.T) {
	for _, test := range []struct{ path, body, mention string }{
		{"/reveal", " \n\u00a0", "empty"},
		{"/reveal", "\ufeff", "empty"},
		{"/reveal", "\u200b", "size N"},
		{"/reveal", "```json\n{}\n```", "code fence"},
		{"/reveal", "{\"board\":[\"O\"],\"click\":[0,0]}\n```", "line 2"},
		{"/reveal", `'{"board":[]}'`, "quotes around"},
		{"/reveal", `{board:[O]}`, "double quotes"},
		{"/reveal", `{“board”:[]}`, "curly"},
		{"/reveal", "{\"board\":[\"O\",\n\"O\"],\n\"click\":[0,0],}", "line 3"},
		{"/reveal", `{"board":["O",]}`, "trailing comma"},
		{"/reveal", "{\u00a0}", "plain spaces"},
		{"/reveal", `{"board":["Q"],"click":[0,0]`, "ends too soon"},
		{"/reveal", `{"board":` + strings.Repeat("[", 100_000), "depth"},
		{"/reveal", `["OO"]`, "is an object"},
		{"/reveal", "@board.txt", "file's name"},
		{"/reveal", "1\x00\n\x00", "without a byte-order mark"},
		{"/reveal", "\xff\xfe1", "half a character"},
		{"/reveal", "\xff\xfe\x00\x001\x00\x00\x00", "UTF-32"},
		{"/reveal", "2\r\nOO\r\nO0\r\n0 0", `line 3: "0"`},
		{"/reveal", "2\nOO\nOÖ\n0 0", `line 3: "Ö"`},
		{"/reveal", "2\nOO\nOOO\n0 0", "line 3"},
		{"/reveal", "2\nOO\nOO\n0 2", "line 4: cell [0,2] is off the board"},
		{"/reveal", "2\nOO\nOO\n0 0 0", "line 4"},
		{"/reveal", "2\nOO\nOO\n", "click"},
		{"/reveal", "1001\n", "1000"},
		{"/reveal", "0\n", "1 to 1000"},
		{"/risk", "2 20 11 0", "--data-binary"},
		{"/risk", "1 3\n0,,1,0\n", `line 2: cell 2 is ""`},
		{"/risk", "1 2\n01\n", `"01"`},
		{"/risk", "1 2\n0 1.5\n", `"1.5"`},
		{"/risk", "2 2\n0 0 0\n0\n", "line 2"},
		{"/risk", "2 2 0 0\n0 0\n", "line 1"},
		{"/risk", "1 2\n0 0\n0 0\n", "line 3"},
		{"/risk", "2 2\n0 0\n", "row 2 of 2"},
		{"/update-board", "[[\"E\",\"E\"],\n[\"E\"]] [0,0]", "line 2"},
		{"/update-board", `[["E","EM"]] [0,0]`, "one-letter"},
		{"/update-board", `[["E"]]`, "click"},
		{"/update-board", `[["E"]] [0,1]`, "off the board"},
		{"/update-board", "[[\"E\"]] [0,0]\n[[\"B\"]]", "line 2"},
		{"/update-board", "[[" + strings.Repeat("E,", 1000) + "E]] [0,0]", "1000"},
		{"/update-board", "[" + strings.Repeat("[E],", 1000) + "[E]] [0,0]", "1000"},
		{"/analyze", "2x3x1\n...\n...\n", "line 2"},
		{"/analyze", "257x1x1\n", "256"},
		{"/analyze", "3x1\n...\n", "WIDTHxHEIGHTxMINES"},
		{"/hint", "1x1x0\n.\n.\n", "line 3"},
		{"/generate", "expert", "JSON"},
	} {
		t.Run(fmt.Sprintf("%s %.30q", test.path[1:], test.body), func(t *testing.T) {
			wantProblem(t, post(service, test.path, test.body), endpoint.MalformedBody, test.mention)
		})
	}
}

func TestInvalidRequestsPointAtTheCause(t *testing.T) {
	repeated := func(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	for _, test := range []struct{ path, body, pointer, mention string }{
		{"/risk", `{}`, "/board", "missing"},
		{"/risk", `{"board":null}`, "/board", "null"},
		{"/risk", `{"board":["0"],"board":["0"]}`, "/board", "duplicate"},
		{"/risk", `{"board":["0"],"a/b":{"board":["1"]}}`, "/a~1b", "unknown"},
		{"/risk", `{"x":{"board":["1"]},"board":["0"]}`, "/x", "unknown"},
		{"/risk", `{"board":"01"}`, "/board", "array of rows"},
		{"/risk", `{"board":[0,"0"]}`, "/board/0", "a row"},
		{"/risk", `{"board":[""]}`, "/board/0", "0 cells"},
		{"/risk", `{"board":["00","0é"]}`, "/board/1/1", `"é"`},
		{"/risk", `{"board":[[0,10]]}`, "/board/0/1", "found 10"},
		{"/risk", `{"board":[[true]]}`, "/board/0/0", "found true"},
		{"/risk", `{"board":[[1.0000000000000000001]]}`, "/board/0/0", "found 1.0"},
		{"/risk", `{"board":` + repeated("[]", 5000) + `}`, "/board", "5000 rows"},
		{"/risk", `{"board":` + repeated("[0]", 1001) + `}`, "/board", "1001 rows"},
		{"/risk", `{"board":[` + repeated("0", 1001) + `]}`, "/board/0", "1001 cells"},
		{"/reveal", `{"board":["O"],"click":[0,0,0]}`, "/click", "3 items"},
		{"/reveal", `{"board":["O"],"click":["0x",0]}`, "/click/0", "whole number"},
		{"/reveal", `{"board":["O"],"click":[0,4294967296]}`, "/click/1", "4294967296"},
		{"/reveal", `{"board":["O"],"click":[0,1e999999999]}`, "/click/1", "whole number"},
		{"/update-board", `{"board":["E"]}`, "/click", "moves"},
		{"/update-board", `{"board":["E"],"moves":3}`, "/moves", "list of moves"},
		{"/update-board", `{"board":["E"],"moves":[{"cell":[0,0]}]}`, "/moves/0/action", "missing"},
		{"/update-board", `{"board":["E"],"moves":[{"action":"open","cell":null}]}`, "/moves/0/cell", "null"},
		{"/update-board", `{"board":["E"],"moves":[],"flags":[[0,0],[1,0]]}`, "/flags/1", "off the board"},
		{"/update-board", `{"board":["E"],"moves":` + repeated(`{"action":"flag","cell":[0,0]}`, wire.MaxMoves+1) + `}`, "/moves", "100000"},
		{"/analyze", `{"board":["."],"mines":-1}`, "/mines", "found -1"},
		{"/analyze", `{"board":["X."],"mines":1,"flags":[[0,0]]}`, "/flags/0", "open"},
		{"/hint", `{"board":["` + strings.Repeat(".", 257) + `"],"mines":1}`, "/board/0", "256"},
		{"/generate", `{"preset":"hard"}`, "/preset", "expert"},
		{"/generate", `{"preset":1}`, "/preset", "string"},
		{"/generate", `{"rows":3,"cols":3}`, "/mines", "missing"},
		{"/generate", `{"rows":1001,"cols":3,"mines":0}`, "/rows", "1000"},
		{"/generate", `{"rows":3,"cols":257,"mines":0,"no_guess":true,"click":[0,0]}`, "/cols", "256"},
		{"/generate", `{"rows":3,"cols":3,"mines":10}`, "/mines", "0 to 9"},
		{"/generate", `{"preset":"expert","click":[16,0]}`, "/click", "0 to 15"},
		{"/generate", `{"preset":"expert","first_click":"lucky"}`, "/first_click", "opening"},
		{"/generate", `{"preset":"expert","no_guess":"true"}`, "/no_guess", "true or false"},
		{"/generate", `{"preset":"expert","seed":""}`, "/seed", "1 to 128"},
		{"/generate", `{"preset":"expert","seed":"` + strings.Repeat("é", 65) + `"}`, "/seed", "130 bytes"},
		{"/generate", `{"preset":"expert","seed":1.5}`, "/seed", "whole number"},
	} {
		t.Run(fmt.Sprintf("%s %.50s", test.path[1:], test.body), func(t *testing.T) {
			p := wantProblem(t, post(service, test.path, test.body), endpoint.InvalidRequest, test.mention)
			if len(p.Errors) != 1 || p.Errors[0].Pointer != test.pointer {
				t.Errorf("got %v, want one error, at %s", p.Errors, test.pointer)
			}
		})
	}
}

func TestProblemsStaySmall(t *testing.T) {
	long := strings.Repeat("q", 100_000)
	for path, body := range map[string]string{
		"/reveal":       `{"` + long + `":1,"board":["` + long[:1000] + `"]}`,
		"/risk":         "1 1\n" + long,
		"/update-board": `{"board":["E"],"moves":[],"flags":[` + strings.Repeat("[9,9],", 1000) + `[9,9]]}`,
		"/generate":     `{"preset":"` + long + `"}`,
		"/" + long:      "",
	} {
		response := post(service, path, body)
		if p := decoded[endpoint.Problem](t, response.Body.Bytes()); p.Code == "" || len(p.Errors) > 20 || response.Body.Len() > 4000 {
			t.Errorf("%.20s: %d errors in %d bytes", path, len(p.Errors), response.Body.Len())
		}
	}
}
