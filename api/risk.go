package api

import (
	"context"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

type riskRequest struct {
	Board *solver.Grid[byte] `json:"board" validate:"required,nostructlevel" want:"rows of 0, 1 and 2, such as [[0, 1], [2, 0]]"`
}

var riskSchema = decode.NewSchema(solver.RiskLetters, solver.MaxSide, []decode.Field[riskRequest]{
	{Name: "board", Read: func(r *decode.Reader, q *riskRequest) { q.Board = r.Board() }},
})

func risk(_ context.Context, x *exchange) (reply, error) {
	field, err := readRiskField(x)
	if err != nil {
		return reply{}, err
	}
	risks, highest, err := solver.Risk(field)
	if err != nil {
		return reply{}, err
	}
	out, err := x.replyBuffer(render.GridSize(risks.Size(), render.RiskCellSize(highest)))
	if err != nil {
		return reply{}, err
	}
	if !x.isJSON {
		return reply{textType, judge.AppendRisk(out, risks, highest)}, nil
	}
	out = render.AppendList(append(out, `{"risk":`...), risks.Size().Rows, func(out []byte, r int) []byte {
		return append(render.AppendRisks(append(out, '['), risks.Row(r), highest, ','), ']')
	})
	return endJSON(render.AppendInt(out, `,"max":`, highest)), nil
}

func readRiskField(x *exchange) (solver.Grid[byte], error) {
	if !x.isJSON {
		return judge.ReadRisk(x.body)
	}
	request, err := parse(x.body, riskSchema)
	if err != nil {
		return solver.Grid[byte]{}, err
	}
	return *request.Board, nil
}
