package api

import (
	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/request"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/guess"
)

type hintReply struct {
	Probability    float64       `json:"probability"`
	Moves          []render.Move `json:"moves"`
	Reason         guess.Reason  `json:"reason,omitzero"`
	WinProbability float64       `json:"win_probability,omitzero"`
}

func hint(x *endpoint.Exchange) (endpoint.Reply, error) {
	q, err := request.ReadPosition(x)
	if err != nil {
		return endpoint.Reply{}, err
	}
	advice, err := request.Solve(x, q, guess.Best)
	if err != nil {
		return endpoint.Reply{}, err
	}
	if err := x.Reserve(render.MoveSize * len(advice.Moves)); err != nil {
		return endpoint.Reply{}, err
	}
	return endpoint.JSON(hintReply{advice.Probability, render.Moves(postable(advice.Moves)), advice.Reason, advice.WinProbability})
}

// postable cuts a list to what one request takes, which only a board of tens of
// thousands of wrong flags can pass. The next hint has the rest.
func postable(moves []solver.Move) []solver.Move {
	if len(moves) <= decode.MaxMoves {
		return moves
	}
	if moves[decode.MaxMoves-1].Action == solver.Unflag {
		return moves[:decode.MaxMoves-1]
	}
	return moves[:decode.MaxMoves]
}
