package api

import (
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/store"
)

// rankedGame is what the leaderboard of docs/game.md starts.
const rankedGame = `{"preset":"intermediate","difficulty":"medium","click":[8,8],"min_bbbv":63,"max_bbbv":65}`

// lose opens every cell in one request.
func lose(t *testing.T, id string) heldGame {
	t.Helper()
	var everyCell []string
	for i := range 16 * 16 {
		everyCell = append(everyCell, fmt.Sprint("open ", i/16, ",", i%16))
	}
	return playHeld(t, service, id, movesOf(everyCell...))
}

func TestLosingShowsNoMinesAndTheNextBoardIsAnother(t *testing.T) {
	first, second := startHeld(t, service, rankedGame), startHeld(t, service, rankedGame)
	for _, seen := range []heldGame{lose(t, first.PlayerID), getHeld(t, service, first.PlayerID), getHeld(t, service, first.WatchID)} {
		if seen.Status != "lost" || seen.Replay != nil || strings.Contains(encoded(t, seen), first.ID) {
			t.Errorf("a weaker id is shown %+v", seen)
		}
	}
	boards := [][]string{getHeld(t, service, first.ID).Replay.Board, lose(t, second.ID).Replay.Board}
	if slices.Equal(boards[0], boards[1]) {
		t.Errorf("both games have the board %v", boards[0])
	}
	for _, board := range boards {
		if bbbv := postObject(t, "/review", map[string]any{"board": board})["bbbv"].(float64); bbbv < 63 || bbbv > 65 {
			t.Errorf("%v has a 3BV of %v", board, bbbv)
		}
	}
}

func TestWeakerIdsCannotHarmAGame(t *testing.T) {
	game := startHeld(t, service, rankedGame)
	for _, request := range [][2]string{
		{"POST /games/{id}/moves", game.WatchID}, {"DELETE /games/{id}", game.WatchID}, {"DELETE /games/{id}", game.PlayerID},
	} {
		method, path, _ := strings.Cut(strings.Replace(request[0], "{id}", request[1], 1), " ")
		response := send(service, method, path, `{"click":[0,0]}`)
		wantProblem(t, response, endpoint.Forbidden)
		checkReplyAgainstSpec(t, request[0], response)
	}
	watched, played := getHeld(t, service, game.WatchID), getHeld(t, service, game.PlayerID)
	if watched.Version != 1 || watched.ID != game.WatchID || watched.PlayerID+watched.WatchID+played.PlayerID != "" || played.WatchID != game.WatchID {
		t.Errorf("the watcher sees %+v, and the player %+v", watched, played)
	}
	// A prefix does not make an id stronger.
	for _, forged := range []string{game.WatchID[2:], "p-" + game.WatchID[2:], game.PlayerID[2:], strings.ToUpper(game.WatchID)} {
		wantProblem(t, send(service, http.MethodGet, "/games/"+forged, ""), endpoint.GameNotFound)
	}
	send(service, http.MethodDelete, "/games/"+game.ID, "")
	wantProblem(t, send(service, http.MethodDelete, "/games/"+game.WatchID, ""), endpoint.GameNotFound)
}

func TestReplayHasTheServersTimesFromThePressOfStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		handler := handlerOn(t, store.InMemory, store.Options{})
		time.Sleep(time.Minute) // the page loads, and no game exists yet
		game := startHeld(t, handler, demoGame)
		time.Sleep(1500 * time.Millisecond)
		playHeld(t, handler, game.PlayerID, `{"moves":[{"action":"open","cell":[2,3],"milliseconds":1}]}`)
		time.Sleep(500 * time.Millisecond)
		playHeld(t, handler, game.PlayerID, movesOf("open 3,2", "open 3,3"))
		won := getHeld(t, handler, game.ID)
		var times []int64
		for _, move := range won.Replay.Moves {
			times = append(times, *move.Milliseconds)
		}
		if !slices.Equal(times, []int64{0, 1500, 2000, 2000}) || won.Milliseconds != 2000 {
			t.Errorf("got the times %v in a game of %d", times, won.Milliseconds)
		}
		want := map[string]any{"bbbv_solved": 4.0, "luck": 1.0, "efficiency": 1.0, "milliseconds": 2000.0, "bbbv_per_second": 2.0}
		if got := fields(t, post(handler, "/review", encoded(t, won))); !holds(got, want) {
			t.Errorf("the review is %v", got)
		}
		wantProblem(t, post(handler, "/review", encoded(t, getHeld(t, handler, game.PlayerID))), endpoint.InvalidRequest, "no replay", "player_id")
	})
}

func TestFiguresAreLeftOutWhereTheyHaveNoMeaning(t *testing.T) {
	for body, want := range map[string]string{
		`{"board":["EEM"]}`: "1 <nil> <nil> <nil>",
		`{"board":["EEM"],"moves":[{"action":"open","cell":[0,0],"milliseconds":0}]}`:                                      "1 1 0 <nil>",
		`{"board":["B1M","B1E"],"moves":[{"action":"open","cell":[1,2],"milliseconds":5000000000}]}`:                       "0.5 <nil> 5e+09 <nil>",
		`{"board":["EEM","EEE"],"moves":[{"action":"open","cell":[0,0],"milliseconds":4},{"action":"open","cell":[0,2]}]}`: "1 0.5 <nil> <nil>",
	} {
		got := fields(t, post(service, "/review", body))
		if figures := fmt.Sprintln(got["luck"], got["efficiency"], got["milliseconds"], got["bbbv_per_second"]); figures != want+"\n" {
			t.Errorf("%s: got %s, want %s", body, figures, want)
		}
	}
	wantProblem(t, post(service, "/review", `{"status":"lost","replay":{"board":["EX"]}}`), endpoint.InvalidRequest, "/replay/board/0/1")
	wantProblem(t, post(service, "/review", `{"board":["E"],"moves":[{"action":"open","cell":[0,0],"milliseconds":-1}]}`), endpoint.InvalidRequest, "0 or more")
}

func TestRangeThatNoBoardMeetsGetsAdvice(t *testing.T) {
	wantProblem(t, post(service, "/generate", `{"rows":3,"cols":3,"mines":8,"min_bbbv":2}`), endpoint.NoBoardFound, "have 1 to 1", "towards")
	wantProblem(t, post(service, "/generate", `{"preset":"beginner","min_bbbv":9,"max_bbbv":8}`), endpoint.InvalidRequest, "/min_bbbv")
}

func TestUndealtGameTakesLittleRoom(t *testing.T) {
	handler := handlerOn(t, filepath.Join(t.TempDir(), "games.db"), store.Options{MaxBytes: 64 << 10})
	for range 30 {
		startHeld(t, handler, `{"rows":256,"cols":256,"mines":9000}`)
	}
	if metrics := send(handler, http.MethodGet, "/metrics", "").Body.String(); !strings.Contains(metrics, "\nminesweeper_store_bytes ") ||
		strings.Contains(metrics, "minesweeper_store_bytes 0\n") {
		t.Error("the metrics lack the store's size")
	}
}
