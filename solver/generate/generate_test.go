package generate

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"math"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/analyze"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
	"github.com/minesweeper/minesweeper/solver/review"
)

var boards = flag.Int("boards", 20, "no-guess boards to check for each level and click")

func level(rows, cols, mines int) Level { return Level{solver.Size{Rows: rows, Cols: cols}, mines} }

func preset(name string) Level {
	level, _ := Preset(name)
	return level
}

func at(row, col int) *solver.Point { return &solver.Point{Row: row, Col: col} }

func mustBoard(t testing.TB, options Options) solver.Grid[byte] {
	t.Helper()
	board, err := Board(t.Context(), options)
	if err != nil || bytes.Count(board.Cells(), []byte("M")) != options.Mines {
		t.Fatalf("%+v: got %q, %v", options, solver.Lines(board), err)
	}
	return board
}

// isCleared plays a board by the safe cells of the analysis alone.
func isCleared(t testing.TB, board solver.Grid[byte], click solver.Point) bool {
	t.Helper()
	game, err := solver.NewGame(board)
	for safe := []solver.Point{click}; len(safe) > 0 && err == nil; {
		for _, cell := range safe {
			if _, err := game.Play(solver.Move{Action: solver.Open, Cell: cell}); err != nil {
				t.Fatal(err)
			}
		}
		var result analyze.Result
		result, err = analyze.Position(t.Context(), game.View(), game.Mines())
		safe = result.Safe
	}
	if err != nil {
		t.Fatal(err)
	}
	return game.Status() == solver.Won
}

// These boards are a promise to users. A change that fails this test is wrong.
func TestSeedsKeepTheirBoards(t *testing.T) {
	for _, test := range []struct {
		options Options
		want    string
	}{
		{Options{Level: level(16, 30, 99)}, "492edc64bf05d999"},
		{Options{Level: level(9, 9, 10), Click: at(4, 4)}, "903e051749bf546d"},
		{Options{Level: level(3, 200, 599), Click: at(0, 7), FirstClick: Safe}, "e6416f080e8955f9"},
		{Options{Level: level(16, 30, 99), Click: at(8, 15), NoGuess: true}, "dd53fb92488edf42"},
		{Options{Level: level(20, 30, 130), Click: at(0, 0), FirstClick: Safe, NoGuess: true}, "e38eaa33cb0743ee"},
		{Options{Level: level(50, 50, 300), Click: at(9, 9), NoGuess: true}, "cb6f0072e1d88d9c"},
		{Options{Level: level(7, 7, 22), Click: at(3, 3), NoGuess: true}, "a66e739700f17f22"},
		{Options{Level: level(16, 30, 111), Click: at(0, 15), NoGuess: true}, "bbf0bf479c036621"},
		{Options{Level: level(16, 30, 170), Click: at(0, 0), FirstClick: Safe, NoGuess: true}, "6497031a61038800"},
		{Options{Level: level(16, 30, 240), Click: at(8, 15), NoGuess: true}, "3bb5da0d4048506b"},
		{Options{Level: level(100, 100, 2000), Click: at(50, 50), NoGuess: true}, "c1fc08d9dbb05ca3"},
		{Options{Level: preset("beginner"), Click: at(0, 0), NoGuess: true}, "7feac13003cd14c3"},
		{Options{Level: preset("intermediate"), Click: at(0, 0), NoGuess: true}, "2fff9f87346ac326"},
		{Options{Level: preset("expert"), Click: at(0, 0), NoGuess: true}, "db3eb59fcf27b5a0"},
		{Options{Level: preset("beginner"), Click: at(4, 4), Difficulty: solver.Hard}, "8510262d27156f40"},
		{Options{Level: preset("intermediate"), Click: at(0, 8), FirstClick: Safe, Difficulty: solver.Medium}, "3e014e905852ce15"},
		{Options{Level: preset("expert"), Click: at(0, 0), Difficulty: solver.Easy}, "fad6df5c8080d7c6"},
		{Options{Level: preset("expert"), Click: at(8, 15), Difficulty: solver.Hard}, "9cb1c98f791c2516"},
		{Options{Level: level(16, 30, 140), Click: at(8, 15), Difficulty: solver.Medium}, "1ecef66fca5ca62c"},
		{Options{Level: level(40, 40, 330), Click: at(8, 15), Difficulty: solver.Hard}, "bec119507077488d"},
		// Both sides of each limit in draws. Some of the densest take nearly all their draws.
		{Options{Level: level(10, 10, 32), Click: at(0, 0), NoGuess: true}, "4822b4d378fdfa95"},
		{Options{Level: level(10, 11, 32), Click: at(0, 0), NoGuess: true}, "571c4a825d7e5b1f"},
		{Options{Level: level(16, 30, 110), Click: at(0, 15), NoGuess: true}, "5a4b1ee68b00b7a0"},
		{Options{Level: level(24, 30, 150), Click: at(9, 9), NoGuess: true}, "b9ae2f6cc8449a33"},
		{Options{Level: level(24, 30, 151), Click: at(9, 9), NoGuess: true}, "e50136f99dc6fa76"},
		{Options{Level: level(50, 50, 301), Click: at(9, 9), NoGuess: true}, "dfa86768339408fc"},
	} {
		hash := sha256.New()
		for seed := range 20 {
			test.options.Seed = fmt.Sprint("día ", seed)
			hash.Write(mustBoard(t, test.options).Cells())
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != test.want {
			t.Errorf("%v: the boards hash to %s, want %s", test.options.Level, got, test.want)
		}
	}
}

func TestDealNearTheEndOfTheBudgetKeepsItsBoard(t *testing.T) {
	board := mustBoard(t, Options{Level: level(256, 256, 24000), Click: at(0, 0), NoGuess: true, Seed: "1"})
	if got, want := fmt.Sprintf("%.8x", sha256.Sum256(board.Cells())), "fad203ee24d07072"; got != want {
		t.Errorf("the board hashes to %s, want %s", got, want)
	}
}

// checkUniform deals boards and checks by chi-squared that each of the given
// layouts is as likely as any other, and that no other is dealt.
func checkUniform(t *testing.T, options Options, layouts []string) {
	t.Helper()
	const each = 100
	seen := map[string]float64{}
	for seed := range each * len(layouts) {
		options.Seed = fmt.Sprint(seed)
		seen[string(mustBoard(t, options).Cells())]++
	}
	chiSquared, freedom := 0.0, float64(len(layouts)-1)
	for _, layout := range layouts {
		chiSquared += (seen[layout] - each) * (seen[layout] - each) / each
		delete(seen, layout)
	}
	if len(seen) > 0 || len(layouts) < 20 || chiSquared > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("%+v: chi-squared is %.0f on %.0f degrees, and %d other layouts came", options, chiSquared, freedom, len(seen))
	}
}

