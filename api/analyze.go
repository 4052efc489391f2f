package api

import (
	"fmt"
	"strconv"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/internal/wire"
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
	show := func() render.Scene { return analysisScene(q, result) }
	return endpoint.Reply{Body: analysisJSON(result, warningOf(q)), Show: show}, nil
}

func analysisScene(q *wire.Position, result analyze.Result) render.Scene {
	tiles := positionTiles(q)
	hasChances := false
	for i, chance := range result.Probabilities.Cells() {
		if chance > 0 && chance < 1 {
			tiles.Cells()[i] = render.Tile{Look: render.Heat, Value: percent(chance)}
			hasChances = true
		}
	}
	mark(tiles, render.SafeTile, result.Safe...)
	mark(tiles, render.MineTile, result.Mines...)
	facts := []string{fmt.Sprintf("%d safe (+), %s (*)", len(result.Safe), text.Count(len(result.Mines), "mine"))}
	if hasChances {
		facts = append(facts, "A percentage is the chance of a mine in that cell.")
	}
	if wrong := result.WrongFlags; len(wrong) > 0 {
		facts = append(facts, text.Count(len(wrong), "wrong flag")+": "+string(render.AppendPoints(nil, wrong)))
	}
	scene := positionScene(q, tiles, facts...)
	scene.Scale = render.Scale{Lowest: 1, Highest: 99, Unit: "%", Name: "Chance of a mine"}
	return scene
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
