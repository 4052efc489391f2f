package render

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/solver"
)

// AppendProgress appends the members that the reply to every move starts with.
func AppendProgress(dst []byte, status solver.Status, opened int) []byte {
	dst = append(dst, `"status":"`...)
	dst = append(dst, status...)
	return AppendInt(dst, `","opened":`, opened)
}

// Game returns a game with its mines, and with its seed unless that is empty.
func Game(game *solver.Game, opened int, seed string) Body {
	flags := game.Flags()
	return Object(PointsSize(flags)+GridSize(game.Size(), MatrixCellSize), func(dst []byte) []byte {
		dst = AppendProgress(dst, game.Status(), opened)
		dst = AppendInt(dst, `,"mines":`, game.Mines())
		dst = AppendPoints(append(dst, `,"flags":`...), flags)
		dst = AppendMatrix(append(dst, `,"board":`...), game.Board())
		if seed != "" {
			dst, _ = jsontext.AppendQuote(append(dst, `,"seed":`...), seed) // it was valid UTF-8 in its request
		}
		return dst
	})
}
