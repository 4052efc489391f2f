package api

import (
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/solver"
)

// progressFact says how a game stands after a request.
func progressFact(status solver.Status, opened int) string {
	return fmt.Sprintf("%s, %s opened", status, text.Count(opened, "cell"))
}

func minesFact(mines, flags int) string {
	return text.Count(mines, "mine") + ", " + text.Count(flags, "flag")
}

// gameScene shows a game with its mines.
func gameScene(game *solver.Game, opened int) render.Scene {
	flags := game.Flags()
	fact := progressFact(game.Status(), opened) + ", " + minesFact(game.Mines(), len(flags))
	return render.Letters(game.Board(), flags, fact)
}

// positionTiles returns a position as its player sees it, for the solver's marks to go on.
func positionTiles(q *wire.Position) solver.Grid[render.Tile] {
	view := q.View()
	tiles := make([]render.Tile, view.Size().Cells())
	for i, letter := range view.Cells() {
		if letter == 'B' {
			letter = '0'
		}
		if letter != 'F' && solver.IsHidden(letter) {
			letter = '.'
		}
		tiles[i] = render.LetterTile(letter)
	}
	grid, _ := solver.NewGrid(view.Size(), tiles) // it is the view's size
	return grid
}

func mark(tiles solver.Grid[render.Tile], tile render.Tile, cells ...solver.Point) {
	for _, cell := range cells {
		tiles.Row(cell.Row)[cell.Col] = tile
	}
}

// positionScene adds the position's warning, if it has one, to the facts.
func positionScene(q *wire.Position, tiles solver.Grid[render.Tile], facts ...string) render.Scene {
	if warning := warningOf(q); warning != "" {
		facts = append(facts, "Warning: "+warning)
	}
	tileAt := func(row, col int) render.Tile { return tiles.Row(row)[col] }
	return render.Scene{Size: tiles.Size(), TileAt: tileAt, Facts: facts}
}

// percent rounds a chance that is neither 0 nor 1, so that it does not look certain.
func percent(chance float64) int16 { return min(max(int16(100*chance+0.5), 1), 99) }
