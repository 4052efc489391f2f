package held

import (
	"bytes"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

// state is a game as the store keeps it, in JSON. It is part of the store's format,
// so any change needs a new version there, with a migration.
type state struct {
	Rows  int `json:"rows"`
	Cols  int `json:"cols"`
	Mines int `json:"mines"`
	// Cells has the rows in solver.GameLetters, with flagged cells in lower case. Any E's
	// at its end are left out, so a game that has not been dealt takes little room.
	Cells   string     `json:"cells"`
	Undealt *stateDeal `json:"undealt,omitzero"`
	// These are Unix times in milliseconds.
	Started int64 `json:"started,omitzero"`
	Ended   int64 `json:"ended,omitzero"`
	Moved   int64 `json:"moved,omitzero"`
}

type stateDeal struct {
	Seed       string            `json:"seed"`
	SafeClick  bool              `json:"safe_click,omitzero"`
	NoGuess    bool              `json:"no_guess,omitzero"`
	Difficulty solver.Difficulty `json:"difficulty,omitzero"`
	MinBBBV    int               `json:"min_bbbv,omitzero"`
	MaxBBBV    int               `json:"max_bbbv,omitzero"`
}

const lowerCase = 'a' - 'A'

func (g *game) encode() ([]byte, error) {
	board := g.Board()
	for _, flag := range g.Flags() {
		board.Row(flag.Row)[flag.Col] += lowerCase
	}
	s := state{
		Rows:    g.Size().Rows,
		Cols:    g.Size().Cols,
		Mines:   g.mines,
		Cells:   string(bytes.TrimRight(board.Cells(), "E")),
		Started: unix(g.started),
		Ended:   unix(g.ended),
		Moved:   unix(g.moved),
	}
	if o := g.undealt; o != nil {
		s.Undealt = &stateDeal{
			Seed:       o.Seed,
			SafeClick:  o.FirstClick == generate.Safe,
			NoGuess:    o.NoGuess,
			Difficulty: o.Difficulty,
			MinBBBV:    o.MinBBBV,
			MaxBBBV:    o.MaxBBBV,
		}
	}
	return json.Marshal(&s)
}

func decodeGame(content []byte) (*game, error) {
	var s state
	if err := json.Unmarshal(content, &s); err != nil {
		return nil, err
	}
	size := solver.Size{Rows: s.Rows, Cols: s.Cols}
	g := &game{mines: s.Mines, started: fromUnix(s.Started), ended: fromUnix(s.Ended), moved: fromUnix(s.Moved)}
	if d := s.Undealt; d != nil {
		g.undealt = &generate.Options{
			Level:      generate.Level{Size: size, Mines: s.Mines},
			NoGuess:    d.NoGuess,
			Difficulty: d.Difficulty,
			Seed:       d.Seed,
			MinBBBV:    d.MinBBBV,
			MaxBBBV:    d.MaxBBBV,
		}
		if d.SafeClick {
			g.undealt.FirstClick = generate.Safe
		}
	}
	if err := size.Check(MaxSide); err != nil {
		return nil, err
	}
	cells := bytes.Repeat([]byte("E"), size.Cells())
	copy(cells, s.Cells)
	board, err := solver.NewGrid(size, cells)
	if err != nil {
		return nil, err
	}
	var flags []solver.Point
	for i, letter := range board.Cells() {
		if letter >= 'a' {
			flags = append(flags, solver.Point{Row: i / s.Cols, Col: i % s.Cols})
		}
	}
	return g, g.setBoard(board, flags)
}

func unix(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

func fromUnix(milliseconds int64) time.Time {
	if milliseconds == 0 {
		return time.Time{}
	}
	return time.UnixMilli(milliseconds)
}
