package guess_test

import (
	"context"
	"fmt"
	"log"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/guess"
)

func ExampleBest() {
	view, err := solver.ParseGrid("11F", "...")
	if err != nil {
		log.Fatal(err)
	}
	advice, err := guess.Best(context.Background(), view, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice.Probability, advice.Moves)
	// Output: 0 [{unflag [0,2]} {open [0,2]} {open [1,2]}]
}
