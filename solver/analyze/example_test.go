package analyze_test

import (
	"context"
	"fmt"
	"log"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/analyze"
)

func ExamplePosition() {
	view, err := solver.ParseGrid("11F", "...")
	if err != nil {
		log.Fatal(err)
	}
	result, err := analyze.Position(context.Background(), view, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Probabilities.Row(1), result.Safe, result.WrongFlags)
	// Output: [0.5 0.5 0] [[0,2] [1,2]] [[0,2]]
}
