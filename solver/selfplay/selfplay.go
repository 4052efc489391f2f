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
	// Skill is the win rate with the luck of each guess taken out. It has the same mean and
	// less variance, provided that the strategy gives each guess's true Probability and the
	// boards are not dealt with NoGuess.
	Skill Mean
}

func (s Summary) plus(other Summary) Summary {
	return Summary{
		Games:     s.Games + other.Games,
		Wins:      s.Wins + other.Wins,
		Hints:     s.Hints + other.Hints,
		SlowHints: s.SlowHints + other.SlowHints,
		Busy:      s.Busy + other.Busy,
		Skill:     s.Skill.plus(other.Skill),
	}
}

// SlowHint is the wait that a player starts to notice.
const SlowHint = 100 * time.Millisecond

// Interval returns Wilson's 95% interval for the win rate.
func (s Summary) Interval() (low, high float64) {
	if s.Games == 0 {
		return 0, 1
	}
	const z = z95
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
	if _, err := game.Play(solver.Move{Action: solver.Open, Cell: *options.Click}); err != nil {
		return Summary{}, err
	}
	var luck float64
	for ; game.Status() == solver.Playing; summary.Hints++ {
		asked, view := time.Now(), game.View()
		advice, err := strategy(ctx, view, game.Mines())
		if err != nil {
			return Summary{}, err
		}
		if time.Since(asked) >= SlowHint {
			summary.SlowHints++
		}
		opened, err := game.Play(advice.Moves...)
		if err != nil {
			return Summary{}, err
		}
		if opened == 0 && game.Status() == solver.Playing {
			return Summary{}, errors.New("the strategy's moves opened nothing")
		}
		luck += luckOf(view, advice, game.Status() != solver.Lost)
	}
	if game.Status() == solver.Won {
		summary.Wins = 1
	}
	summary.Busy = time.Since(start)
	summary.Skill = meanOf(float64(summary.Wins) - luck)
	return summary, nil
}

// Run plays games on all cores. Game i, from 0, has the seed "<options.Seed>-<i>",
// so the wins do not depend on the cores. Progress, if not nil, gets the running
// summary after each game, one call at a time. With an error, Run still returns
// the games that were finished.
func Run(
	ctx context.Context, options generate.Options, games int, strategy Strategy, progress func(Summary),
) (Summary, error) {
	comparison, err := Compare(ctx, options, games, strategy, nil, progress)
	return comparison.Summary, err
}

// Comparison is the outcome of two strategies on the same boards.
type Comparison struct {
	Summary
	Rival Summary
	// Lead is the strategy's Skill less its rival's, board by board. What the boards
	// themselves decide cancels, so its interval is narrower than theirs.
	Lead Mean
}

// Compare is [Run] with a rival, unless that is nil, which plays each board too.
func Compare(
	ctx context.Context, options generate.Options, games int, strategy, rival Strategy, progress func(Summary),
) (Comparison, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		total   Comparison
		mutex   sync.Mutex
		started atomic.Int64
		workers sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for ctx.Err() == nil {
				i := started.Add(1) - 1
				if i >= int64(games) {
					return
				}
				own := options
				own.Seed = fmt.Sprint(options.Seed, "-", i)
				one, err := playBoth(ctx, own, strategy, rival)
				if err != nil {
					stop(fmt.Errorf("game with seed %q: %w", own.Seed, err))
					return
				}
				mutex.Lock()
				total = Comparison{total.plus(one.Summary), total.Rival.plus(one.Rival), total.Lead.plus(one.Lead)}
				if progress != nil {
					progress(total.Summary)
				}
				mutex.Unlock()
			}
		})
	}
	workers.Wait()
	return total, context.Cause(ctx)
}

func playBoth(ctx context.Context, options generate.Options, strategy, rival Strategy) (one Comparison, err error) {
	one.Summary, err = Play(ctx, options, strategy)
	if err != nil || rival == nil {
		return one, err
	}
	one.Rival, err = Play(ctx, options, rival)
	one.Lead = meanOf(one.Skill.Sum - one.Rival.Skill.Sum)
	return one, err
}
