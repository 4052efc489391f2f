package api

import (
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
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
	advice.Moves = moves
	body := render.JSON(hintReply{
		Probability:    advice.Probability,
		Moves:          render.Moves(moves),
		Reason:         advice.Reason,
		WinProbability: advice.WinProbability,
		Warning:        warningOf(q),
	})
	return endpoint.Reply{Body: body, Show: func() render.Scene { return hintScene(q, advice) }}, nil
}

var guessReasons = map[guess.Reason]string{
	guess.CoinToss:  "It is a 50/50 that no later number can resolve.",
	guess.Endgame:   "No other guess wins more often.",
	guess.LookAhead: "It is the best estimate, from its safety and what it may show.",
}

func hintScene(q *wire.Position, advice guess.Advice) render.Scene {
	tiles := positionTiles(q)
	var cells []solver.Point
	for _, move := range advice.Moves {
		if move.Action == solver.Open {
			cells = append(cells, move.Cell)
		}
	}
	var facts []string
	switch {
	case len(cells) == 0:
		facts = append(facts, "The game is over, so there is no move.")
	case advice.Reason == guess.Safe:
		mark(tiles, render.SafeTile, cells...)
		facts = append(facts, fmt.Sprintf("Open %s (+).", text.Count(len(cells), "safe cell")))
	default:
		mark(tiles, render.GuessTile, cells...)
		facts = append(facts, fmt.Sprintf("No cell is safe. Guess %v (?), where the chance of a mine is %d%%.",
			cells[0], percent(advice.Probability)), guessReasons[advice.Reason])
	}
	if advice.Reason == guess.Endgame {
		chance := percent(advice.WinProbability)
		facts = append(facts, fmt.Sprintf("With the best play, the chance to win is %d%%.", chance))
	}
	if flags := len(advice.Moves) - len(cells); flags > 0 {
		facts = append(facts, fmt.Sprintf("First remove %s from there.", text.Count(flags, "flag")))
	}
	return positionScene(q, tiles, facts...)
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
