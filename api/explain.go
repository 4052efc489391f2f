package api

import (
	"context"
	"fmt"
	"strings"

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

	Kind        explain.Kind    `json:"kind"`
	Routine     bool            `json:"routine,omitzero"`
	SharedCells []render.Cell   `json:"shared_cells,omitempty"`
	Pattern     string          `json:"pattern,omitzero"`
	Links       []explainLink   `json:"links,omitempty"`
	Ways        [][]render.Cell `json:"ways,omitempty"`
}

type explainLink struct {
	Number    render.Cell   `json:"number"`
	SafeCells []render.Cell `json:"safe_cells"`
	MineCells []render.Cell `json:"mine_cells"`
}

func explainStepOf(step explain.Step) explainStep {
	listed := explainStep{
		Numbers:     render.Cells(step.Numbers),
		UsesTotal:   step.UsesTotal,
		SafeCells:   render.Cells(step.Safe),
		MineCells:   render.Cells(step.Mines),
		Text:        step.Text,
		Kind:        step.Kind,
		Routine:     step.IsRoutine,
		SharedCells: render.Cells(step.Shared),
		Pattern:     step.Pattern,
	}
	for _, link := range step.Links {
		listed.Links = append(listed.Links, explainLink{
			Number:    render.CellOf(link.Number),
			SafeCells: render.Cells(link.Safe),
			MineCells: render.Cells(link.Mines),
		})
	}
	for _, way := range step.Ways {
		listed.Ways = append(listed.Ways, render.Cells(way))
	}
	return listed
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
		reply.Steps = append(reply.Steps, explainStepOf(step))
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
	if routine := routineFact(steps); routine != "" {
		facts = append(facts, "1. "+routine)
	}
	for _, step := range steps {
		mark(tiles, render.SafeTile, step.Safe...)
		mark(tiles, render.MineTile, step.Mines...)
		if step.IsRoutine {
			continue
		}
		for _, number := range step.Numbers {
			tiles.Row(number.Row)[number.Col].IsClue = true
		}
		facts = append(facts, fmt.Sprintf("%d. %s", len(facts), step.Text))
	}
	return positionScene(q, tiles, facts...)
}

// routineFact folds the routine steps into one sentence, or returns "" if there are none.
func routineFact(steps []explain.Step) string {
	mines, safe, order := 0, 0, ""
	hasPassedOthers := false
	for _, step := range steps {
		if !step.IsRoutine {
			hasPassedOthers = true
			continue
		}
		mines += len(step.Mines)
		safe += len(step.Safe)
		if hasPassedOthers {
			order = ", some of them only after a step below"
		}
	}
	var parts []string
	if mines > 0 {
		parts = append(parts, text.Count(mines, "mine"))
	}
	if safe > 0 {
		parts = append(parts, text.Count(safe, "safe cell"))
	}
	if len(parts) == 0 {
		return ""
	}
	return fmt.Sprintf("First mark the %s that single numbers show%s.", strings.Join(parts, " and "), order)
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
