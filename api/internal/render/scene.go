package render

import (
	"strconv"

	"github.com/minesweeper/minesweeper/solver"
)

// Scene is what a reply shows of its board. A route describes it once, and [TextOf] and
// [Picture] draw it.
type Scene struct {
	Size   solver.Size
	TileAt func(row, col int) Tile
	// Scale is that of the Heat tiles, and zero if there are none.
	Scale Scale
	// Facts are the rest of the reply in words, a line each. Only the text has them.
	Facts []string
}

// Scale is the range of a heat map.
type Scale struct {
	Lowest, Highest int
	Unit            string // follows each value, as % does
	Name            string
}

// Tile is what one cell shows.
type Tile struct {
	Look Look
	// Value is the number of an Open tile or the value of a Heat tile.
	Value int16
	// Letter stands for the tile in text, unless it is a Heat tile.
	Letter byte
	IsClue bool // an Open tile that an explanation rests on
}

// Look is a kind of tile.
type Look uint8

// The kinds of tile.
const (
	Hidden Look = iota
	Open
	Flag
	HiddenMine
	OpenMine
	Safe
	CertainMine
	Guess
	Heat
)

// The tiles that the solver puts on hidden cells.
var (
	SafeTile  = Tile{Look: Safe, Letter: '+'}
	MineTile  = Tile{Look: CertainMine, Letter: '*'}
	GuessTile = Tile{Look: Guess, Letter: '?'}
)

// LetterTile returns the tile of a letter of a game's board or view.
func LetterTile(letter byte) Tile {
	switch {
	case letter >= '0' && letter <= '8':
		return Tile{Look: Open, Letter: letter, Value: int16(letter - '0')}
	case letter == 'B':
		return Tile{Look: Open, Letter: letter}
	case letter == 'F':
		return Tile{Look: Flag, Letter: letter}
	case letter == 'M':
		return Tile{Look: HiddenMine, Letter: letter}
	case letter == 'X':
		return Tile{Look: OpenMine, Letter: letter}
	default:
		return Tile{Look: Hidden, Letter: letter}
	}
}

// Letters returns the scene of a game's board or view. It writes the flags into board.
func Letters(board solver.Grid[byte], flags []solver.Point, facts ...string) Scene {
	for _, flag := range flags {
		board.Row(flag.Row)[flag.Col] = 'F'
	}
	tileAt := func(row, col int) Tile { return LetterTile(board.Row(row)[col]) }
	return Scene{Size: board.Size(), TileAt: tileAt, Facts: facts}
}

// appendLabel appends a tile as text.
func (s Scene) appendLabel(dst []byte, tile Tile) []byte {
	if tile.Look != Heat {
		return append(dst, tile.Letter)
	}
	return append(strconv.AppendInt(dst, int64(tile.Value), 10), s.Scale.Unit...)
}

// labelWidth returns the most characters that a tile has.
func (s Scene) labelWidth() int { return digits(s.Scale.Highest) + len(s.Scale.Unit) }

func digits(n int) int { return len(strconv.Itoa(n)) }
