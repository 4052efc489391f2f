package api

import (
	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/validate"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

// stepsPerCase is the work of a case however small, of which a body can hold millions.
const stepsPerCase = 600

type revealRequest struct {
	Board *solver.Grid[byte] `json:"board" letters:"field" side:"1000" validate:"required,nostructlevel" want:"rows of X and O, such as [\"OO\", \"OX\"]"`
	Click *decode.Cell       `json:"click" validate:"required" want:"a [row, col] pair such as [0, 0]"`
}

func (q *revealRequest) Check(r *validate.Rules) {
	if q.Board != nil {
		r.Cell("click", q.Click, q.Board.Size())
	}
}

func reveal(x *endpoint.Exchange) (endpoint.Reply, error) {
	if body, isText := x.Text(); isText {
		return revealCases(x, body)
	}
	q, err := endpoint.Parse[revealRequest](x)
	if err != nil {
		return endpoint.Reply{}, err
	}
	result, err := solver.Reveal(*q.Board, q.Click.Point())
	if err != nil {
		return endpoint.Reply{}, err
	}
	out, err := x.Buffer(render.GridSize(result.View.Size(), 1))
	if err != nil {
		return endpoint.Reply{}, err
	}
	out = render.AppendProgress(out, result.Status, result.Opened)
	out = render.AppendLines(append(out, `,"board":`...), result.View)
	if result.Status == solver.Lost {
		out = append(out, `,"message":"`+judge.RevealLoss+`"`...)
	}
	return endpoint.EndJSON(out), nil
}

func revealCases(x *endpoint.Exchange, body []byte) (endpoint.Reply, error) {
	out, err := x.Buffer(2 * len(body))
	if err != nil {
		return endpoint.Reply{}, err
	}
	for found, err := range judge.ReadReveal(body) {
		if err != nil {
			return endpoint.Reply{}, err
		}
		if err := x.Spend(stepsPerCase); err != nil {
			return endpoint.Reply{}, err
		}
		result, err := solver.Reveal(found.Board, found.Click)
		if err != nil {
			return endpoint.Reply{}, err
		}
		out = judge.AppendRevealed(out, result)
	}
	return endpoint.Bytes(endpoint.TextType, out), nil
}
