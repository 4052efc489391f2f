package api

import (
	"context"
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/explain"
)

type explainRequest struct {
	wire.Position
	Cell *wire.Cell `json:"cell" validate:"-"`
}

func (q *explainRequest) Check(r *wire.Rules) {
	q.Position.Check(r)
	if q.Board == nil || q.Cell == nil {
		return
	}
	if cell := q.Cell.Point(); !q.Board.Size().Contains(cell) {
		r.Cell("cell", q.Cell, q.Board.Size())
	} else if !solver.IsHidden(q.Board.At(cell)) {
		r.Reportf("cell", "%v", &explain.OpenError{Cell: cell})
	}
}

type explainReply struct {
	Steps   []explainStep `json:"steps"`
	Warning string        `json:"warning,omitzero"`
}

type explainStep struct {
	Numbers   []render.Cell `json:"numbers"`
	UsesTotal bool          `json:"uses_total"`
	SafeCells []render.Cell `json:"safe_cells"`
	MineCells []render.Cell `json:"mine_cells"`
	Text      string        `json:"text"`
}

func explainCell(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := readExplain(x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	steps, err := solve(x, &q.Position, q.explain)
	if err != nil {
		return endpoint.Reply{}, err
	}
	if err := x.Charge(gate.ListedStep.Times(len(steps))); err != nil {
		return endpoint.Reply{}, err
	}
	reply := explainReply{Warning: warningOf(&q.Position)}
	for _, step := range steps {
		reply.Steps = append(reply.Steps, explainStep{
			Numbers:   render.Cells(step.Numbers),
			UsesTotal: step.UsesTotal,
			SafeCells: render.Cells(step.Safe),
			MineCells: render.Cells(step.Mines),
			Text:      step.Text,
		})
	}
	show := func() render.Scene { return explanationScene(&q.Position, steps) }
	return endpoint.Reply{Body: render.JSON(reply), Show: show}, nil
}

func explanationScene(q *wire.Position, steps []explain.Step) render.Scene {
	tiles := positionTiles(q)
	if len(steps) == 0 {
		return positionScene(q, tiles, "There is nothing to explain: the cell is not certain, or no cell is safe.")
	}
	facts := []string{"+ is safe and * is a mine, by these steps:"}
	for _, step := range steps {
		mark(tiles, render.SafeTile, step.Safe...)
		mark(tiles, render.MineTile, step.Mines...)
		for _, number := range step.Numbers {
			tiles.Row(number.Row)[number.Col].IsClue = true
		}
		facts = append(facts, fmt.Sprintf("%d. %s", len(facts), step.Text))
	}
	return positionScene(q, tiles, facts...)
}

func readExplain(body text.Body) (*explainRequest, error) {
	if !body.IsText {
		return wire.Parse[explainRequest](body)
	}
	position, err := readPosition(body)
	if err != nil {
		return nil, err
	}
	return &explainRequest{Position: *position}, nil
}

func (q *explainRequest) explain(ctx context.Context, view solver.Grid[byte], mines int) ([]explain.Step, error) {
	if q.Cell == nil {
		return explain.Safe(ctx, view, mines)
	}
	return explain.Cell(ctx, view, mines, q.Cell.Point())
}
