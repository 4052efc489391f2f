package api

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/api/store"
)

// The file is a promise to users: it is never written again, and must always open whole.
func TestVersion1StoreOpens(t *testing.T) {
	content, err := os.ReadFile("testdata/store-v1.db")
	path := filepath.Join(t.TempDir(), "games.db")
	if err != nil || os.WriteFile(path, content, 0o600) != nil {
		t.Fatal("cannot copy the store", err)
	}
	games, err := os.ReadFile("testdata/store-v1.jsonl")
	if err != nil || len(games) == 0 {
		t.Fatal("no games", err)
	}
	handler := handlerOn(t, path, store.Options{})
	for line := range bytes.Lines(games) {
		want := decoded[struct {
			Name  string
			Game  heldGame
			Click []int    // a next move, if the game is in play
			Then  []string // the board after it
		}](t, line)
		got := getHeld(t, handler, want.Game.ID)
		if got.Replay == nil && want.Game.Milliseconds > 0 && got.Milliseconds > 0 {
			got.Milliseconds = want.Game.Milliseconds // its clock still runs
		}
		if !reflect.DeepEqual(got, want.Game) {
			t.Errorf("%s: got %+v, want %+v", want.Name, got, want.Game)
		}
		if want.Click != nil {
			if got = playHeld(t, handler, got.ID, movesOf(fmt.Sprint("open ", want.Click[0], ",", want.Click[1]))); !slices.Equal(got.Board, want.Then) {
				t.Errorf("%s: the next move gives %v, want %v", want.Name, got.Board, want.Then)
			}
		}
	}
}
