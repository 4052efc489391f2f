package api

import (
	"database/sql"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/store"
)

// fill takes all the room that a gate has, as requests that cannot be dropped would.
func fill(t *testing.T, admission *gate.Gate) {
	for size := 4 << 20; size > 64<<10; size /= 2 {
		for admission.Ticket().Reserve(size) == nil {
		}
	}
	if err := admission.Ticket().Reserve(64 << 10); err != nil {
		t.Fatal(err)
	}
	_ = admission.Ticket().Reserve(64 << 10)
}

func TestExpertGameIsPlayedThroughAFullGate(t *testing.T) {
	admission := gate.New(gate.Capacity, 1)
	handler := newRouter(Config{}, admission)
	game := startHeld(t, handler, `{"preset":"expert","click":[3,3],"no_guess":true}`)
	fill(t, admission)
	for game.Status == "playing" {
		advice := postObject(t, "/hint", map[string]any{"board": game.Board, "mines": game.Mines})
		game = playHeld(t, handler, game.ID, encoded(t, map[string]any{"moves": advice["moves"].([]any)[:1]}))
	}
	if game.Status != "won" || len(game.Replay.Moves) != game.Version {
		t.Errorf("got %+v", game)
	}
}

// Whatever room is left, a move is either stored and answered, or neither.
func TestMoveIsRefusedOnlyBeforeItIsStored(t *testing.T) {
	var flags []string
	for i := range 3000 {
		flags = append(flags, fmt.Sprint("flag ", 100+i/100, ",", 100+i%100))
	}
	seen := map[int]bool{}
	for room := 0; room < 4<<20; room += 128 << 10 {
		admission := gate.New(gate.Capacity, 1)
		handler := newRouter(Config{}, admission)
		id := startHeld(t, handler, `{"rows":200,"cols":200,"mines":39990,"click":[0,0],"seed":"s"}`).ID
		before := playHeld(t, handler, id, movesOf(flags...))
		spare := admission.Ticket()
		if err := spare.Reserve(room); err != nil {
			t.Fatal(err)
		}
		fill(t, admission)
		spare.Release()
		status := post(handler, "/games/"+id+"/moves", `{"click":[50,50]}`).Code
		seen[status] = true
		isStored := post(handler, "/games/"+id+"/moves", fmt.Sprintf(`{"moves":[],"version":%d}`, before.Version)).Code == http.StatusConflict
		if isStored != (status == http.StatusOK) {
			t.Fatalf("with %d bytes of room the move got %d, and stored is %v", room, status, isStored)
		}
	}
	if !seen[http.StatusOK] || !seen[http.StatusServiceUnavailable] {
		t.Errorf("only the statuses %v were seen", seen)
	}
}

func TestNewGamesThatWaitForTheStoreAreCounted(t *testing.T) {
	const capacity, clients, cells = 16 << 20, 40, 256 * 256
	location := filepath.Join(t.TempDir(), "games.db")
	games := store.Open(location, store.Options{})
	t.Cleanup(func() { _ = games.Close() })
	handler := newRouter(Config{Store: games}, gate.New(capacity, 1))
	startHeld(t, handler, demoGame)
	db, _ := sql.Open("sqlite", location+"?_txlock=immediate&_pragma=busy_timeout(5000)")
	t.Cleanup(func() { _ = db.Close() })
	lock, err := db.Begin()
	if err != nil {
		t.Fatal(err)
	}
	var refused atomic.Int64
	var all sync.WaitGroup
	for range clients {
		all.Go(func() {
			if strings.Contains(post(handler, "/games", `{"rows":256,"cols":256,"mines":9}`).Body.String(), "overloaded") {
				refused.Add(1)
			}
		})
	}
	// A game that waits holds at least its cells, its view and its encoded state.
	const mostWaiting = capacity / 4 / (3 * cells)
	eventually(t, "the games beyond the store's quarter are refused", func() bool { return refused.Load() >= clients-mostWaiting })
	_ = lock.Rollback()
	all.Wait()
}

func TestLongBodiesLeaveTheFirstQueue(t *testing.T) {
	for path, body := range map[string]string{
		"/hint": "2x1x1\n1H\nOutput:\n" + strings.Repeat("x\n", 8_000_000),
		"/risk": `{"board":[` + strings.Repeat("[],", 5_000_000) + "[]]}",
	} {
		admission := gate.New(gate.Capacity, 1)
		if err := admission.Ticket().Charge(t.Context(), gate.Cost{Work: 1e9}); err != nil {
			t.Fatal(err)
		}
		// The second queue's one core is taken, so a request that moves there gets no turn.
		wantProblem(t, post(newRouter(Config{}, admission), path, body), endpoint.Overloaded)
	}
}
