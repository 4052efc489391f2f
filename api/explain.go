package api

import (
	"context"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/request"
	"github.com/minesweeper/minesweeper/api/internal/validate"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/explain"
)

// stepSize bounds what a step takes on its way into a reply.
const stepSize = 2 << 10

type explainRequest struct {
	request.Position
	Cell *decode.Cell `json:"cell" validate:"-"`
}

func (q *explainRequest) Check(r *validate.Rules) {
	if q.Position.Check(r); q.Board == nil || q.Cell == nil {
		return
	}
	if cell := q.Cell.Point(); !q.Board.Size().Contains(cell) {
		r.Cell("cell", q.Cell, q.Board.Size())
	} else if !solver.IsHidden(q.Board.At(cell)) {
		r.Reportf("cell", "%v", &explain.OpenError{Cell: cell})
	}
}

type explainReply struct {
	Steps []explainStep `json:"steps"`
}

type explainStep struct {
	Numbers   []render.Cell `json:"numbers"`
	UsesTotal bool          `json:"uses_total"`
	SafeCells []render.Cell `json:"safe_cells"`
	MineCells []render.Cell `json:"mine_cells"`
	Text      string        `json:"text"`
}

func explainCell(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := readExplain(x)
	if err != nil {
		return endpoint.Reply{}, err
	}
	steps, err := request.Solve(x, &q.Position, func(ctx context.Context, view solver.Grid[byte], mines int) ([]explain.Step, error) {
		if q.Cell == nil {
			return explain.Safe(ctx, view, mines)
		}
		return explain.Cell(ctx, view, mines, q.Cell.Point())
	})
	if err != nil {
		return endpoint.Reply{}, err
	}
	if err := x.Reserve(stepSize * len(steps)); err != nil {
		return endpoint.Reply{}, err
	}
	var reply explainReply
	for _, s := range steps {
		reply.Steps = append(reply.Steps, explainStep{render.Cells(s.Numbers), s.UsesTotal, render.Cells(s.Safe), render.Cells(s.Mines), s.Text})
	}
	return endpoint.JSON(reply)
}

func readExplain(x *endpoint.Exchange) (*explainRequest, error) {
	if _, isText := x.Text(); isText {
		position, err := request.ReadPosition(x)
		if err != nil {
			return nil, err
		}
		return &explainRequest{Position: *position}, nil
	}
	return endpoint.Parse[explainRequest](x)
}
