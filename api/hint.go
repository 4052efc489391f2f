package api

import (
	"context"

	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/guess"
)

func hint(ctx context.Context, x *exchange) (reply, error) {
	advice, err := searchPosition(ctx, x, guess.Best)
	if err != nil {
		return reply{}, err
	}
	moves := postable(advice.Moves)
	out, err := x.replyBuffer(len(moves) * len(`{"action":"unflag","cell":[255,255]},`))
	if err != nil {
		return reply{}, err
	}
	out = render.AppendProbability(append(out, `{"probability":`...), advice.Probability)
	out = render.AppendList(append(out, `,"moves":`...), len(moves), func(out []byte, i int) []byte {
		out = append(append(out, `{"action":"`...), moves[i].Action.String()...)
		return append(render.AppendPoint(append(out, `","cell":`...), moves[i].Cell), '}')
	})
	return endJSON(out), nil
}

// postable cuts a list to what /update-board takes, which only a board of tens
// of thousands of wrong flags can pass. The next hint has the rest.
func postable(moves []solver.Move) []solver.Move {
	if len(moves) <= maxMoves {
		return moves
	}
	if moves[maxMoves-1].Action == solver.Unflag {
		return moves[:maxMoves-1]
	}
	return moves[:maxMoves]
}
