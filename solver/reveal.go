package solver

// Revealed is the outcome of a first click.
type Revealed struct {
	Status Status
	Opened int
	// View has '0' to '8' for open cells and '.' for the others. After a click
	// on a mine, every cell is '.'.
	View Grid[byte]
}

// Reveal clicks one cell of an untouched field, written in [FieldLetters].
func Reveal(field Grid[byte], click Point) (Revealed, error) {
	game, err := newGame(field, FieldLetters, fieldToCell)
	if err != nil {
		return Revealed{}, err
	}
	opened, err := game.Play(Move{Open, click})
	if err != nil {
		return Revealed{}, err
	}
	view := game.View()
	if game.lost {
		view.Row(click.Row)[click.Col] = '.'
	}
	return Revealed{Status: game.Status(), Opened: opened, View: view}, nil
}
