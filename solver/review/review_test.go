package review

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
	"github.com/minesweeper/minesweeper/solver/guess"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/selfplay"
)

func open(row, col int) solver.Move {
	return solver.Move{Action: solver.Open, Cell: solver.Point{Row: row, Col: col}}
}

// judgePlainly makes a move, and judges it from every layout that fitted before.
func judgePlainly(ctx context.Context, game *solver.Game, move solver.Move) Judgement {
	view, before := game.View(), game.FlaggedView()
	brute.Must(game.Play(move))
	size, after := view.Size(), game.FlaggedView()
	switch {
	case slices.Equal(before.Cells(), after.Cells()):
		return Judgement{Verdict: NoEffect}
	case move.Action == solver.Flag || move.Action == solver.Unflag:
		return Judgement{Verdict: Flag}
	case strings.Trim(string(view.Cells()), ".") == "":
		return Judgement{Verdict: First}
	}
	layouts := brute.Layouts(view, game.Mines())
	pointOf := func(cell int) solver.Point { return solver.Point{Row: cell / size.Cols, Col: cell % size.Cols} }
	distance := func(p solver.Point) float64 {
		return math.Hypot(float64(p.Row-move.Cell.Row), float64(p.Col-move.Cell.Col))
	}
	reach := map[solver.Action]float64{solver.Open: 0, solver.Chord: 1.5}[move.Action]
	var hits float64
	for _, isMine := range layouts {
		for cell := range isMine {
			if isMine[cell] && before.Cells()[cell] == '.' && distance(pointOf(cell)) <= reach {
				hits++
				break
			}
		}
	}
	if hits == 0 {
		return Judgement{Verdict: Safe}
	}
	want := Judgement{Verdict: NeedlessGuess, Risk: hits / float64(len(layouts))}
	for cell, letter := range view.Cells() {
		isSafe := letter == '.' && !slices.ContainsFunc(layouts, func(isMine []bool) bool { return isMine[cell] })
		if isSafe && (want.Best == nil || distance(pointOf(cell)) < distance(*want.Best)-1e-9) {
			want.Best = new(pointOf(cell))
		}
	}
	if want.Best == nil {
		want.Verdict, want.Best = ForcedGuess, &brute.Must(guess.Best(ctx, view, game.Mines())).Moves[0].Cell
	}
	return want
}

func checkRandomGame(t *testing.T, seed uint64, seen map[string]int) {
	rng := rand.New(rand.NewPCG(seed, 5))
	level := generate.Level{Size: solver.Size{Rows: 1 + rng.IntN(4), Cols: 3 + rng.IntN(2)}}
	level.Mines = 1 + rng.IntN(level.Size.Cells()/3)
	board := brute.Must(generate.Board(t.Context(), generate.Options{Level: level, Seed: fmt.Sprint(seed)}))
	var moves []solver.Move
	for range rng.IntN(60) {
		move := open(rng.IntN(level.Size.Rows), rng.IntN(level.Size.Cols))
		if rng.IntN(3) > 0 || board.At(move.Cell) == 'M' && rng.IntN(4) > 0 {
			move.Action = []solver.Action{solver.Flag, solver.Unflag, solver.Chord, solver.Chord}[rng.IntN(4)]
		}
		moves = append(moves, move)
	}
	got := brute.Must(Game(t.Context(), board, moves))

	game, want := brute.Must(solver.NewGame(board)), Result{Measures: got.Measures}
	for i := 0; i < len(moves) && game.Status() == solver.Playing; i++ {
		want.Moves = append(want.Moves, judgePlainly(t.Context(), game, moves[i]))
		if want.Moves[i].Verdict == First && game.Status() != solver.Lost {
			// The flags of the player may have stopped the flood, which changes no grade.
			want.Difficulty = brute.Difficulty(board, moves[i].Cell)
		}
		seen[fmt.Sprint(want.Moves[i].Verdict, moves[i].Action == solver.Chord)]++
	}
	seen[string(want.Difficulty)]++
	if got.Status != game.Status() || got.Difficulty != want.Difficulty || !slices.EqualFunc(got.Moves, want.Moves, func(a, b Judgement) bool {
		return a.Verdict == b.Verdict && math.Abs(a.Risk-b.Risk) < 1e-12 && fmt.Sprint(a.Best) == fmt.Sprint(b.Best)
	}) {
		t.Fatalf("%q after %v:\ngot  %+v\nwant %+v", solver.Lines(board), moves, got, want)
	}
}

func TestReviewsMeetTheirDefinition(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(1500) {
		checkRandomGame(t, seed, seen)
	}
	// Six verdicts, four of them for chords too, and four difficulties or none.
	if len(seen) != 6+4+5 {
		t.Errorf("some kind is missing: %v", seen)
	}
}

