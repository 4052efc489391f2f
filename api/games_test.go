package api

import (
	"bytes"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/api/store"
)

// demoGame has its mines at [2,2], [2,4] and [3,4].
const demoGame = `{"rows":4,"cols":5,"mines":3,"click":[0,0],"no_guess":true,"seed":"demo"}`

func startHeld(t testing.TB, handler http.Handler, body string) heldGame {
	t.Helper()
	response := post(handler, "/games", body)
	if checkReplyAgainstSpec(t, "POST /games", response); response.Code != http.StatusCreated {
		t.Fatalf("got %d %s", response.Code, response.Body)
	}
	return decoded[heldGame](t, response.Body.Bytes())
}

func playHeld(t testing.TB, handler http.Handler, id, body string) heldGame {
	t.Helper()
	response := post(handler, "/games/"+id+"/moves", body)
	fields(t, response)
	checkReplyAgainstSpec(t, "POST /games/{id}/moves", response)
	return decoded[heldGame](t, response.Body.Bytes())
}

func getHeld(t testing.TB, handler http.Handler, id string) heldGame {
	t.Helper()
	response := send(handler, http.MethodGet, "/games/"+id, "")
	fields(t, response)
	return decoded[heldGame](t, response.Body.Bytes())
}

// movesOf writes a request from moves such as "flag 2,2".
func movesOf(moves ...string) string {
	list := make([]string, len(moves))
	for i, move := range moves {
		action, cell, _ := strings.Cut(move, " ")
		list[i] = fmt.Sprintf(`{"action":%q,"cell":[%s]}`, action, cell)
	}
	return `{"moves":[` + strings.Join(list, ",") + "]}"
}

func handlerOn(t testing.TB, location string, options store.Options) http.Handler {
	t.Helper()
	games := store.Open(location, options)
	t.Cleanup(func() { _ = games.Close() })
	return NewHandler(Config{Store: games, Logger: options.Logger})
}

func TestHeldGameThatIsOverNeverChanges(t *testing.T) {
	id := startHeld(t, service, demoGame).ID
	won := playHeld(t, service, id, movesOf("flag 2,2", "chord 1,2", "chord 2,1", "open 3,3", "open 2,4"))
	if won.Status != "won" || won.Version != 5 || len(won.Replay.Moves) != 5 || fmt.Sprint(won.Replay.Board) != "[EEEEE EEEEE EEMEM EEEEM]" {
		t.Fatalf("got %+v with %+v", won, won.Replay)
	}
	if after := playHeld(t, service, id, `{"click":[2,4]}`); !reflect.DeepEqual(after, won) {
		t.Errorf("a won game became %+v", after)
	}
	if got := postObject(t, "/update-board", map[string]any{"board": won.Replay.Board, "moves": won.Replay.Moves}); got["status"] != "won" {
		t.Errorf("the replay gives %v", got)
	}
}

func TestMinesAreDealtAtTheFirstOpenedCell(t *testing.T) {
	for _, deal := range []string{`"preset":"beginner","no_guess":true`, `"rows":3,"cols":3,"mines":8,"first_click":"safe"`} {
		id := startHeld(t, service, `{"seed":"s",`+deal+"}").ID
		early := playHeld(t, service, id, movesOf("flag 0,0", "open 0,0", "chord 1,1"))
		if strings.Trim(strings.Join(early.Board, ""), ".") != "" || early.Version != 3 || early.Milliseconds != 0 {
			t.Errorf("before the deal: %+v", early)
		}
		var everyCell []string
		for i := range len(early.Board) * len(early.Board) {
			everyCell = append(everyCell, fmt.Sprint("open ", i/len(early.Board), ",", i%len(early.Board)))
		}
		got := playHeld(t, service, id, movesOf(append([]string{"open 2,1", "unflag 0,0"}, everyCell...)...))
		want := startHeld(t, service, `{"seed":"s","click":[2,1],`+deal+"}")
		if want = playHeld(t, service, want.ID, movesOf(everyCell...)); !slices.Equal(got.Replay.Board, want.Replay.Board) {
			t.Errorf("%s: dealt %v, but with a click %v", deal, got.Replay.Board, want.Replay.Board)
		}
	}
}

