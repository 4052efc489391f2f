package endpoint

import (
	"context"
	"errors"

	"github.com/minesweeper/minesweeper/solver"
)

const (
	// A client that has closed only its sending side still reads, and looks the same
	// as one that has left. So work of up to graceSteps, which takes in every hint
	// on an expert board, is finished for either.
	graceSteps = 100_000_000
	// stepsPerCheck is about a millisecond, as in the solver's searches.
	stepsPerCheck = 1_000_000
	// SearchedCellSize is the memory that a search takes for each cell, beyond the
	// tables that it reports.
	SearchedCellSize = 200
)

// work is one request's account of steps.
type work struct {
	ownSteps, checkedSteps int64
	searches               context.Context // carries the budget that all its searches share
}

// Spend counts work that is not a search, in steps of about a nanosecond. Like a
// search, it then queues for a core and stops if the client has left.
func (x *Exchange) Spend(steps int) error {
	if x.ownSteps += int64(steps); x.ownSteps < x.checkedSteps+stepsPerCheck {
		return nil
	}
	x.checkedSteps = x.ownSteps
	return x.admit(0, 0)
}

// Search runs a search of the solver, which takes at least bytes, under the gate.
// All searches of a request share one work budget.
func Search[T any](x *Exchange, bytes int, run func(context.Context) (T, error)) (result T, err error) {
	if err := x.Reserve(bytes); err != nil {
		return result, err
	}
	if x.searches == nil {
		x.searches = solver.WithBudget(solver.WithMonitor(context.WithoutCancel(x.Context()), x.admit))
	}
	defer x.ticket.EndSearch()
	return run(x.searches)
}

// Await makes a call to another service, which must end by itself. The request holds
// no core meanwhile, and the call is finished even if the client leaves.
func Await[T any](x *Exchange, call func(context.Context) (T, error)) (result T, err error) {
	x.ticket.EndSearch()
	err = x.ticket.AwaitService(func() (err error) {
		result, err = call(context.WithoutCancel(x.Context()))
		return err
	})
	return result, err
}

func (x *Exchange) admit(searchSteps, bytes int64) error {
	steps := x.ownSteps + searchSteps
	if err := x.Context().Err(); err != nil && (steps > graceSteps || !errors.Is(err, context.Canceled)) {
		return err
	}
	return x.ticket.Admit(x.Context(), steps, bytes)
}