func FuzzReview(f *testing.F) {
	f.Add(uint64(1))
	f.Fuzz(func(t *testing.T, seed uint64) { checkRandomGame(t, seed, map[string]int{}) })
}

// The figures in the file are those of ms-toollib 1.5.16.
func TestMeasures(t *testing.T) {
	for line := range strings.Lines(string(brute.Must(os.ReadFile("testdata/boards.jsonl")))) {
		var want struct {
			Board []string
			Measures
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		if got := brute.Must(Game(t.Context(), brute.Grid(want.Board...), nil)); got.Measures != want.Measures {
			t.Errorf("%q: got %+v, want %+v", want.Board, got.Measures, want.Measures)
		}
	}
}

func TestSolvedPartsAndStartingPosition(t *testing.T) {
	flag := solver.Move{Action: solver.Flag, Cell: solver.Point{Col: 1}}
	for _, test := range []struct {
		row        string
		moves      []solver.Move
		solved     int
		difficulty solver.Difficulty
	}{
		{"EEEEMEME", []solver.Move{flag, open(0, 0)}, 0, solver.NeedsGuess},
		{"EEEEMEME", []solver.Move{open(0, 0), open(0, 7)}, 2, solver.NeedsGuess},
		{"BBB1M2ME", nil, 2, solver.Easy},
		{"EEEEMEME", []solver.Move{open(0, 4)}, 0, ""},
	} {
		if got := brute.Must(Game(t.Context(), brute.Grid(test.row), test.moves)); got.BBBV != 3 || got.BBBVSolved != test.solved || got.Difficulty != test.difficulty {
			t.Errorf("%s after %v: got %+v", test.row, test.moves, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for row, want := range map[string]CellError{"EEX": {solver.Point{Col: 2}, 'X', 'M'}, "EBM": {solver.Point{Col: 1}, 'B', '1'}, "1EM": {solver.Point{}, '1', 'B'}} {
		_, err := Game(t.Context(), brute.Grid(row), nil)
		if got, ok := errors.AsType[*CellError](err); !ok || *got != want {
			t.Errorf("%s: got %v, want %v", row, err, &want)
		}
	}
	if _, err := Game(t.Context(), brute.Grid("EM"), []solver.Move{open(1, 0)}); !errors.As(err, new(*solver.OutsideError)) {
		t.Errorf("a move off the board gave %v", err)
	}
}

func TestForcedGuessWithoutBudgetGetsTheSafestCell(t *testing.T) {
	// The three cells around the 1 have a risk of 1/3, and the other four of 1/4.
	r := brute.Must(newReviewer(budget.New(t.Context()), brute.Grid("1EEE", "MEEM")))
	moves := []Judgement{brute.Must(r.play(open(1, 1), 0))}
	spent := budget.Share(t.Context())
	_ = budget.New(spent).Spend(budget.MaxWork)
	if err := r.advise(spent, moves); err != nil || moves[0].Verdict != ForcedGuess || *moves[0].Best != (solver.Point{Col: 2}) {
		t.Errorf("got %+v at %v, %v", moves[0], moves[0].Best, err)
	}
}

// hintedGame returns a board and the moves of a player who follows the hints.
func hintedGame(ctx context.Context, options generate.Options) (solver.Grid[byte], []solver.Move) {
	options.Click = &solver.Point{Row: 3, Col: 3}
	moves := []solver.Move{open(3, 3)}
	brute.Must(selfplay.Play(ctx, options, func(ctx context.Context, view solver.Grid[byte], mines int) (guess.Advice, error) {
		advice, err := guess.Best(ctx, view, mines)
		moves = append(moves, advice.Moves...)
		return advice, err
	}))
	return brute.Must(generate.Board(ctx, options)), moves
}

func TestLargeGameFitsTheBudget(t *testing.T) {
	board, moves := hintedGame(t.Context(), generate.Options{Level: generate.Level{Size: solver.Size{Rows: 100, Cols: 100}, Mines: 2000}, NoGuess: true})
	got, err := Game(t.Context(), board, moves)
	if err != nil || got.Status != solver.Won || got.BBBVSolved != got.BBBV || slices.ContainsFunc(got.Moves, func(j Judgement) bool { return j.Risk > 0 }) {
		t.Errorf("got %v, %+v, %v", got.Status, got.Measures, err)
	}
}

func BenchmarkReview(b *testing.B) {
	expert, _ := generate.Preset("expert")
	for name, options := range map[string]generate.Options{
		"expert":       {Level: expert},
		"100x100-2000": {Level: generate.Level{Size: solver.Size{Rows: 100, Cols: 100}, Mines: 2000}, NoGuess: true},
	} {
		b.Run(name, func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				b.StopTimer()
				options.Seed = fmt.Sprint(seed)
				board, moves := hintedGame(b.Context(), options)
				b.StartTimer()
				brute.Must(Game(b.Context(), board, moves))
			}
		})
	}
}
