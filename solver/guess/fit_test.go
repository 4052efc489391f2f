package guess

import (
	"context"
	"flag"
	"fmt"
	"math"
	"runtime"
	"sync"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
)

var fitGames = flag.Int("fit-games", 0, "expert games to fit the weights to; 250000 make most of them clear")

const (
	// stake is about the chance to win after a guess. It takes the luck out, as in package selfplay.
	stake = 0.5
	// Guesses that score within fitMargin of the best are played out.
	fitMargin = 0.04
)

// TestWeightsFitSelfPlay plays out several guesses from each position, on the same mines,
// and explains the differences in their outcomes by those in their traits. A fit across
// positions would not do: its errors are larger than what parts two guesses.
func TestWeightsFitSelfPlay(t *testing.T) {
	if *fitGames == 0 {
		t.Skip("give -fit-games to fit the weights")
	}
	var fit regression
	var workers sync.WaitGroup
	for worker, count := 0, runtime.GOMAXPROCS(0); worker < count; worker++ {
		workers.Go(func() {
			for seed := worker; seed < *fitGames; seed += count {
				tr := trial{t.Context(), map[string]float64{}}
				tr.sample(fmt.Sprint("fit-", seed), &fit)
			}
		})
	}
	workers.Wait()
	fitted, errs := fit.solve()
	for i, weight := range weights {
		got, margin := fitted[i]/fitted[logSafety], 2*errs[i]/fitted[logSafety]
		if t.Logf("trait %2d: %+.4f ± %.4f, now %+.4f", i, got, margin, weight); !(math.Abs(got-weight) <= 2*margin) {
			t.Errorf("trait %d is far from its weight", i)
		}
	}
}

// trial plays one board. Its lines of play often meet again, so it keeps their outcomes.
type trial struct {
	ctx      context.Context
	outcomes map[string]float64
}

func (tr trial) sample(seed string, fit *regression) {
	level, _ := generate.Preset("expert")
	options := generate.Options{Level: level, Click: &solver.Point{}, FirstClick: generate.Safe, Seed: seed}
	game := brute.Must(solver.NewGame(brute.Must(generate.Board(tr.ctx, options))))
	brute.Must(game.Play(solver.Move{Action: solver.Open}))
	for tr.openSafeCells(game); game.Status() == solver.Playing; tr.openSafeCells(game) {
		advice := brute.Must(Best(tr.ctx, game.View(), game.Mines()))
		if advice.Reason == Endgame {
			return
		}
		var found []traits
		var cells []solver.Point
		inspect(tr.ctx, game.View(), game.Mines(), func(g *guesser) {
			candidates := g.candidates()
			if brute.Must(g.weighCoinTosses(candidates)) != 0 {
				return
			}
			tried := brute.Must(g.finalists(candidates, fitMargin))
			brute.Must(tried, g.lookCloser(tried))
			for _, o := range tried {
				o.own.add(1, &o.ahead)
				found, cells = append(found, o.own), append(cells, g.root().position.Point(o.cell))
			}
		})
		outcomes := make([]float64, len(found))
		for i := range found {
			outcomes[i] = tr.outcomeOf(game, cells[i], math.Exp(found[i][logSafety]))
		}
		fit.add(found, outcomes)
		brute.Must(game.Play(advice.Moves...))
	}
}

func (tr trial) openSafeCells(game *solver.Game) {
	for {
		advice := brute.Must(Safest(tr.ctx, game.View(), game.Mines()))
		if advice.Reason != Safe {
			return
		}
		brute.Must(game.Play(advice.Moves...))
	}
}

// outcomeOf plays on from a guess in a copy of game, and takes the luck out.
func (tr trial) outcomeOf(from *solver.Game, cell solver.Point, safety float64) float64 {
	game := brute.Must(solver.NewGame(from.Board()))
	if brute.Must(game.Play(solver.Move{Action: solver.Open, Cell: cell})); game.Status() == solver.Lost {
		return safety * stake
	}
	tr.openSafeCells(game)
	view := string(game.View().Cells())
	if _, isKnown := tr.outcomes[view]; !isKnown {
		switch advice := brute.Must(Best(tr.ctx, game.View(), game.Mines())); {
		case game.Status() == solver.Won:
			tr.outcomes[view] = 1
		case advice.Reason == Endgame:
			tr.outcomes[view] = advice.WinProbability
		default:
			tr.outcomes[view] = tr.outcomeOf(game, advice.Moves[0].Cell, 1-advice.Probability)
		}
	}
	return tr.outcomes[view] - (1-safety)*stake
}

// regression has the sums of a least-squares fit.
type regression struct {
	mutex           sync.Mutex
	products        [traitCount]traits
	withOutcome     traits
	squares, excess float64 // of the outcomes; the samples beyond one a position
}

// add takes the guesses of one position, about their mean.
func (r *regression) add(options []traits, outcomes []float64) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	var meanTraits traits
	var meanOutcome float64
	for i, o := range options {
		meanTraits.add(1/float64(len(options)), &o)
		meanOutcome += outcomes[i] / float64(len(options))
	}
	for i, o := range options {
		o.add(-1, &meanTraits)
		for j, value := range o {
			r.products[j].add(value, &o)
		}
		outcome := outcomes[i] - meanOutcome
		r.withOutcome.add(outcome, &o)
		r.squares += outcome * outcome
	}
	r.excess += float64(max(len(options)-1, 0))
}

// solve returns the weights and their standard errors, by Gauss-Jordan elimination.
func (r *regression) solve() (fitted, errs traits) {
	rows, inverse := r.products, [traitCount]traits{}
	for i := range inverse {
		inverse[i][i] = 1
	}
	for i := range rows {
		for j := range rows {
			if factor := -rows[j][i] / rows[i][i]; j != i {
				rows[j].add(factor, &rows[i])
				inverse[j].add(factor, &inverse[i])
			}
		}
	}
	for i := range rows {
		for j, sum := range r.withOutcome {
			fitted[i] += inverse[i][j] / rows[i][i] * sum
		}
		errs[i] = math.Sqrt(inverse[i][i] / rows[i][i] * r.squares / r.excess)
	}
	return fitted, errs
}
