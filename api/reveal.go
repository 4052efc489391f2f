package api

import (
	"context"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

type revealRequest struct {
	Board *solver.Grid[byte] `json:"board" validate:"required,nostructlevel" want:"rows of X and O, such as [\"OO\", \"OX\"]"`
	Click *decode.Cell       `json:"click" validate:"required" want:"a [row, col] pair such as [0, 0]"`
}

var revealSchema = decode.NewSchema(solver.FieldLetters, solver.MaxSide, []decode.Field[revealRequest]{
	{Name: "board", Read: func(r *decode.Reader, q *revealRequest) { q.Board = r.Board() }},
	{Name: "click", Read: func(r *decode.Reader, q *revealRequest) { q.Click = r.Cell() }},
})

func (q *revealRequest) checkRules(r *rules) {
	if q.Board != nil {
		r.checkClick(q.Click, q.Board.Size())
	}
}

func reveal(_ context.Context, x *exchange) (reply, error) {
	if !x.isJSON {
		return revealText(x)
	}
	request, err := parse(x.body, revealSchema)
	if err != nil {
		return reply{}, err
	}
	result, err := solver.Reveal(*request.Board, request.Click.Point())
	if err != nil {
		return reply{}, err
	}
	out, err := x.replyBuffer(render.GridSize(result.View.Size(), 1))
	if err != nil {
		return reply{}, err
	}
	out = appendProgress(out, result.Status, result.Opened)
	out = render.AppendLines(append(out, `,"board":`...), result.View)
	if result.Status == solver.Lost {
		out = append(out, `,"message":"`+judge.RevealLoss+`"`...)
	}
	return endJSON(out), nil
}

func revealText(x *exchange) (reply, error) {
	out, err := x.replyBuffer(2 * len(x.body))
	if err != nil {
		return reply{}, err
	}
	for found, err := range judge.ReadReveal(x.body) {
		if err != nil {
			return reply{}, err
		}
		result, err := solver.Reveal(found.Board, found.Click)
		if err != nil {
			return reply{}, err
		}
		out = judge.AppendRevealed(out, result)
	}
	return reply{textType, out}, nil
}

// appendProgress opens a reply with the fields that every move's reply has.
func appendProgress(out []byte, status solver.Status, opened int) []byte {
	out = append(append(out, `{"status":"`...), status...)
	return render.AppendInt(out, `","opened":`, opened)
}
