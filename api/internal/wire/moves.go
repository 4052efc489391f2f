package wire

import (
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper/solver"
)

// MaxMoves is the most moves that one list may have.
const MaxMoves = 100_000

// TimedMoves is a list of moves with the times that some of them have.
type TimedMoves struct {
	Moves []solver.Move
	times []int64 // negative for a move without one
}

// TimeOf returns the milliseconds of a move, or nil if it has none.
func (m TimedMoves) TimeOf(i int) *int64 {
	if m.times[i] < 0 {
		return nil
	}
	return &m.times[i]
}

// Moves reads a list of at most [MaxMoves]. Its Moves are never nil, so that even an
// empty or faulty list counts as given.
func (r *reader) Moves() TimedMoves {
	list := TimedMoves{Moves: []solver.Move{}}
	if !r.enter('[', "a list of moves") {
		return list
	}
	count := r.items(MaxMoves, func(int) {
		move, milliseconds := r.move()
		list.Moves = append(list.Moves, move)
		list.times = append(list.times, milliseconds)
	})
	if count > MaxMoves {
		r.faultf("found %d moves; send at most %d in one request", count, MaxMoves)
	}
	return list
}

var (
	moveFields     = []string{"action", "cell", "milliseconds"}
	requiredFields = moveFields[:2]
)

func (r *reader) move() (move solver.Move, milliseconds int64) {
	const example = `{"action": "open", "cell": [0, 0]}`
	milliseconds = -1
	if !r.enter('{', "a move such as "+example) {
		return move, milliseconds
	}
	given := r.members(moveFields, "action, cell, milliseconds", func(i int) {
		switch moveFields[i] {
		case "action":
			move.Action = r.action()
		case "cell":
			cell, _ := r.cell()
			move.Cell = cell.Point()
		default:
			milliseconds = r.milliseconds()
		}
	})
	for i, name := range requiredFields {
		if given&(1<<i) == 0 {
			pointer := fmt.Sprint(r.decoder.StackPointer(), "/", name)
			r.faultAt(pointer, "%s is missing or null; a move looks like %s", name, example)
		}
	}
	return move, milliseconds
}

func (r *reader) milliseconds() int64 {
	const want = "the milliseconds since the game began, 0 or more"
	milliseconds, ok := r.whole(64, want)
	if ok && milliseconds < 0 {
		r.faultf("found %d; use %s", milliseconds, want)
	}
	return milliseconds
}

func (r *reader) action() solver.Action {
	value := r.value()
	name, _ := unquote(value)
	for action := solver.Open; action <= solver.Chord; action++ {
		if strings.EqualFold(action.String(), string(name)) {
			return action
		}
	}
	r.reject(value, `"open", "flag", "unflag" or "chord"`)
	return 0
}
