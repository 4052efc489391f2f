package api

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
)

// service is shared by the tests that need no settings.
var service = NewHandler(Config{})

// send makes one request. Headers come as name, value, name, value.
func send(handler http.Handler, method, path, body string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func post(handler http.Handler, path, body string) *httptest.ResponseRecorder {
	return send(handler, http.MethodPost, path, body)
}

func decoded[T any](t testing.TB, content []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(content, &value); err != nil {
		t.Fatalf("%v in %.200q", err, content)
	}
	return value
}

func encoded(t testing.TB, value any) string {
	t.Helper()
	content, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func fields(t testing.TB, response *httptest.ResponseRecorder) map[string]any {
	t.Helper()
	if response.Code != http.StatusOK {
		t.Fatalf("status %d: %s", response.Code, response.Body)
	}
	return decoded[map[string]any](t, response.Body.Bytes())
}

// wantProblem checks that a response is a whole problem of the given code whose
// text has each of the mentions.
func wantProblem(t testing.TB, response *httptest.ResponseRecorder, want endpoint.Code, mentions ...string) endpoint.Problem {
	t.Helper()
	p := decoded[endpoint.Problem](t, response.Body.Bytes())
	if p.Code != want || response.Code != endpoint.Statuses[want] || p.Status != response.Code || p.Title == "" || p.Detail == "" ||
		response.Header().Get("Content-Type") != endpoint.ProblemType {
		t.Fatalf("got %d %.300s, want %s", response.Code, response.Body, want)
	}
	for _, mention := range mentions {
		if !strings.Contains(p.Detail, mention) {
			t.Errorf("%q does not mention %q", p.Detail, mention)
		}
	}
	return p
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}
