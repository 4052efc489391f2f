package api

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
)

// fuzzRoute checks that no body makes a route fail, or write broken JSON.
func fuzzRoute(f *testing.F, path string) {
	for _, c := range recordedCases(f) {
		if c.Path == path && len(c.body()) < 1000 {
			f.Add(c.body())
		}
	}
	f.Fuzz(func(t *testing.T, body string) { checkAnswered(t, post(service, path, body)) })
}

func checkAnswered(t *testing.T, response *httptest.ResponseRecorder) {
	t.Helper()
	isText := response.Header().Get("Content-Type") == render.TextType
	isFull := strings.Contains(response.Body.String(), string(endpoint.StoreFull))
	if response.Code >= http.StatusInternalServerError && !isFull || !isText && !json.Valid(response.Body.Bytes()) {
		t.Fatalf("got %d %.300s", response.Code, response.Body)
	}
}

func FuzzReveal(f *testing.F)      { fuzzRoute(f, "/reveal") }
func FuzzRisk(f *testing.F)        { fuzzRoute(f, "/risk") }
func FuzzUpdateBoard(f *testing.F) { fuzzRoute(f, "/update-board") }
func FuzzAnalyze(f *testing.F)     { fuzzRoute(f, "/analyze") }
func FuzzHint(f *testing.F)        { fuzzRoute(f, "/hint") }
func FuzzExplain(f *testing.F)     { fuzzRoute(f, "/explain") }
func FuzzReview(f *testing.F)      { fuzzRoute(f, "/review") }
func FuzzGenerate(f *testing.F)    { fuzzRoute(f, "/generate") }
func FuzzStartGame(f *testing.F)   { f.Add(demoGame); fuzzRoute(f, "/games") }

func FuzzPlayGame(f *testing.F) {
	f.Add(movesOf("flag 0,1", "open 3,3", "chord 3,3"))
	f.Add(`{"click":[0,0],"version":0}`)
	f.Fuzz(func(t *testing.T, body string) {
		path := "/games/" + startHeld(t, service, `{"rows":5,"cols":5,"mines":4}`).ID
		defer send(service, http.MethodDelete, path, "")
		checkAnswered(t, post(service, path+"/moves", body))
	})
}
