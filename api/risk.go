package api

import (
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/validate"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

type riskRequest struct {
	Board *solver.Grid[byte] `json:"board" letters:"risk" side:"1000" validate:"required,nostructlevel" want:"rows of 0, 1 and 2, such as [[0, 1], [2, 0]]"`
}

func (*riskRequest) Check(*validate.Rules) {}

func risk(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := readRisk(x)
	if err != nil {
		return endpoint.Reply{}, err
	}
	risks, highest, err := solver.Risk(*q.Board)
	if err != nil {
		return endpoint.Reply{}, err
	}
	out, err := x.Buffer(render.GridSize(risks.Size(), render.RiskCellSize(highest)))
	if err != nil {
		return endpoint.Reply{}, err
	}
	if _, isText := x.Text(); isText {
		return endpoint.Bytes(endpoint.TextType, judge.AppendRisk(out, risks, highest)), nil
	}
	out = render.AppendList(append(out, `{"risk":`...), risks.Size().Rows, func(out []byte, r int) []byte {
		return append(render.AppendRisks(append(out, '['), risks.Row(r), highest, ','), ']')
	})
	return endpoint.EndJSON(render.AppendInt(out, `,"max":`, highest)), nil
}

func readRisk(x *endpoint.Exchange) (*riskRequest, error) {
	if body, isText := x.Text(); isText {
		field, err := judge.ReadRisk(body)
		return &riskRequest{Board: &field}, err
	}
	return endpoint.Parse[riskRequest](x)
}
