package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

func ExampleBoard() {
	board, err := generate.Board(context.Background(), generate.Options{
		Level:   generate.Level{Size: solver.Size{Rows: 4, Cols: 5}, Mines: 3},
		Click:   &solver.Point{Row: 0, Col: 0},
		NoGuess: true,
		Seed:    "demo",
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solver.Lines(board))
	// Output: [EEEEE EEEEE EEMEM EEEEM]
}
