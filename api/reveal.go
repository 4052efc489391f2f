package api

import (
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

type revealRequest struct {
	Board *solver.Grid[byte] `json:"board" letters:"field" side:"1000" validate:"required,nostructlevel" want:"rows of X and O, such as [\"OO\", \"OX\"]"`
	Click *wire.Cell         `json:"click" validate:"required" want:"a [row, col] pair such as [0, 0]"`
}

func (q *revealRequest) Check(r *wire.Rules) {
	if q.Board != nil {
		r.Cell("click", q.Click, q.Board.Size())
	}
}

func reveal(x *endpoint.Exchange) (endpoint.Reply, error) {
	if x.Body.IsText {
		return revealCases(x)
	}
	q, err := wire.Parse[revealRequest](x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	result, err := solver.Reveal(*q.Board, q.Click.Point())
	if err != nil {
		return endpoint.Reply{}, err
	}
	return endpoint.Reply{Body: revealedJSON(result)}, nil
}

func revealedJSON(result solver.Revealed) render.Body {
	return render.Object(render.GridSize(result.View.Size(), 1), func(out []byte) []byte {
		out = render.AppendProgress(out, result.Status, result.Opened)
		out = render.AppendLines(append(out, `,"board":`...), result.View)
		if result.Status == solver.Lost {
			out = append(out, `,"message":"`+judge.RevealLoss+`"`...)
		}
		return out
	})
}

func revealCases(x *endpoint.Exchange) (endpoint.Reply, error) {
	// The answers are no more than twice as long as the body, which is charged for that.
	out := make([]byte, 0, len(x.Body.Bytes))
	for found, err := range judge.ReadReveal(x.Body.Bytes) {
		if err != nil {
			return endpoint.Reply{}, err
		}
		if err := x.Charge(gate.RevealCase); err != nil {
			return endpoint.Reply{}, err
		}
		result, err := solver.Reveal(found.Board, found.Click)
		if err != nil {
			return endpoint.Reply{}, err
		}
		out = judge.AppendRevealed(out, result)
	}
	return endpoint.Reply{Body: render.Bytes(render.TextType, out)}, nil
}
