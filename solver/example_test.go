package solver_test

import (
	"fmt"
	"log"

	"github.com/minesweeper/minesweeper/solver"
)

func ExampleReveal() {
	field, err := solver.ParseGrid("OOO", "OOO", "OOX")
	if err != nil {
		log.Fatal(err)
	}
	result, err := solver.Reveal(field, solver.Point{Row: 0, Col: 0})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, result.Opened, solver.Lines(result.View))
	// Output: won 8 [000 011 01.]
}

func ExampleRisk() {
	field, err := solver.ParseGrid("010", "002")
	if err != nil {
		log.Fatal(err)
	}
	risk, highest, err := solver.Risk(field)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(risk.Row(0), risk.Row(1), highest)
	// Output: [1 1 2] [1 2 1] 2
}

func ExampleGame_Play() {
	board, err := solver.ParseGrid("MEE", "E1E", "EEE")
	if err != nil {
		log.Fatal(err)
	}
	game, err := solver.NewGame(board)
	if err != nil {
		log.Fatal(err)
	}
	opened, err := game.Play(
		solver.Move{Action: solver.Flag, Cell: solver.Point{Row: 0, Col: 0}},
		solver.Move{Action: solver.Chord, Cell: solver.Point{Row: 1, Col: 1}},
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Status(), opened, game.Flags(), solver.Lines(game.Board()))
	// Output: won 7 [[0,0]] [M1B 11B BBB]
}
