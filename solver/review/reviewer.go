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

// stepsPerCell is the work of a look at the whole board, for each of its cells.
const stepsPerCell = 4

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
	if r.game, err = solver.NewGame(board); err != nil {
		return nil, err
	}
	if err := r.known.Load(r.game.View(), r.game.Mines()); err != nil {
		return nil, err
	}
	r.Frame = r.known.Frame
	r.shows, r.openedBy = make([]byte, r.Len()), slices.Repeat([]int32{never}, r.Len())
	solved, err := solve(r.game.Layout())
	if err != nil {
		return nil, err
	}
	for row := range r.Rows {
		copy(frame.Row(&r.Frame, r.shows, row), solved.Row(row))
	}
	for cell, shown := range r.shows {
		if shown == 0 {
			continue
		}
		if point := r.known.Point(cell); r.game.At(point) == shown && shown != '.' {
			r.openedBy[cell], r.isBegun = atStart, true
		} else if r.game.At(point) != '.' {
			return nil, &CellError{Cell: point, Found: solver.GameLetters.Upper(board.At(point)), Want: "B12345678M"[min(shown-'0', 9)]}
		}
	}
	return r, nil
}

// solve returns the view of a layout with every safe cell open.
func solve(layout solver.Grid[byte]) (solver.Grid[byte], error) {
	game, err := solver.NewGame(layout)
	for i := 0; i < len(layout.Cells()) && err == nil; i++ {
		if cols := layout.Size().Cols; layout.Cells()[i] == 'E' {
			_, err = game.Play(solver.Move{Action: solver.Open, Cell: solver.Point{Row: i / cols, Col: i % cols}})
		}
	}
	if err != nil {
		return solver.Grid[byte]{}, err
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
	if judgement.Verdict = First; r.isBegun {
		judgement, err = r.judge(tried, move.Cell)
	}
	r.learn(tried, index)
	return judgement, err
}

func (r *reviewer) appendNewlyOpenAround(cells []int, centre int) []int {
	for _, offset := range &r.Around {
		if cell := centre + offset; r.shows[cell] != 0 && r.openedBy[cell] == never && !solver.IsHidden(r.game.At(r.known.Point(cell))) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// learn shows the player the cells that a move opened, and those that they flooded.
func (r *reviewer) learn(opened []int, index int) {
	for r.isBegun = true; len(opened) > 0; {
		cell := opened[len(opened)-1]
		if opened = opened[:len(opened)-1]; r.shows[cell] == '.' || r.openedBy[cell] != never {
			continue
		}
		r.openedBy[cell] = int32(index)
		if r.show(cell); r.shows[cell] == '0' {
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
	return view, r.budget.Spend(stepsPerCell * r.Len())
}

// grade starts known afresh, so it comes after the last move.
func (r *reviewer) grade(moves []Judgement) (solver.Difficulty, error) {
	start, err := r.viewBefore(1 + slices.IndexFunc(moves, func(j Judgement) bool { return j.Verdict == First }))
	if err != nil || !slices.ContainsFunc(start.Cells(), func(letter byte) bool { return letter != '.' }) {
		return "", err
	}
	if err := r.known.Load(start, r.game.Mines()); err != nil {
		return "", err
	}
	return grade.Player{Position: &r.known, Counter: &r.counter, Budget: r.budget, Show: r.show}.Grade(solver.Hard)
}

// advise finds the best cell of each forced guess. It comes last, and takes the last
// guess first, because the first of a tiny board can use up all the budget that is left.
func (r *reviewer) advise(ctx context.Context, moves []Judgement) error {
	for i := len(moves) - 1; i >= 0; i-- {
		if moves[i].Verdict != ForcedGuess {
			continue
		}
		var advice guess.Advice
		view, err := r.viewBefore(i)
		if err == nil {
			advice, err = guess.Best(ctx, view, r.game.Mines())
		}
		if errors.Is(err, solver.ErrTooComplex) {
			return nil
		} else if err != nil {
			return err
		}
		moves[i].Best = &advice.Moves[0].Cell
	}
	return nil
}
