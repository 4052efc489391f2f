package api

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"encoding/json"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
)

// recordedCase is a request with its right answer.
type recordedCase struct {
	Name, Method, Path string
	ContentType        string `json:"content_type"`
	JSON               json.RawMessage
	Text, Hex          string
	isLenient          bool // spelt in a way that the spec describes only in prose

	Status                   int
	Reply                    any     // fields that a JSON reply must have
	ReplyText                *string `json:"reply_text"`
	Code                     endpoint.Code
	Pointer, Mentions, Omits string
	MayRefuse                bool `json:"may_refuse"` // the case only forbids a wrong answer
}

func (c recordedCase) body() string {
	raw, _ := hex.DecodeString(c.Hex)
	return string(c.JSON) + c.Text + string(raw)
}

func recordedCases(t testing.TB) (cases []recordedCase) {
	t.Helper()
	files, _ := filepath.Glob("testdata/cases/*.jsonl")
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(content) {
			c := decoded[recordedCase](t, line)
			c.isLenient = filepath.Base(file) == "pasted.jsonl" || filepath.Base(file) == "source.jsonl"
			cases = append(cases, c)
		}
	}
	if len(cases) == 0 {
		t.Fatal("no cases found")
	}
	return cases
}

// holds reports whether got has all that want has.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, _ := got.(map[string]any)
		for name := range want {
			if !holds(got[name], want[name]) {
				return false
			}
		}
		return true
	case []any:
		got, ok := got.([]any)
		return ok && slices.EqualFunc(got, want, holds)
	case float64:
		got, ok := got.(float64)
		return ok && math.Abs(got-want) <= 1e-9
	default:
		return got == want
	}
}

func TestRecordedCases(t *testing.T) {
	for _, c := range recordedCases(t) {
		t.Run(c.Path[1:]+"/"+c.Name, func(t *testing.T) {
			response := send(service, cmp.Or(c.Method, http.MethodPost), c.Path, c.body(), "Content-Type", c.ContentType)
			got := response.Body.String()
			if c.MayRefuse && response.Code == http.StatusBadRequest {
				wantProblem(t, response, endpoint.MalformedBody, "line")
				return
			}
			if response.Code != c.Status || !strings.Contains(strings.ToLower(got), strings.ToLower(c.Mentions)) {
				t.Fatalf("got %d %.300s, want %d and %q", response.Code, got, c.Status, c.Mentions)
			}
			if c.Omits != "" && strings.Contains(got, c.Omits) {
				t.Errorf("got %s, which should not say %q", got, c.Omits)
			}
			if c.Code != endpoint.NotFound {
				checkReplyAgainstSpec(t, "POST "+c.Path, response)
			}
			switch {
			case c.Code != "":
				p := wantProblem(t, response, c.Code)
				if c.Pointer != "" && !strings.HasPrefix(p.Errors[0].Pointer, c.Pointer) {
					t.Errorf("got %s, want the pointer %s", got, c.Pointer)
				}
			case c.ReplyText != nil:
				if got != *c.ReplyText || response.Header().Get("Content-Type") != render.TextType {
					t.Errorf("got %q, want %q as text", got, *c.ReplyText)
				}
			case !holds(fields(t, response), c.Reply):
				t.Errorf("got %.300s, want %v", got, c.Reply)
			}
			if c.JSON != nil && c.Status == http.StatusOK && !c.isLenient {
				checkRequestAgainstSpec(t, "POST "+c.Path, c.JSON)
			}
		})
	}
}
