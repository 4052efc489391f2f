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

// storedGame is a game in a store of testdata.
type storedGame struct {
	Name  string
	Game  heldGame
	Click []int    // a next move, if the game is in play
	Then  []string // the board after it
}

// copyStore returns the path of a copy of a format's store, and the games in it.
func copyStore(t *testing.T, version int) (path string, games []storedGame) {
	t.Helper()
	name := fmt.Sprint("testdata/store-v", version)
	content, err := os.ReadFile(name + ".db")
	path = filepath.Join(t.TempDir(), "games.db")
	if err != nil || os.WriteFile(path, content, 0o600) != nil {
		t.Fatal("cannot copy the store", err)
	}
	lines, err := os.ReadFile(name + ".jsonl")
	if err != nil || len(lines) == 0 {
		t.Fatal("no games", err)
	}
	for line := range bytes.Lines(lines) {
		games = append(games, decoded[storedGame](t, line))
	}
	return path, games
}

// The files are a promise to users: they are never written again, and must always open whole.
func TestEveryFormatOpens(t *testing.T) {
	for version := 1; version <= 2; version++ {
		path, games := copyStore(t, version)
		handler := handlerOn(t, path, store.Options{})
		for _, want := range games {
			got := getHeld(t, handler, want.Game.ID)
			if got.Replay == nil && want.Game.Milliseconds > 0 && got.Milliseconds > 0 {
				got.Milliseconds = want.Game.Milliseconds // its clock still runs
			}
			if version == 1 {
				got.PlayerID, got.WatchID = "", ""
			}
			if !reflect.DeepEqual(got, want.Game) {
				t.Errorf("%s: got %+v, want %+v", want.Name, got, want.Game)
			}
			if want.Click == nil {
				continue
			}
			got = playHeld(t, handler, got.ID, encoded(t, map[string]any{"click": want.Click}))
			if !slices.Equal(got.Board, want.Then) {
				t.Errorf("%s: the next move gives %v, want %v", want.Name, got.Board, want.Then)
			}
		}
	}
}

func TestVersion1GameKeepsItsThreeIdsAcrossARestart(t *testing.T) {
	path, games := copyStore(t, 1)
	playing := games[slices.IndexFunc(games, func(g storedGame) bool { return g.Name == "playing" })].Game
	first := store.Open(path, store.Options{})
	before := getHeld(t, NewHandler(Config{Store: first}), playing.ID)
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}

	handler := handlerOn(t, path, store.Options{})
	playHeld(t, handler, before.PlayerID, movesOf("open 2,4"))
	watched, after := getHeld(t, handler, before.WatchID), getHeld(t, handler, playing.ID)
	if watched.Status != "lost" || after.PlayerID != before.PlayerID || after.WatchID != before.WatchID {
		t.Fatalf("got %+v and %+v after %+v", watched, after, before)
	}
	for i, move := range after.Replay.Moves {
		if isNew := i == playing.Version; (move.Milliseconds != nil) != isNew {
			t.Errorf("move %d has the time %v", i, move.Milliseconds)
		}
	}
}
