package api

import (
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

type revealRequest struct {
	Board *solver.Grid[byte] `json:"board" letters:"field" side:"1000" validate:"required,nostructlevel" want:"rows of X and O, such as [\"OO\", \"OX\"]"`
	Click *wire.Cell         `json:"click" validate:"required" want:"a [row, col] pair such as [0, 0]"`
}

func (q *revealRequest) Check(r *wire.Rules) {
	if q.Board != nil {
		r.Cell("click", q.Click, q.Board.Size())
	}
}

func reveal(x *endpoint.Exchange) (endpoint.Reply, error) {
	if x.Body.IsText && x.Format != endpoint.JSON {
		return showCases(x)
	}
	if x.Body.IsText {
		return revealCases(x)
	}
	q, err := wire.Parse[revealRequest](x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	result, err := solver.Reveal(*q.Board, q.Click.Point())
	if err != nil {
		return endpoint.Reply{}, err
	}
	show := func() render.Scene { return revealedScene(result) }
	return endpoint.Reply{Body: revealedJSON(result), Show: show}, nil
}

func revealedScene(result solver.Revealed) render.Scene {
	fact := progressFact(result.Status, result.Opened)
	if result.Status == solver.Lost {
		fact = "lost, because the click hit a mine: " + judge.RevealLoss
	}
	return render.Letters(result.View, nil, fact)
}

func revealedJSON(result solver.Revealed) render.Body {
	return render.Object(render.GridSize(result.View.Size(), 1), func(out []byte) []byte {
		out = render.AppendProgress(out, result.Status, result.Opened)
		out = render.AppendLines(append(out, `,"board":`...), result.View)
		if result.Status == solver.Lost {
			out = append(out, `,"message":"`+judge.RevealLoss+`"`...)
		}
		return out
	})
}

// playCases plays each case of a text, and hands its result to use.
func playCases(x *endpoint.Exchange, use func(solver.Revealed) error) error {
	for found, err := range judge.ReadReveal(x.Body.Bytes) {
		if err != nil {
			return err
		}
		if err := x.Charge(gate.RevealCase); err != nil {
			return err
		}
		result, err := solver.Reveal(found.Board, found.Click)
		if err != nil {
			return err
		}
		if err := use(result); err != nil {
			return err
		}
	}
	return nil
}

// revealCases answers a text as the judge does.
func revealCases(x *endpoint.Exchange) (endpoint.Reply, error) {
	// The answers are no more than twice as long as the body, which is charged for that.
	out := make([]byte, 0, len(x.Body.Bytes))
	err := playCases(x, func(result solver.Revealed) error {
		out = judge.AppendRevealed(out, result)
		return nil
	})
	return endpoint.Reply{Body: render.Bytes(render.TextType, out)}, err
}

// mostShownCases bounds format=text, in which a tiny case is many times as long as in the body.
const mostShownCases = 10_000

// showCases answers a text in the format that was asked for.
func showCases(x *endpoint.Exchange) (endpoint.Reply, error) {
	var scenes []render.Scene
	err := playCases(x, func(result solver.Revealed) error {
		if len(scenes) == 1 && x.Format == endpoint.Picture {
			return wire.Faultf("", "a picture shows one case, but the body has more; send each by itself")
		}
		if len(scenes) == mostShownCases {
			return wire.Faultf("", "format=text shows at most %d cases; send fewer, or leave it out", mostShownCases)
		}
		scenes = append(scenes, revealedScene(result))
		return nil
	})
	if err != nil {
		return endpoint.Reply{}, err
	}
	if len(scenes) == 1 {
		return endpoint.Reply{Show: func() render.Scene { return scenes[0] }}, nil
	}
	return endpoint.Reply{Body: render.TextOf(scenes...)}, nil
}
