package held

import (
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/minesweeper/minesweeper/api/store"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

var beginner = generate.Options{Level: generate.Level{Size: solver.Size{Rows: 9, Cols: 9}, Mines: 10}, Seed: "held"}

func gamesAt(t *testing.T, location string, options store.Options) Games {
	s := store.Open(location, options)
	t.Cleanup(func() { _ = s.Close() })
	return Games{Store: s, Deal: generate.Board, Reserve: func(Extent) error { return nil }}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func move(action solver.Action, row, col int) solver.Move {
	return solver.Move{Action: action, Cell: solver.Point{Row: row, Col: col}}
}

// openAll ends any game.
func openAll(size solver.Size) (moves []solver.Move) {
	for i := range size.Cells() {
		moves = append(moves, move(solver.Unflag, i/size.Cols, i%size.Cols), move(solver.Open, i/size.Cols, i%size.Cols))
	}
	return moves
}

func TestFlagsOutliveTheDeal(t *testing.T) {
	games := gamesAt(t, store.InMemory, store.Options{})
	id := must(games.Start(t.Context(), beginner)).IDs.Owner
	must(games.Play(t.Context(), id, []solver.Move{move(solver.Flag, 0, 1)}, nil))
	view := must(games.Play(t.Context(), id, []solver.Move{move(solver.Flag, 8, 8), move(solver.Open, 0, 0)}, nil))
	want := []solver.Point{{Row: 0, Col: 1}, {Row: 8, Col: 8}}
	if !slices.Equal(view.Flags, want) || view.Board.At(want[0]) != '.' || view.Board.At(solver.Point{}) != '0' {
		t.Errorf("got the flags %v on %q", view.Flags, solver.Lines(view.Board))
	}
}

func TestDealIsForTheCellThatIsOpened(t *testing.T) {
	location := filepath.Join(t.TempDir(), "games.db")
	games, otherCopy := gamesAt(t, location, store.Options{}), gamesAt(t, location, store.Options{})
	id := must(games.Start(t.Context(), beginner)).IDs.Owner
	var clicks []solver.Point
	games.Deal = func(ctx context.Context, options generate.Options) (solver.Grid[byte], error) {
		clicks = append(clicks, *options.Click)
		// While the first board is dealt, another copy flags the cell that it is for.
		if len(clicks) == 1 {
			must(otherCopy.Play(ctx, id, []solver.Move{{Action: solver.Flag, Cell: *options.Click}}, nil))
		}
		return generate.Board(ctx, options)
	}
	must(games.Play(t.Context(), id, []solver.Move{move(solver.Open, 0, 0), move(solver.Open, 6, 6)}, nil))
	got := must(games.Play(t.Context(), id, openAll(beginner.Size), nil)).Replay.Board

	options := beginner
	options.Click = &solver.Point{Row: 6, Col: 6}
	if want := must(generate.Board(t.Context(), options)); !reflect.DeepEqual(got, want) {
		t.Errorf("after deals for %v, got %q, want %q", clicks, solver.Lines(got), solver.Lines(want))
	}
}

func TestExpiredGameIsGoneBeforeItIsSwept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		games := gamesAt(t, store.InMemory, store.Options{TTL: time.Hour})
		time.Sleep(time.Second) // so that it expires between two sweeps
		id := must(games.Start(t.Context(), beginner)).IDs.Owner
		time.Sleep(time.Hour)
		_, loadErr := games.Load(t.Context(), id)
		_, playErr := games.Play(t.Context(), id, []solver.Move{move(solver.Flag, 0, 0)}, nil)
		for _, err := range []error{loadErr, playErr, games.Delete(t.Context(), id)} {
			if !errors.Is(err, store.ErrNotFound) {
				t.Errorf("got %v", err)
			}
		}
	})
}

func TestRefusalsArePlainErrorsAndWriteNothing(t *testing.T) {
	games := gamesAt(t, store.InMemory, store.Options{})
	before := must(games.Start(t.Context(), beginner))
	errRefused := errors.New("refused")
	noDeal, noRoom := games, games
	noDeal.Deal = func(context.Context, generate.Options) (solver.Grid[byte], error) {
		return solver.Grid[byte]{}, errRefused
	}
	noRoom.Reserve = func(extent Extent) error {
		if extent.Moves > 0 {
			return errRefused
		}
		return nil
	}
	flag := move(solver.Flag, 0, 0)
	for _, test := range []struct {
		games   Games
		moves   []solver.Move
		version *int
		want    error
	}{
		{games, []solver.Move{flag}, new(3), &StaleError{Version: 0, Asked: 3}},
		{games, slices.Repeat([]solver.Move{flag}, MaxMoves+1), nil, &TooManyMovesError{}},
		{games, []solver.Move{flag, move(solver.Open, 9, 0)}, nil, &solver.OutsideError{Cell: solver.Point{Row: 9}, Size: beginner.Size}},
		{noDeal, []solver.Move{flag, move(solver.Open, 4, 4)}, nil, errRefused},
		{noRoom, openAll(beginner.Size), nil, errRefused},
	} {
		if _, err := test.games.Play(t.Context(), before.IDs.Owner, test.moves, test.version); !reflect.DeepEqual(err, test.want) {
			t.Errorf("got %v, want %v", err, test.want)
		}
		if after := must(games.Load(t.Context(), before.IDs.Owner)); !reflect.DeepEqual(after, before) {
			t.Fatalf("after %v the game became %+v", test.want, after)
		}
	}
}
