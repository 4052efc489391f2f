package api

import (
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/guess"
)

type hintReply struct {
	Probability    float64       `json:"probability"`
	Moves          []render.Move `json:"moves"`
	Reason         guess.Reason  `json:"reason,omitzero"`
	WinProbability float64       `json:"win_probability,omitzero"`
	Warning        string        `json:"warning,omitzero"`
}

func hint(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := readPosition(x.Body)
	if err != nil {
		return endpoint.Reply{}, err
	}
	advice, err := solve(x, q, guess.Best)
	if err != nil {
		return endpoint.Reply{}, err
	}
	moves := postable(advice.Moves)
	if err := x.Charge(gate.ListedMove.Times(len(moves))); err != nil {
		return endpoint.Reply{}, err
	}
	return endpoint.Reply{Body: render.JSON(hintReply{
		Probability:    advice.Probability,
		Moves:          render.Moves(moves),
		Reason:         advice.Reason,
		WinProbability: advice.WinProbability,
		Warning:        warningOf(q),
	})}, nil
}

// postable cuts a list to the moves that one request may have. Only a board with tens of
// thousands of wrong flags needs more, and its next hint has the rest.
func postable(moves []solver.Move) []solver.Move {
	if len(moves) <= wire.MaxMoves {
		return moves
	}
	if moves[wire.MaxMoves-1].Action == solver.Unflag {
		return moves[:wire.MaxMoves-1]
	}
	return moves[:wire.MaxMoves]
}