func TestSameViewGivesSameReplies(t *testing.T) {
	var layouts, replies [2]string
	for i := range layouts {
		// Both seeds show a 1 in the corner, and nothing else.
		for seed := 0; layouts[i] == "" || layouts[i] == layouts[1-i]; seed++ {
			start := fmt.Sprintf(`{"rows":5,"cols":5,"mines":6,"click":[0,0],"first_click":"safe","seed":%d}`, seed)
			if board := fmt.Sprint(fields(t, post(service, "/generate", start))["board"]); strings.HasPrefix(board, "[[1") {
				layouts[i], replies[i] = board, everyReply(t, startHeld(t, service, start).ID)
			}
		}
	}
	if replies[0] != replies[1] || !strings.Contains(replies[0], "409") {
		t.Errorf("%s gives\n%s\nand %s gives\n%s", layouts[0], replies[0], layouts[1], replies[1])
	}
}

// everyReply tries all that opens nothing on every cell, and returns the statuses,
// headers and bodies without ids and times.
func everyReply(t *testing.T, id string) (replies string) {
	t.Helper()
	for i := range 30 {
		cell := fmt.Sprint(i/5, ",", i%5)
		for _, body := range []string{movesOf("chord " + cell), movesOf("flag "+cell, "open "+cell, "unflag "+cell), `{"click":[` + cell + `],"version":0}`} {
			response := send(service, http.MethodPost, "/games/"+id+"/moves", body, "X-Request-Id", "same")
			reply := decoded[map[string]any](t, response.Body.Bytes())
			for _, name := range []string{"id", "player_id", "watch_id", "milliseconds", "expires_at"} {
				delete(reply, name)
			}
			response.Header().Del("Content-Length")
			replies += fmt.Sprintln(response.Code, response.Header(), reply)
		}
	}
	return replies
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	game := startHeld(t, service, `{"rows":2,"cols":4,"mines":1,"no_guess":true}`)
	for body, want := range map[string]endpoint.Code{
		movesOf("flag 0,3", "open 2,0"): endpoint.InvalidRequest,
		movesOf("flag 0,3", "open 0,0"): endpoint.NoBoardFound,
		`{"click":[0,1],"version":1}`:   endpoint.StaleVersion,
		`{"click":[0,1],"moves":[]}`:    endpoint.InvalidRequest,
		"click":                         endpoint.MalformedBody,
	} {
		response := post(service, "/games/"+game.ID+"/moves", body)
		wantProblem(t, response, want)
		checkReplyAgainstSpec(t, "POST /games/{id}/moves", response)
	}
	if got := getHeld(t, service, game.ID); !reflect.DeepEqual(got, game) {
		t.Errorf("the game became %+v", got)
	}
	wantProblem(t, post(service, "/games", `{"rows":4,"cols":4,"mines":8}`), endpoint.InvalidRequest, "0 to 7")
	wantProblem(t, post(service, "/games", `{"rows":257,"cols":4,"mines":8}`), endpoint.InvalidRequest, "256")
	for _, id := range []string{"none", "x'%20OR%20'1'='1", "%00%ff"} {
		wantProblem(t, send(service, http.MethodGet, "/games/"+id, ""), endpoint.GameNotFound)
	}
}

func TestGameTakesOnlySoManyMoves(t *testing.T) {
	id := startHeld(t, service, demoGame).ID
	playHeld(t, service, id, movesOf(slices.Repeat([]string{"flag 3,3"}, wire.MaxMoves-2)...))
	wantProblem(t, post(service, "/games/"+id+"/moves", movesOf("flag 2,2", "flag 2,4")), endpoint.InvalidRequest, "100000")
	if lost := playHeld(t, service, id, movesOf("open 2,2", "flag 2,4")); lost.Version != wire.MaxMoves || len(lost.Replay.Moves) != wire.MaxMoves {
		t.Errorf("the game ended at version %d", lost.Version)
	}
}

func TestRacingFirstClicksAllCount(t *testing.T) {
	// With no mine, each click is as good as any other, and flags keep the floods apart.
	const players = 20
	id := startHeld(t, service, `{"rows":1,"cols":41,"mines":0}`).ID
	var walls []string
	for i := range players {
		walls = append(walls, fmt.Sprint("flag 0,", 2*i+1))
	}
	playHeld(t, service, id, movesOf(walls...))
	var replies [players]*httptest.ResponseRecorder
	var all sync.WaitGroup
	for i := range players {
		all.Go(func() { replies[i] = post(service, "/games/"+id+"/moves", movesOf(fmt.Sprint("open 0,", 2*i))) })
	}
	all.Wait()
	versions := map[int]bool{}
	for i, reply := range replies {
		fields(t, reply)
		game := decoded[heldGame](t, reply.Body.Bytes())
		versions[game.Version] = true
		if game.Board[0][2*i] != '0' || strings.Count(game.Board[0], "0") != game.Version-players {
			t.Errorf("click %d got %+v", i, game)
		}
	}
	if got := getHeld(t, service, id); len(versions) != players || got.Version != 2*players {
		t.Errorf("%d versions were seen, and the game is %+v", len(versions), got)
	}
}