func TestLayoutsAreUniform(t *testing.T) {
	for _, test := range []struct {
		options Options
		view    []string // where mines may be; a digit marks the opening
	}{
		{Options{Level: level(3, 3, 2)}, []string{"...", "...", "..."}},
		{Options{Level: level(3, 4, 3), Click: at(0, 0)}, []string{"0...", "....", "...."}},
		{Options{Level: level(3, 3, 6), Click: at(0, 1), FirstClick: Safe}, []string{"...", "...", "..."}},
		{Options{Level: level(4, 4, 3), Click: at(0, 0), NoGuess: true}, []string{"0...", "....", "....", "...."}},
		{Options{Level: level(3, 4, 3), Click: at(0, 0), FirstClick: Safe, NoGuess: true}, []string{"....", "....", "...."}},
	} {
		view, _ := solver.ParseGrid(test.view...)
		var allowed []string
		for _, isMine := range brute.Layouts(view, test.options.Mines) {
			board, _ := solver.ParseGrid(test.view...)
			for i := range isMine {
				board.Cells()[i] = map[bool]byte{true: 'M', false: 'E'}[isMine[i]]
			}
			click := test.options.Click
			if click == nil || board.At(*click) == 'E' && (!test.options.NoGuess || isCleared(t, board, *click)) {
				allowed = append(allowed, string(board.Cells()))
			}
		}
		checkUniform(t, test.options, allowed)
	}
}

func TestNoGuessBoardsAreCleared(t *testing.T) {
	var all []Options
	for _, l := range []Level{level(16, 30, 99), level(20, 30, 130), level(16, 30, 170), level(16, 30, 240), level(1, 120, 40), level(12, 12, 110)} {
		for _, click := range []*solver.Point{at(0, 0), at(0, l.Size.Cols/2), at(l.Size.Rows/2, l.Size.Cols/2)} {
			for seed := range *boards {
				all = append(all, Options{Level: l, Click: click, FirstClick: FirstClick(seed % 4 / 3), NoGuess: true, Seed: fmt.Sprint(seed)})
			}
		}
	}
	for _, options := range append(all, Options{Level: level(100, 100, 2000), Click: at(50, 50), NoGuess: true}) {
		board := mustBoard(t, options)
		for i, letter := range board.Cells() {
			if letter == 'M' && options.keepsClear(i/options.Size.Cols, i%options.Size.Cols) {
				t.Fatalf("%+v has a mine by the click", options)
			}
		}
		if !isCleared(t, board, *options.Click) {
			t.Fatalf("%+v needs a guess: %q", options, solver.Lines(board))
		}
	}
}

