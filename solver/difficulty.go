package solver

// Difficulty says how much logic it takes to clear a board from its first click. A
// clue is an open number or the mine total, and a step settles hidden cells from some
// clues and the cells that were settled before.
type Difficulty string

// The difficulties, easiest first.
const (
	Easy       Difficulty = "easy"   // steps of one clue clear it
	Medium     Difficulty = "medium" // steps of up to two clues do, and those of one do not
	Hard       Difficulty = "hard"   // logic does, but only with a step of more clues
	NeedsGuess Difficulty = "guess"  // no logic does
)
