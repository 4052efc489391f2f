package api

import (
	"strconv"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/solver/analyze"
)

func analyzePosition(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := readPosition(x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	result, err := solve(x, q, analyze.Position)
	if err != nil {
		return endpoint.Reply{}, err
	}
	return endpoint.Reply{Body: analysisJSON(result, warningOf(q))}, nil
}

func analysisJSON(result analyze.Result, warning string) render.Body {
	size := render.GridSize(result.Probabilities.Size(), render.ProbabilitySize) +
		render.PointsSize(result.Safe) + render.PointsSize(result.Mines) + render.PointsSize(result.WrongFlags)
	return render.Object(size, func(out []byte) []byte {
		out = render.AppendProbabilities(append(out, `"probabilities":`...), result.Probabilities)
		out = render.AppendPoints(append(out, `,"safe_cells":`...), result.Safe)
		out = render.AppendPoints(append(out, `,"mine_cells":`...), result.Mines)
		out = render.AppendPoints(append(out, `,"wrong_flags":`...), result.WrongFlags)
		if warning != "" {
			out = strconv.AppendQuote(append(out, `,"warning":`...), warning)
		}
		return out
	})
}
