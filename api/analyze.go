package api

import (
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/request"
	"github.com/minesweeper/minesweeper/solver/analyze"
)

func analyzePosition(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := request.ReadPosition(x)
	if err != nil {
		return endpoint.Reply{}, err
	}
	result, err := request.Solve(x, q, analyze.Position)
	if err != nil {
		return endpoint.Reply{}, err
	}
	out, err := x.Buffer(render.GridSize(result.Probabilities.Size(), render.ProbabilitySize) +
		render.PointsSize(result.Safe) + render.PointsSize(result.Mines) + render.PointsSize(result.WrongFlags))
	if err != nil {
		return endpoint.Reply{}, err
	}
	out = render.AppendProbabilities(append(out, `{"probabilities":`...), result.Probabilities)
	out = render.AppendPoints(append(out, `,"safe_cells":`...), result.Safe)
	out = render.AppendPoints(append(out, `,"mine_cells":`...), result.Mines)
	out = render.AppendPoints(append(out, `,"wrong_flags":`...), result.WrongFlags)
	return endpoint.EndJSON(out), nil
}
