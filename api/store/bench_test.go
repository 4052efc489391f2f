package store

import (
	"bytes"
	"flag"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
)

var storedGames = flag.Int("stored-games", 10_000, "games in the store before a benchmark")

// expertState is as long as the state of an expert game.
var expertState = bytes.Repeat([]byte("E"), 550)

func idOf(n int64) string { return fmt.Sprintf("%026X", uint64(n)*0x9e3779b97f4a7c15) }

// inParallel calls do with each number from 1 to count, from so many clients at once.
func inParallel(b *testing.B, clients, count int, do func(n int64) error) {
	var next atomic.Int64
	var all sync.WaitGroup
	for range clients {
		all.Go(func() {
			for n := next.Add(1); n <= int64(count); n = next.Add(1) {
				if err := do(n); err != nil {
					b.Error(err)
					return
				}
			}
		})
	}
	all.Wait()
}

// BenchmarkMoves plays durable moves on games all over the store, beside a store that
// commits each move alone.
func BenchmarkMoves(b *testing.B) {
	for name, locate := range databases {
		b.Run(name, func(b *testing.B) {
			ours := dialectOf(locate(b))
			alone := ours
			alone.batchSize = 1
			filler := openForTest(b, ours, Options{MaxBytes: 1 << 40})
			inParallel(b, 256, *storedGames, func(n int64) error {
				_, err := filler.Create(b.Context(), idOf(n), Change{State: expertState})
				return err
			})
			for _, clients := range []int{1, 64} {
				b.Run(fmt.Sprint(clients, "/ours"), func(b *testing.B) { benchmarkMoves(b, ours, clients) })
				b.Run(fmt.Sprint(clients, "/alone"), func(b *testing.B) { benchmarkMoves(b, alone, clients) })
			}
		})
	}
}

func benchmarkMoves(b *testing.B, d dialect, clients int) {
	s := openForTest(b, d, Options{})
	inParallel(b, clients, b.N, func(n int64) error {
		const stride = 7919 // a prime, so that moves in a row fall on games far apart
		_, err := s.Update(b.Context(), idOf(1+n*stride%int64(*storedGames)), func(g Game) (Change, error) {
			return Change{State: g.State, Moves: []solver.Move{moveNumber(g.Version)}}, nil
		})
		return err
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
}