func TestGamesWithoutASeedDiffer(t *testing.T) {
	const start = `{"rows":30,"cols":30,"mines":800,"click":[0,0]}`
	everyCell := make([]string, 100)
	for i := range everyCell {
		everyCell[i] = fmt.Sprint("open ", 10+i/10, ",", 10+i%10)
	}
	first := playHeld(t, service, startHeld(t, service, start).ID, movesOf(everyCell...))
	second := playHeld(t, service, startHeld(t, service, start).ID, movesOf(everyCell...))
	if slices.Equal(first.Replay.Board, second.Replay.Board) {
		t.Errorf("both have the mines %v", first.Replay.Board)
	}
}

func TestClockAndExpiry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		handler := handlerOn(t, store.InMemory, store.Options{TTL: time.Minute})
		id := startHeld(t, handler, strings.Replace(demoGame, `"click":[0,0],`, "", 1)).ID
		for _, step := range []struct {
			move string
			want int64
		}{{"flag 3,4", 0}, {"open 0,0", 0}, {"flag 2,4", 40_000}, {"open 2,2", 80_000}, {"open 3,3", 80_000}} {
			time.Sleep(40 * time.Second)
			if playHeld(t, handler, id, movesOf(step.move)).Milliseconds != step.want {
				t.Errorf("%v: got %+v", step, getHeld(t, handler, id))
			}
		}
		time.Sleep(20 * time.Second)
		wantProblem(t, send(handler, http.MethodGet, "/games/"+id, ""), endpoint.GameNotFound)
	})
}

func TestLocationHeadersAndLog(t *testing.T) {
	var log bytes.Buffer
	handler := NewHandler(Config{Logger: slog.New(slog.NewJSONHandler(&log, nil))})
	for _, path := range []string{"/games", "/games/"} {
		response := send(handler, http.MethodPost, path, demoGame, "Origin", "https://a.example")
		id, header := decoded[heldGame](t, response.Body.Bytes()).ID, response.Header()
		location, err := (&url.URL{Path: "/prefix" + path}).Parse(header.Get("Location"))
		if err != nil || location.Path != "/prefix/games/"+id || header.Get("Cache-Control") != "no-store" ||
			!strings.Contains(header.Get("Access-Control-Expose-Headers"), "Location") {
			t.Errorf("%s: got %v", path, header)
		}
		for _, request := range []string{"GET /games/%s", "PUT /games/%s", "GET /v1/games/%s/move", "DELETE /games/%s"} {
			method, path, _ := strings.Cut(fmt.Sprintf(request, id), " ")
			send(handler, method, path, "")
		}
		wantProblem(t, send(handler, http.MethodDelete, "/games/"+id, ""), endpoint.GameNotFound)
		if strings.Contains(log.String(), id) || strings.Contains(log.String(), "demo") {
			t.Errorf("the log has an id or a seed: %s", &log)
		}
	}
}

func TestOnlyHeldGamesNeedTheStore(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	broken := handlerOn(t, filepath.Join(file, "games.db"), store.Options{})
	response := post(broken, "/games", demoGame)
	if checkReplyAgainstSpec(t, "POST /games", response); strings.Contains(wantProblem(t, response, endpoint.StoreUnavailable).Detail, file) {
		t.Errorf("the client is told the cause: %s", response.Body)
	}
	fields(t, post(broken, "/generate", demoGame))
	wantProblem(t, post(handlerOn(t, store.InMemory, store.Options{MaxBytes: 1}), "/games", demoGame), endpoint.StoreFull)
}

func TestRepliesCanBeSentBack(t *testing.T) {
	dealt := fields(t, post(service, "/generate", demoGame))
	id := startHeld(t, service, demoGame).ID
	for _, game := range []map[string]any{dealt, fields(t, send(service, http.MethodGet, "/games/"+id, "")), fields(t, post(service, "/games/"+id+"/moves", `{"click":[2,2]}`))} {
		if got := postObject(t, "/analyze", game)["safe_cells"]; fmt.Sprint(got) != "[[2 3] [3 2]]" {
			t.Errorf("%v has the safe cells %v", game, got)
		}
	}
	dealt["click"] = []int{2, 3}
	if got := postObject(t, "/update-board", dealt); got["opened"] != 1.0 {
		t.Errorf("got %v", got)
	}
	wantProblem(t, post(service, "/update-board", `{"board":["EM"],"mines":2,"click":[0,0]}`), endpoint.InvalidRequest, "/mines", "has 1")
}
