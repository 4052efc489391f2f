package api

import (
	"context"

	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/solver/analyze"
)

func analyzePosition(ctx context.Context, x *exchange) (reply, error) {
	result, err := searchPosition(ctx, x, analyze.Position)
	if err != nil {
		return reply{}, err
	}
	out, err := x.replyBuffer(render.GridSize(result.Probabilities.Size(), render.ProbabilitySize) +
		render.PointsSize(result.Safe) + render.PointsSize(result.Mines) + render.PointsSize(result.WrongFlags))
	if err != nil {
		return reply{}, err
	}
	out = render.AppendProbabilities(append(out, `{"probabilities":`...), result.Probabilities)
	out = render.AppendPoints(append(out, `,"safe_cells":`...), result.Safe)
	out = render.AppendPoints(append(out, `,"mine_cells":`...), result.Mines)
	out = render.AppendPoints(append(out, `,"wrong_flags":`...), result.WrongFlags)
	return endJSON(out), nil
}
