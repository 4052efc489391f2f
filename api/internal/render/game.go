package render

import "github.com/minesweeper/minesweeper/solver"

// AppendProgress opens an object with the fields that the reply to every move has.
func AppendProgress(dst []byte, status solver.Status, opened int) []byte {
	dst = append(append(dst, `{"status":"`...), status...)
	return AppendInt(dst, `","opened":`, opened)
}

// Game writes a game with its mines, as an object that is still open, into a
// buffer that it asks for.
func Game(buffer func(size int) ([]byte, error), game *solver.Game, opened int) ([]byte, error) {
	flags := game.Flags()
	out, err := buffer(PointsSize(flags) + GridSize(game.Size(), MatrixCellSize))
	if err != nil {
		return nil, err
	}
	out = AppendProgress(out, game.Status(), opened)
	out = AppendInt(out, `,"mines":`, game.Mines())
	out = AppendPoints(append(out, `,"flags":`...), flags)
	return AppendMatrix(append(out, `,"board":`...), game.Board()), nil
}
