// Package solver holds the rules of Minesweeper.
//
//	board, err := solver.ParseGrid("EEE", "EEM")
//	game, err := solver.NewGame(board)
//	opened, err := game.Play(solver.Move{Action: solver.Open, Cell: solver.Point{Row: 0, Col: 0}})
//
// A board is a [Grid] of letters, and each function names the [Alphabet] that
// it reads. [Reveal] plays a first click, [Risk] maps the reach of mines, and
// [Game] plays any number of moves. Bad input gives a typed error, never a
// panic.
//
// The packages below this one build on it: analyze finds mine probabilities,
// generate deals boards, guess picks moves, explain says why a cell is certain,
// review judges a game, and selfplay measures win rates.
package solver
