package render

import "github.com/minesweeper/minesweeper/solver"

// Cell is a [row, col] pair in a reply that is a struct.
type Cell [2]int

// CellOf returns a point as a reply has it.
func CellOf(p solver.Point) Cell { return Cell{p.Row, p.Col} }

// Move is a move in a reply that is a struct.
type Move struct {
	Action string `json:"action"`
	Cell   Cell   `json:"cell"`
	// Milliseconds is set only in a replay.
	Milliseconds *int64 `json:"milliseconds,omitzero"`
}

// MoveOf returns a move as a reply has it.
func MoveOf(move solver.Move) Move {
	return Move{Action: move.Action.String(), Cell: CellOf(move.Cell)}
}

// Moves returns moves as a reply has them.
func Moves(moves []solver.Move) []Move {
	list := make([]Move, len(moves))
	for i, move := range moves {
		list[i] = MoveOf(move)
	}
	return list
}

// Cells returns points as a reply has them.
func Cells(points []solver.Point) []Cell {
	cells := make([]Cell, len(points))
	for i, p := range points {
		cells[i] = CellOf(p)
	}
	return cells
}
