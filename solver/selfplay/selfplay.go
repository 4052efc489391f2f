// Package selfplay measures how often a strategy wins.
package selfplay

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
	"github.com/minesweeper/minesweeper/solver/guess"
)

// Strategy picks moves from what the player sees, as [guess.Best] does.
type Strategy func(ctx context.Context, view solver.Grid[byte], mines int) (guess.Advice, error)

// Summary is the outcome of some games.
type Summary struct {
	Games, Wins int
	// Hints counts the calls of the strategy, and SlowHints those of [SlowHint] or more.
	Hints, SlowHints int
	// Busy is the time of all games together.
	Busy time.Duration
}

// SlowHint is the wait that a player starts to notice.
const SlowHint = 100 * time.Millisecond

// Interval returns Wilson's 95% interval for the win rate.
func (s Summary) Interval() (low, high float64) {
	if s.Games == 0 {
		return 0, 1
	}
	const z = 1.959964
	games, wins := float64(s.Games), float64(s.Wins)
	centre, spread := wins+z*z/2, z*math.Sqrt(wins*(games-wins)/games+z*z/4)
	return max((centre-spread)/(games+z*z), 0), min((centre+spread)/(games+z*z), 1)
}

// Play plays one game, from the click of options, which must have one.
func Play(ctx context.Context, options generate.Options, strategy Strategy) (Summary, error) {
	if options.Click == nil {
		return Summary{}, errors.New("self-play needs a first click")
	}
	start, summary := time.Now(), Summary{Games: 1}
	board, err := generate.Board(ctx, options)
	if err != nil {
		return Summary{}, err
	}
	game, err := solver.NewGame(board)
	if err != nil {
		return Summary{}, err
	}
	for moves := []solver.Move{{Action: solver.Open, Cell: *options.Click}}; ; summary.Hints++ {
		opened, err := game.Play(moves...)
		if err != nil {
			return Summary{}, err
		}
		if game.Status() != solver.Playing {
			break
		}
		if opened == 0 {
			return Summary{}, errors.New("the strategy's moves opened nothing")
		}
		asked := time.Now()
		advice, err := strategy(ctx, game.View(), game.Mines())
		if err != nil {
			return Summary{}, err
		}
		if moves = advice.Moves; time.Since(asked) >= SlowHint {
			summary.SlowHints++
		}
	}
	if summary.Busy = time.Since(start); game.Status() == solver.Won {
		summary.Wins = 1
	}
	return summary, nil
}

// Run plays games on all cores. Game i, from 0, has the seed "<options.Seed>-<i>",
// so the wins do not depend on the cores. Progress, if not nil, gets the running
// summary after each game, one call at a time. With an error, Run still returns
// the games that were finished.
func Run(ctx context.Context, options generate.Options, games int, strategy Strategy, progress func(Summary)) (Summary, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		total   Summary
		mutex   sync.Mutex
		started atomic.Int64
		workers sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := started.Add(1) - 1; i < int64(games) && ctx.Err() == nil; i = started.Add(1) - 1 {
				own := options
				own.Seed = fmt.Sprint(options.Seed, "-", i)
				one, err := Play(ctx, own, strategy)
				if err != nil {
					stop(fmt.Errorf("game with seed %q: %w", own.Seed, err))
					return
				}
				mutex.Lock()
				total = Summary{total.Games + 1, total.Wins + one.Wins, total.Hints + one.Hints, total.SlowHints + one.SlowHints, total.Busy + one.Busy}
				if progress != nil {
					progress(total)
				}
				mutex.Unlock()
			}
		})
	}
	workers.Wait()
	return total, context.Cause(ctx)
}
