package api

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
)

// fuzzRoute checks that no body makes a route fail, or write broken JSON.
func fuzzRoute(f *testing.F, path string) {
	for _, c := range recordedCases(f) {
		if c.Path == path && len(c.body()) < 1000 {
			f.Add(c.body())
		}
	}
	f.Fuzz(func(t *testing.T, body string) {
		response := post(service, path, body)
		isText := response.Header().Get("Content-Type") == endpoint.TextType
		if response.Code >= http.StatusInternalServerError || !isText && !json.Valid(response.Body.Bytes()) {
			t.Fatalf("got %d %.300s", response.Code, response.Body)
		}
	})
}

func FuzzReveal(f *testing.F)      { fuzzRoute(f, "/reveal") }
func FuzzRisk(f *testing.F)        { fuzzRoute(f, "/risk") }
func FuzzUpdateBoard(f *testing.F) { fuzzRoute(f, "/update-board") }
func FuzzAnalyze(f *testing.F)     { fuzzRoute(f, "/analyze") }
func FuzzHint(f *testing.F)        { fuzzRoute(f, "/hint") }
func FuzzGenerate(f *testing.F)    { fuzzRoute(f, "/generate") }
