package solver

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func mustGame(t testing.TB, rows ...string) *Game {
	t.Helper()
	board, err := ParseGrid(rows...)
	if err != nil {
		t.Fatal(err)
	}
	game, err := NewGame(board)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestPlayEqualsModel(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 10000 {
		board := randomGrid(rng, 'E', []string{"M", "MMMB12", "MMMMMMB12345678X"}[rng.IntN(3)])
		moves := make([]Move, rng.IntN(40))
		for i := range moves {
			moves[i] = Move{[]Action{Open, Flag, Flag, Unflag, Chord, Chord}[rng.IntN(6)], randomPoint(rng, board.size)}
		}
		want := newModel(board)
		want.play(moves...)
		wantFlags := slices.SortedFunc(maps.Keys(want.flags), func(a, b Point) int {
			return cmp.Or(a.Row-b.Row, a.Col-b.Col)
		})
		wantMines := bytes.Count(board.cells, []byte("M")) + bytes.Count(board.cells, []byte("X"))

		game := mustGame(t, Lines(board)...)
		opened, err := game.Play(moves...)
		if err != nil || opened != want.opened || game.Status() != want.status() || game.Mines() != wantMines ||
			!bytes.Equal(game.Board().cells, want.letters()) || !slices.Equal(game.Flags(), wantFlags) {
			t.Fatalf("%q after %v:\ngot  %q %v %d %v %v\nwant %q %v %d %v", Lines(board), moves,
				Lines(game.Board()), game.Status(), opened, game.Flags(), err, want.board, want.status(), want.opened, wantFlags)
		}
	}
}

func TestViewsOfAGame(t *testing.T) {
	game := mustGame(t, "MEEE", "EEEM")
	if _, err := game.Play(Move{Flag, Point{0, 0}}, Move{Flag, Point{1, 0}}, Move{Open, Point{0, 1}}, Move{Open, Point{1, 3}}); err != nil {
		t.Fatal(err)
	}
	for want, got := range map[string]Grid[byte]{".1.....X": game.View(), "F1..F..X": game.FlaggedView(), "MEEEEEEM": game.Layout()} {
		if string(got.cells) != want {
			t.Errorf("got %s, want %s", got.cells, want)
		}
	}
	for i, want := range game.FlaggedView().cells {
		if got := game.At(Point{i / 4, i % 4}); got != want {
			t.Errorf("cell %d is %c, want %c", i, got, want)
		}
	}
}

func TestPlayRules(t *testing.T) {
	at := func(action Action, row, col int) Move { return Move{action, Point{row, col}} }
	for name, test := range map[string]struct {
		board, want []string
		moves       []Move
		status      Status
	}{
		"a flag stops a click":        {[]string{"ME"}, []string{"ME"}, []Move{at(Flag, 0, 0), at(Open, 0, 0)}, Playing},
		"a flag stops a flood":        {[]string{"EEE"}, []string{"BEE"}, []Move{at(Flag, 0, 1), at(Open, 0, 0)}, Playing},
		"a chord needs its flags":     {[]string{"M1E"}, []string{"M1E"}, []Move{at(Chord, 0, 1)}, Playing},
		"a wrong flag loses a chord":  {[]string{"M1E"}, []string{"X1E"}, []Move{at(Flag, 0, 2), at(Chord, 0, 1)}, Lost},
		"flags do not win":            {[]string{"ME"}, []string{"ME"}, []Move{at(Flag, 0, 0)}, Playing},
		"a mine loses a cleared game": {[]string{"M1"}, []string{"X1"}, []Move{at(Open, 0, 0)}, Lost},
		"a win ends play":             {[]string{"me"}, []string{"M1"}, []Move{at(Open, 0, 1), at(Open, 0, 0)}, Won},
	} {
		game := mustGame(t, test.board...)
		_, err := game.Play(test.moves...)
		if got := Lines(game.Board()); err != nil || !slices.Equal(got, test.want) || game.Status() != test.status {
			t.Errorf("%s: got %q, %v, %v", name, got, game.Status(), err)
		}
	}
}

func TestPlayChecksEveryMoveFirst(t *testing.T) {
	game := mustGame(t, "EE")
	if _, err := game.Play(Move{}, Move{Open, Point{0, 2}}); !is[*OutsideError](err) {
		t.Errorf("a move off the board gave %v", err)
	}
	if _, err := game.Play(Move{}, Move{Action: 9}); !errors.Is(err, ErrUnknownAction) {
		t.Errorf("an unknown action gave %v", err)
	}
	if game.Status() != Playing {
		t.Error("a move was played before an invalid one")
	}
}

func TestRestoreFlagWorksOnALostGame(t *testing.T) {
	game := mustGame(t, "XEM")
	for _, col := range []int{2, 2, 0} {
		if err := game.RestoreFlag(Point{0, col}); err != nil {
			t.Fatal(err)
		}
	}
	if got := game.Flags(); !slices.Equal(got, []Point{{0, 2}}) {
		t.Errorf("flags = %v", got)
	}
	if err := game.RestoreFlag(Point{1, 0}); !is[*OutsideError](err) {
		t.Errorf("a flag off the board gave %v", err)
	}
}
