package review

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/guess"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/count"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
	"github.com/minesweeper/minesweeper/solver/internal/frame"
	"github.com/minesweeper/minesweeper/solver/internal/grade"
)

// The times in openedBy that are not moves.
const (
	atStart = -1
	never   = math.MaxInt32
)

// workPerCell is the work of a look at the whole board, for each of its cells.
const workPerCell = 4

// reviewer follows a game. Its slices of cells are indexed by its frame.
type reviewer struct {
	frame.Frame
	budget *budget.Budget
	game   *solver.Game
	// shows has what each cell shows once it is open, '.' for a mine, and 0 off the board.
	shows    []byte
	openedBy []int32 // the move, for each safe cell
	isBegun  bool

	// known is what the player could know. It is kept from move to move, so a cell that
	// was proved safe at any time needs no further count.
	known   deduce.Position
	counter count.Counter
	// supposed is known with something more supposed.
	supposed deduce.Position
}

func newReviewer(b *budget.Budget, board solver.Grid[byte]) (r *reviewer, err error) {
	r = &reviewer{budget: b}
	r.game, err = solver.NewGame(board)
	if err != nil {
		return nil, err
	}
	if err := r.known.Load(r.game.View(), r.game.Mines()); err != nil {
		return nil, err
	}
	r.Frame = r.known.Frame
	r.shows = make([]byte, r.Len())
	r.openedBy = slices.Repeat([]int32{never}, r.Len())
	solved, err := solve(r.game.Layout())
	if err != nil {
		return nil, err
	}
	for row := range r.Rows {
		copy(frame.Row(&r.Frame, r.shows, row), solved.Row(row))
	}
	return r, r.noteStart(board)
}

// noteStart notes the cells that are open before the first move, and checks their numbers.
func (r *reviewer) noteStart(board solver.Grid[byte]) error {
	for cell, shown := range r.shows {
		if shown == 0 {
			continue
		}
		point := r.known.Point(cell)
		switch r.game.At(point) {
		case '.':
		case shown:
			r.openedBy[cell] = atStart
			r.isBegun = true
		default:
			return &CellError{Cell: point, Found: solver.GameLetters.Upper(board.At(point)), Want: gameLetter(shown)}
		}
	}
	return nil
}

// gameLetter returns an entry of shows as [solver.GameLetters] writes it.
func gameLetter(shown byte) byte {
	switch shown {
	case '.':
		return 'M'
	case '0':
		return 'B'
	default:
		return shown
	}
}

// solve returns the view of a layout with every safe cell open.
func solve(layout solver.Grid[byte]) (solver.Grid[byte], error) {
	game, err := solver.NewGame(layout)
	if err != nil {
		return solver.Grid[byte]{}, err
	}
	for row := range layout.Size().Rows {
		for col, letter := range layout.Row(row) {
			if letter == 'M' {
				continue
			}
			click := solver.Move{Action: solver.Open, Cell: solver.Point{Row: row, Col: col}}
			if _, err := game.Play(click); err != nil {
				return solver.Grid[byte]{}, err
			}
		}
	}
	return game.View(), nil
}

// play makes the move with the given index, and judges it by what was known before.
func (r *reviewer) play(move solver.Move, index int) (judgement Judgement, err error) {
	if !r.game.Size().Contains(move.Cell) {
		return judgement, &solver.OutsideError{Cell: move.Cell, Size: r.game.Size()}
	}
	before := r.game.At(move.Cell)
	opened, err := r.game.Play(move)
	switch {
	case err != nil:
		return judgement, err
	case opened == 0 && r.game.Status() != solver.Lost && r.game.At(move.Cell) == before:
		return Judgement{Verdict: NoEffect}, nil
	case move.Action == solver.Flag || move.Action == solver.Unflag:
		return Judgement{Verdict: Flag}, nil
	}
	cell := r.Index(move.Cell.Row, move.Cell.Col)
	tried := []int{cell}
	if move.Action == solver.Chord {
		tried = r.appendNewlyOpenAround(nil, cell)
	}
	judgement.Verdict = First
	if r.isBegun {
		judgement, err = r.judge(tried, move.Cell)
	}
	r.learn(tried, index)
	return judgement, err
}

func (r *reviewer) appendNewlyOpenAround(cells []int, centre int) []int {
	for _, offset := range &r.Around {
		cell := centre + offset
		wasHidden := r.shows[cell] != 0 && r.openedBy[cell] == never
		if wasHidden && !solver.IsHidden(r.game.At(r.known.Point(cell))) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// learn shows the player the cells that a move opened, and those that they flooded.
func (r *reviewer) learn(opened []int, index int) {
	r.isBegun = true
	for len(opened) > 0 {
		cell := opened[len(opened)-1]
		opened = opened[:len(opened)-1]
		if r.shows[cell] == '.' || r.openedBy[cell] != never {
			continue
		}
		r.openedBy[cell] = int32(index)
		r.show(cell)
		if r.shows[cell] == '0' {
			opened = r.appendNewlyOpenAround(opened, cell)
		}
	}
}

func (r *reviewer) show(cell int) { r.known.Show(cell, int(r.shows[cell]-'0')) }

// viewBefore returns what the player saw before the move with the given index.
func (r *reviewer) viewBefore(index int) (solver.Grid[byte], error) {
	view := r.game.View()
	for row := range r.Rows {
		for col, openedBy := range frame.Row(&r.Frame, r.openedBy, row) {
			if int(openedBy) >= index {
				view.Row(row)[col] = '.'
			}
		}
	}
	return view, r.budget.Spend(workPerCell * r.Len())
}

// grade returns the board's difficulty. It overwrites known, so it comes after the last move.
func (r *reviewer) grade(moves []Judgement) (solver.Difficulty, error) {
	// Without a first move this is -1, which gives the starting position.
	first := slices.IndexFunc(moves, func(j Judgement) bool { return j.Verdict == First })
	start, err := r.viewBefore(first + 1)
	if err != nil {
		return "", err
	}
	isOpen := func(letter byte) bool { return letter != '.' }
	if !slices.ContainsFunc(start.Cells(), isOpen) {
		return "", nil
	}
	if err := r.known.Load(start, r.game.Mines()); err != nil {
		return "", err
	}
	player := grade.Player{Position: &r.known, Counter: &r.counter, Budget: r.budget, Show: r.show}
	return player.Grade(solver.Hard)
}

// advise finds the best cell of each forced guess. It comes last, and takes the last
// guess first, because the first of a tiny board can use up all the budget that is left.
func (r *reviewer) advise(ctx context.Context, moves []Judgement) error {
	for i := len(moves) - 1; i >= 0; i-- {
		if moves[i].Verdict != ForcedGuess {
			continue
		}
		best, err := r.bestGuessBefore(ctx, i)
		if errors.Is(err, solver.ErrTooComplex) {
			return nil // the remaining guesses keep their safest cell
		}
		if err != nil {
			return err
		}
		moves[i].Best = &best
	}
	return nil
}

func (r *reviewer) bestGuessBefore(ctx context.Context, index int) (solver.Point, error) {
	view, err := r.viewBefore(index)
	if err != nil {
		return solver.Point{}, err
	}
	advice, err := guess.Best(ctx, view, r.game.Mines())
	if err != nil {
		return solver.Point{}, err
	}
	return advice.Moves[0].Cell, nil
}
