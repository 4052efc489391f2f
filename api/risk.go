package api

import (
	"fmt"
	"slices"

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
		return endpoint.Reply{}, pointToAnalyze(x.Body, err)
	}
	risks, highest, err := solver.Risk(field)
	if err != nil {
		return endpoint.Reply{}, err
	}
	show := func() render.Scene { return riskScene(risks, highest) }
	reply := endpoint.Reply{Body: riskJSON(risks, highest), Show: show}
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

// gameInPlay is what people send who take /risk for a game's mine probabilities.
type gameInPlay struct {
	Board         *solver.Grid[byte] `json:"board" letters:"view" side:"1000" validate:"required,nostructlevel"`
	Mines         *int               `json:"mines" validate:"-"`
	Flags         wire.Ignored       `json:"flags"`
	Click         wire.Ignored       `json:"click"`
	wire.SentBack `validate:"-"`
}

func (*gameInPlay) Check(*wire.Rules) {}

// pointToAnalyze replaces the error of a body that is a game in play.
func pointToAnalyze(body text.Body, err error) error {
	const advice = "This looks like a game in play: for the chance of a mine in each of its cells, use /analyze"
	if body.IsText {
		if _, _, positionErr := judge.ReadPosition(body.Bytes); positionErr == nil {
			return endpoint.Problemf(endpoint.MalformedBody, "%v. %s", err, advice)
		}
		return err
	}
	game, gameErr := wire.Parse[gameInPlay](body)
	if gameErr != nil {
		return err
	}
	cells := game.Board.Cells()
	hidden := slices.IndexFunc(cells, solver.IsHidden)
	if hidden < 0 {
		return err
	}
	cols := game.Board.Size().Cols
	return wire.Faultf(fmt.Sprint("/board/", hidden/cols, "/", hidden%cols),
		"found %q; use %v. %s", string(cells[hidden]), solver.RiskLetters, advice)
}

func riskScene(risks solver.Grid[uint16], highest int) render.Scene {
	return render.Scene{
		Size: risks.Size(),
		TileAt: func(row, col int) render.Tile {
			return render.Tile{Look: render.Heat, Value: int16(risks.Row(row)[col])}
		},
		Scale: render.Scale{Lowest: int(slices.Min(risks.Cells())), Highest: highest, Name: "Mines that hit the cell"},
		Facts: []string{fmt.Sprintf("Each number is how many mines hit that cell. The highest is %d.", highest)},
	}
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
