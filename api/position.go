package api

import (
	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

// positionRequest is what /analyze and /hint take.
type positionRequest struct {
	Board *solver.Grid[byte] `json:"board" validate:"required,nostructlevel" want:"the rows that the player sees, such as [\"1.\", \"..\"]"`
	Mines *int               `json:"mines" validate:"required,min=0" want:"the total number of mines, 0 or more"`
	Flags []decode.Cell      `json:"flags" validate:"-"`
}

var positionSchema = decode.NewSchema(solver.ViewLetters, solver.MaxSearchSide, []decode.Field[positionRequest]{
	{Name: "board", Read: func(r *decode.Reader, q *positionRequest) { q.Board = r.Board() }},
	{Name: "mines", Read: func(r *decode.Reader, q *positionRequest) { q.Mines = r.Int() }},
	{Name: "flags", Read: func(r *decode.Reader, q *positionRequest) { q.Flags = r.Cells() }},
})

func (q *positionRequest) checkRules(r *rules) {
	if q.Board != nil {
		r.checkFlags(q.Flags, *q.Board)
	}
}

// readPosition returns the view, with its flags as 'F', and the mine total.
func readPosition(x *exchange) (view solver.Grid[byte], mines int, err error) {
	if !x.isJSON {
		return judge.ReadPosition(x.body)
	}
	request, err := parse(x.body, positionSchema)
	if err != nil {
		return view, 0, err
	}
	for _, flag := range request.Flags {
		cell := flag.Point()
		request.Board.Row(cell.Row)[cell.Col] = 'F'
	}
	return *request.Board, *request.Mines, nil
}
