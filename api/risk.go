package api

import (
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

type riskRequest struct {
	Board *solver.Grid[byte] `json:"board" letters:"risk" side:"1000" validate:"required,nostructlevel" want:"rows of 0, 1 and 2, such as [[0, 1], [2, 0]]"`
}

func (*riskRequest) Check(*wire.Rules) {}

func risk(x *endpoint.Exchange) (endpoint.Reply, error) {
	field, err := readRisk(x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	risks, highest, err := solver.Risk(field)
	if err != nil {
		return endpoint.Reply{}, err
	}
	reply := endpoint.Reply{Body: riskJSON(risks, highest)}
	if x.Body.IsText {
		reply.Body = render.Text(reply.Body.Size, func(out []byte) []byte {
			return judge.AppendRisk(out, risks, highest)
		})
	}
	return reply, nil
}

func readRisk(body text.Body) (solver.Grid[byte], error) {
	if body.IsText {
		return judge.ReadRisk(body.Bytes)
	}
	q, err := wire.Parse[riskRequest](body)
	if err != nil {
		return solver.Grid[byte]{}, err
	}
	return *q.Board, nil
}

func riskJSON(risks solver.Grid[uint16], highest int) render.Body {
	return render.Object(render.GridSize(risks.Size(), render.RiskCellSize(highest)), func(out []byte) []byte {
		out = append(out, `"risk":`...)
		out = render.AppendList(out, risks.Size().Rows, func(out []byte, r int) []byte {
			out = render.AppendRisks(append(out, '['), risks.Row(r), highest, ',')
			return append(out, ']')
		})
		return render.AppendInt(out, `,"max":`, highest)
	})
}
