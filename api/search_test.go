package api

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/wire"
)

// lattice is a position in which every number is linked to every other.
var lattice = "50x50x500\n" + strings.Repeat(strings.Repeat(".", 50)+"\n"+strings.Repeat(".2", 25)+"\n", 25)

func TestTooComplex(t *testing.T) {
	admission := gate.New(gate.Capacity, 1)
	response := post(newRouter(Config{}, admission), "/analyze", lattice)
	wantProblem(t, response, endpoint.TooComplex)
	if checkReplyAgainstSpec(t, "POST /analyze", response); admission.Held() != 0 {
		t.Errorf("%d bytes are still held", admission.Held())
	}
}

func TestSearchesShareTheGate(t *testing.T) {
	wide := `{"board":[` + strings.Repeat(`"`+strings.Repeat("E", 256)+`",`, 255) + `"` + strings.Repeat("M", 256) + `"]}`
	for path, body := range map[string]string{"/hint": lattice, "/explain": lattice, "/review": wide} {
		wantProblem(t, post(newRouter(Config{}, gate.New(4<<20, 1)), path, body), endpoint.Overloaded)
	}
}

func TestWorkStopsWithItsContext(t *testing.T) {
	left, leave := context.WithCancel(t.Context())
	leave()
	late, stop := context.WithDeadline(t.Context(), time.Now())
	defer stop()
	for path, body := range map[string]string{"/analyze": lattice, "/reveal": strings.Repeat("1\nO\n0 0\n", 1<<20)} {
		for ctx, want := range map[context.Context]endpoint.Code{left: endpoint.ClientClosed, late: endpoint.Overloaded} {
			response := httptest.NewRecorder()
			service.ServeHTTP(response, httptest.NewRequestWithContext(ctx, http.MethodPost, path, strings.NewReader(body)))
			wantProblem(t, response, want)
			checkReplyAgainstSpec(t, "POST "+path, response)
		}
	}
}

func postObject(t *testing.T, path string, request map[string]any) map[string]any {
	t.Helper()
	return fields(t, post(service, path, encoded(t, request)))
}

func TestHintsAlwaysMakeProgress(t *testing.T) {
	for seed := range 30 {
		game := postObject(t, "/generate", map[string]any{"preset": "beginner", "seed": seed})
		// Flags go anywhere, so most are wrong.
		game["flags"] = [][]int{{0, 0}, {seed % 9, 4}, {8, seed % 9}}
		for game["status"] == "playing" {
			advice := postObject(t, "/hint", map[string]any{"board": game["board"], "mines": game["mines"], "flags": game["flags"]})
			game = postObject(t, "/update-board", map[string]any{"board": game["board"], "flags": game["flags"], "moves": advice["moves"]})
			if lost := game["status"] == "lost"; lost && advice["probability"] == 0.0 || !lost && game["opened"] == 0.0 {
				t.Fatalf("seed %d: %v led to %v", seed, advice, game)
			}
		}
	}
}

func TestHeldGameHasItsDifficulty(t *testing.T) {
	for _, difficulty := range []string{"easy", "medium", "hard"} {
		// The deal waits in the store for its first click.
		id := startHeld(t, service, `{"preset":"beginner","difficulty":"`+difficulty+`"}`).ID
		game := postObject(t, "/games/"+id+"/moves", map[string]any{"click": []int{4, 4}})
		for game["status"] == "playing" {
			game = postObject(t, "/games/"+id+"/moves", map[string]any{"moves": postObject(t, "/hint", game)["moves"]})
		}
		if got := postObject(t, "/review", game["replay"].(map[string]any)); got["difficulty"] != difficulty || got["status"] != "won" {
			t.Errorf("got %v, want a won game that is %s", got, difficulty)
		}
	}
}

func TestHugeHintCanBePosted(t *testing.T) {
	advice := fields(t, post(service, "/hint", "256x256x0\n."+strings.Repeat(strings.Repeat("F", 256)+"\n", 256)[1:]))
	moves := advice["moves"].([]any)
	if last := moves[len(moves)-1].(map[string]any); len(moves) != wire.MaxMoves-1 || last["action"] != "open" {
		t.Errorf("%d moves, the last %v", len(moves), last)
	}
}

func TestSeeds(t *testing.T) {
	deal := func(request string) string { return fmt.Sprint(fields(t, post(service, "/generate", request))) }
	want := deal(`{"preset":"beginner","seed":"70"}`)
	for _, same := range []string{`{"preset":"beginner","seed":7e1}`, `{"rows":9,"cols":9,"mines":10,"seed":70}`} {
		if deal(same) != want {
			t.Errorf("%s gives another board", same)
		}
	}
	drawn := postObject(t, "/generate", map[string]any{"preset": "expert"})
	if again := postObject(t, "/generate", map[string]any{"preset": "expert", "seed": drawn["seed"]}); !holds(again, drawn) {
		t.Error("a drawn seed does not give its board again")
	}
	if other := postObject(t, "/generate", map[string]any{"preset": "expert"}); other["seed"] == drawn["seed"] {
		t.Error("the same seed was drawn twice")
	}
	const odd = "\"<é>\n\x00"
	if got := postObject(t, "/generate", map[string]any{"preset": "expert", "seed": odd})["seed"]; got != odd {
		t.Errorf("the seed came back as %q", got)
	}
}
