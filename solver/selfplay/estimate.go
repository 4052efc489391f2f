package selfplay

import (
	"bytes"
	"math"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/guess"
)

// z95 is how many standard errors a 95% interval reaches to each side.
const z95 = 1.959964

// Mean is the running mean of some values.
type Mean struct {
	Count        int
	Sum, Squares float64
}

func meanOf(value float64) Mean { return Mean{1, value, value * value} }

func (m Mean) plus(other Mean) Mean {
	return Mean{m.Count + other.Count, m.Sum + other.Sum, m.Squares + other.Squares}
}

// Estimate returns the mean, and how far its 95% interval reaches to each side. That is
// infinite for fewer than two values.
func (m Mean) Estimate() (mean, margin float64) {
	count := float64(m.Count)
	mean = m.Sum / max(count, 1)
	if m.Count < 2 {
		return mean, math.Inf(1)
	}
	return mean, z95 * math.Sqrt(max(m.Squares-m.Sum*mean, 0)/(count-1)/count)
}

// The chance to win an expert game after a guess that was survived, at its start and at its end.
const earlyStake, lateStake = 0.45, 0.7

// luckOf returns what a guess gained over its odds: (survived − its safety) × the stake,
// which is an estimate of the chance to win once the guess is survived.
//
// To survive a guess of 20% risk with a stake of 0.5 gains 0.1, and to lose it costs 0.4.
// That is 0 on average whatever the stake, so a poor stake only leaves more variance.
func luckOf(view solver.Grid[byte], advice guess.Advice, survived bool) float64 {
	if advice.Probability == 0 {
		return 0
	}
	safety := 1 - advice.Probability
	hidden := float64(bytes.Count(view.Cells(), []byte("."))) / float64(view.Size().Cells())
	stake := lateStake + (earlyStake-lateStake)*hidden
	if advice.Reason == guess.Endgame {
		stake = advice.WinProbability / safety
	}
	if survived {
		return (1 - safety) * stake
	}
	return -safety * stake
}