var difficulties = []solver.Difficulty{solver.Easy, solver.Medium, solver.Hard}

func TestBoardsHaveTheirDifficulty(t *testing.T) {
	for _, difficulty := range difficulties {
		for seed := range *boards {
			options := Options{Level: level(4, 5, 5), Click: at(seed%2, 0), Difficulty: difficulty, Seed: fmt.Sprint(seed)}
			if board := mustBoard(t, options); brute.Difficulty(board, *options.Click) != difficulty {
				t.Errorf("%q is not %s", solver.Lines(board), difficulty)
			}
			// A level this dense is repaired, not drawn.
			options.Level = level(16, 30, 140)
			board := mustBoard(t, options)
			result, err := review.Game(t.Context(), board, []solver.Move{{Action: solver.Open, Cell: *options.Click}})
			if err != nil || result.Difficulty != difficulty {
				t.Errorf("%q is %s, not %s: %v", solver.Lines(board), result.Difficulty, difficulty, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		options Options
		want    error
	}{
		{Options{Level: level(5, 5, 17), Click: at(2, 2)}, &FitError{17, 16}},
		{Options{Level: level(5, 5, 25), Click: at(2, 2), FirstClick: Safe}, &FitError{25, 24}},
		{Options{Level: level(5, 5, -1)}, &FitError{-1, 25}},
		{Options{Level: level(0, 5, 0)}, &solver.SizeError{Size: solver.Size{Cols: 5}, MaxSide: 1000}},
		{Options{Level: level(5, 5, 1), Click: at(5, 0)}, &solver.OutsideError{Cell: *at(5, 0), Size: level(5, 5, 1).Size}},
		{Options{Level: level(5, 5, 1), NoGuess: true}, ErrNoClick},
		{Options{Level: level(2, 4, 1), Click: at(0, 0), NoGuess: true}, ErrNoBoard},
		{Options{Level: level(9, 9, 1), Click: at(0, 0), Difficulty: solver.Hard}, ErrNoBoard},
		{Options{Level: level(5, 5, 1), Difficulty: solver.Easy}, ErrNoClick},
		{Options{Level: level(5, 5, 1), Difficulty: solver.NeedsGuess}, errors.New(`cannot deal the Difficulty "guess"; use easy, medium or hard`)},
	} {
		if _, err := Board(t.Context(), test.options); !errors.Is(err, test.want) && fmt.Sprint(err) != test.want.Error() {
			t.Errorf("%+v: got %v, want %v", test.options, err, test.want)
		}
	}
}

func BenchmarkNoGuess(b *testing.B) {
	for _, l := range []Level{level(16, 30, 99), level(20, 30, 130), level(16, 30, 170), level(16, 30, 240), level(100, 100, 2000)} {
		b.Run(fmt.Sprintf("%dx%d-%d", l.Size.Rows, l.Size.Cols, l.Mines), func(b *testing.B) {
			// The click moves over the whole board.
			for seed := 0; b.Loop(); seed++ {
				cell := seed * 7919 % l.Size.Cells()
				mustBoard(b, Options{Level: l, Click: at(cell/l.Size.Cols, cell%l.Size.Cols), NoGuess: true, Seed: fmt.Sprint(seed)})
			}
		})
	}
}

func BenchmarkDifficulty(b *testing.B) {
	for _, name := range []string{"beginner", "intermediate", "expert"} {
		size := preset(name).Size
		for _, difficulty := range difficulties {
			for _, click := range []*solver.Point{at(0, 0), at(0, size.Cols/2), at(size.Rows/2, size.Cols/2)} {
				b.Run(fmt.Sprint(name, "/", difficulty, "/", *click), func(b *testing.B) {
					for seed := 0; b.Loop(); seed++ {
						mustBoard(b, Options{Level: preset(name), Click: click, Difficulty: difficulty, Seed: fmt.Sprint(seed)})
					}
				})
			}
		}
	}
}
