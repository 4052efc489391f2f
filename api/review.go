package api

import (
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/review"
)

type reviewRequest struct {
	Board *solver.Grid[byte] `json:"board" letters:"game" legend:"M (hidden mine), E (hidden safe), B (open blank) or 1-8 (open number)" side:"256" validate:"required,nostructlevel" want:"rows of M, E, B and 1-8, such as [\"EE\", \"EM\"]"`
	Moves wire.TimedMoves    `json:"moves" validate:"-"`
}

func (q *reviewRequest) Check(r *wire.Rules) {
	if q.Board != nil {
		r.Moves(q.Moves.Moves, q.Board.Size())
	}
}

// finishedGame is a game's reply, of which only the replay is read.
type finishedGame struct {
	wire.SentBack `validate:"-"`
	Board         wire.Ignored `json:"board"`
	Mines         wire.Ignored `json:"mines"`
	Flags         wire.Ignored `json:"flags"`
	Status        wire.Raw     `json:"status"`
	Replay        wire.Raw     `json:"replay"`
}

func (*finishedGame) Check(*wire.Rules) {}

// readReview also returns the JSON Pointer of the request within the body.
func readReview(body text.Body) (q *reviewRequest, pointer string, err error) {
	q, err = wire.Parse[reviewRequest](body)
	if err == nil {
		return q, "", nil
	}
	game, gameErr := wire.Parse[finishedGame](body)
	if gameErr != nil || game.Status == nil && game.Replay == nil {
		return nil, "", err
	}
	if game.Replay == nil {
		return nil, "", wire.Faultf("/replay", "this game's reply has no replay. A held game has one only once it "+
			"is over, and only for its id, not its player_id or watch_id; "+
			"for any other game, send just board and moves")
	}
	q, err = wire.Parse[reviewRequest](text.Body{Bytes: game.Replay})
	if faults, ok := errors.AsType[wire.Faults](err); ok {
		for i := range faults {
			faults[i].Pointer = "/replay" + faults[i].Pointer
		}
	}
	return q, "/replay", err
}

type reviewReply struct {
	Status        solver.Status     `json:"status"`
	BBBV          int               `json:"bbbv"`
	BBBVSolved    int               `json:"bbbv_solved"`
	Openings      int               `json:"openings"`
	Islands       int               `json:"islands"`
	Difficulty    solver.Difficulty `json:"difficulty,omitzero"`
	playerFigures `json:",inline"`
	Moves         []reviewedMove `json:"moves"`
}

// playerFigures are nil where they have no meaning.
type playerFigures struct {
	Luck          float64  `json:"luck"`
	Efficiency    *float64 `json:"efficiency,omitzero"`
	Milliseconds  *int64   `json:"milliseconds,omitzero"`
	BBBVPerSecond *float64 `json:"bbbv_per_second,omitzero"`
}

func figuresOf(q *reviewRequest, result review.Result) playerFigures {
	figures := playerFigures{Luck: result.Luck()}
	judged := len(result.Moves)
	if judged == 0 {
		return figures
	}
	figures.Milliseconds = q.Moves.TimeOf(judged - 1)
	// Cells that were open at the start would count as solved, at no cost.
	isOpen := func(letter byte) bool { return !solver.IsHidden(letter) }
	if slices.ContainsFunc(q.Board.Cells(), isOpen) {
		return figures
	}
	solved := float64(result.BBBVSolved)
	figures.Efficiency = new(solved / float64(judged))
	if figures.Milliseconds != nil && *figures.Milliseconds > 0 {
		figures.BBBVPerSecond = new(solved / (float64(*figures.Milliseconds) / 1000))
	}
	return figures
}

type reviewedMove struct {
	Verdict review.Verdict `json:"verdict"`
	Risk    float64        `json:"risk"`
	Best    *render.Cell   `json:"best,omitzero"`
}

func reviewGame(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, pointer, err := readReview(x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	err = x.Charge(gate.ReviewedCell.Times(q.Board.Size().Cells()), gate.ListedMove.Times(len(q.Moves.Moves)))
	if err != nil {
		return endpoint.Reply{}, err
	}
	result, err := review.Game(x.Context(), *q.Board, q.Moves.Moves)
	if wrong, ok := errors.AsType[*review.CellError](err); ok {
		pointer += fmt.Sprint("/board/", wrong.Cell.Row, "/", wrong.Cell.Col)
		return endpoint.Reply{}, wire.Faultf(pointer, "%v", err)
	}
	if err != nil {
		return endpoint.Reply{}, err
	}
	return endpoint.Reply{Body: render.JSON(reviewReplyOf(q, result))}, nil
}

func reviewReplyOf(q *reviewRequest, result review.Result) reviewReply {
	reply := reviewReply{
		Status:        result.Status,
		BBBV:          result.BBBV,
		BBBVSolved:    result.BBBVSolved,
		Openings:      result.Openings,
		Islands:       result.Islands,
		Difficulty:    result.Difficulty,
		playerFigures: figuresOf(q, result),
		Moves:         make([]reviewedMove, len(result.Moves)),
	}
	for i, move := range result.Moves {
		reply.Moves[i] = reviewedMove{Verdict: move.Verdict, Risk: move.Risk}
		if move.Best != nil {
			reply.Moves[i].Best = new(render.CellOf(*move.Best))
		}
	}
	return reply
}
