package guess

import (
	"cmp"
	"math"
	"slices"
)

const (
	// Only cells at least this safe are scored, relative to the safest that can tell something.
	candidateShare = 0.85
	// Up to mostFinalists that score within finalMargin of the best get a closer look.
	mostFinalists = 4
	finalMargin   = 0.02

	lookaheadWork = 40_000_000
)

// option is a guess and what has been found of it.
type option struct {
	cell       int
	own, ahead traits // of the guess itself, and of what it leads to
}

func (o *option) score() float64 { return o.own.score() + o.ahead.score() }

// lookAhead scores the safest guesses by what each could show. With an error, it
// still returns the best cell so far.
func (g *guesser) lookAhead() (best choice, err error) {
	best = choice{cell: g.safestCell(), reason: LookAhead}
	options := g.candidates()
	forced, err := g.weighCoinTosses(options)
	if err != nil {
		return best, err
	}
	if forced != 0 {
		return choice{cell: forced, reason: CoinToss}, nil
	}
	g.listSpares()
	options, err = g.finalists(options, finalMargin)
	if err == nil && len(options) > 1 && !g.isEndgame() {
		err = g.lookCloser(options)
	}
	if len(options) > 0 {
		best.cell = options[0].cell
	}
	return best, err
}

// finalists returns the candidates that score within margin of the best at first sight, best
// first. With an error, it returns those of the candidates that it got to.
func (g *guesser) finalists(candidates []option, margin float64) (options []option, err error) {
	toBeat, leastSafety := math.Inf(-1), 0.0
	for _, next := range candidates {
		if g.safety(next.cell)+next.own[owedRisk] < leastSafety {
			continue
		}
		var ahead prospect
		ahead, err = g.expect(0, next.cell, g.safety(next.cell), firstSight, toBeat-next.own.score())
		if err != nil {
			break
		}
		next.ahead = ahead.traits
		// An equal score is that of a mirror image, or a cell just as good.
		isTwin := func(o option) bool { return math.Abs(o.score()-next.score()) < tolerance }
		if ahead.isDead || ahead.isBeaten || next.score() <= toBeat || slices.ContainsFunc(options, isTwin) {
			continue
		}
		options = append(options, next)
		toBeat = max(toBeat, next.score()-margin)
		leastSafety = max(leastSafety, candidateShare*g.safety(next.cell))
	}
	options = slices.DeleteFunc(options, func(o option) bool { return o.score() < toBeat })
	slices.SortStableFunc(options, byScore)
	return options[:min(len(options), mostFinalists)], err
}

// lookCloser scores and sorts the options again. With an error their order stays.
//
// Any look-ahead of limited depth has a horizon: it charges a guess for the risks that it can
// see, though another guess may meet the same risks just out of sight. The mean of two sights
// with different horizons errs less than either.
func (g *guesser) lookCloser(options []option) error {
	for i := range options {
		o := &options[i]
		o.ahead = traits{}
		for _, far := range [...]sight{longSight, closeSight} {
			seen, err := g.expect(0, o.cell, g.safety(o.cell), far, math.Inf(-1))
			if err != nil {
				return err
			}
			o.ahead.add(0.5, &seen.traits)
		}
	}
	slices.SortStableFunc(options, byScore)
	return nil
}

func byScore(a, b option) int { return cmp.Compare(b.score(), a.score()) }
