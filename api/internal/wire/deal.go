package wire

import (
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

const maxSeedSize = 128

// Deal describes a board that is to be dealt.
type Deal struct {
	Preset     *string       `json:"preset" validate:"omitnil,oneof=beginner intermediate expert" want:"\"beginner\", \"intermediate\" or \"expert\""`
	Rows       *int          `json:"rows" validate:"-"`
	Cols       *int          `json:"cols" validate:"-"`
	Mines      *int          `json:"mines" validate:"omitnil,min=0" want:"a number of mines, 0 or more"`
	Click      *Cell         `json:"click" validate:"-"`
	FirstClick *string       `json:"first_click" validate:"omitnil,oneof=opening safe" want:"\"opening\" or \"safe\""`
	NoGuess    bool          `json:"no_guess" validate:"-"`
	Difficulty *string       `json:"difficulty" validate:"omitnil,oneof=easy medium hard" want:"\"easy\", \"medium\" or \"hard\""`
	MinBBBV    *int          `json:"min_bbbv" validate:"omitnil,min=0" want:"the board's lowest 3BV, 0 or more"`
	MaxBBBV    *int          `json:"max_bbbv" validate:"omitnil,min=1" want:"the board's highest 3BV, 1 or more"`
	Seed       *TextOrDigits `json:"seed" validate:"-"`
}

// SearchedFor returns the field, if any, that asks for a board which needs no guess.
func (q *Deal) SearchedFor() string {
	switch {
	case q.Difficulty != nil:
		return "difficulty"
	case q.NoGuess:
		return "no_guess"
	default:
		return ""
	}
}

// CheckWithin reports what is wrong with a deal of at most maxSide a side.
func (q *Deal) CheckWithin(r *Rules, maxSide int) {
	condition := ""
	if field := q.SearchedFor(); field != "" && maxSide > solver.MaxSearchSide {
		condition = "with " + field + ", "
		maxSide = solver.MaxSearchSide
	}
	for _, field := range []struct {
		name  string
		value *int
	}{{"rows", q.Rows}, {"cols", q.Cols}, {"mines", q.Mines}} {
		switch {
		case q.Preset != nil && field.value != nil:
			r.Reportf(field.name, "the request has both preset and %s; give a preset, or rows, cols and mines",
				field.name)
		case q.Preset == nil && field.value == nil:
			r.Missing(field.name, "rows, cols and mines, or a preset")
		case field.name != "mines" && field.value != nil && (*field.value < 1 || *field.value > maxSide):
			r.Reportf(field.name, "found %d; %suse 1 to %d", *field.value, condition, maxSide)
		}
	}
	// A size that is itself wrong has been reported, and says nothing of the click.
	if size := q.level().Size; size.Check(maxSide) == nil {
		r.Cell("click", q.Click, size)
	}
	if q.MinBBBV != nil && q.MaxBBBV != nil && *q.MinBBBV > *q.MaxBBBV {
		r.Reportf("min_bbbv", "found %d, which is above max_bbbv; use at most %d", *q.MinBBBV, *q.MaxBBBV)
	}
	if q.Seed != nil && (*q.Seed == "" || len(*q.Seed) > maxSeedSize) {
		r.Reportf("seed", "the seed has %d bytes; use 1 to %d, or leave it out", len(*q.Seed), maxSeedSize)
	}
}

// CheckRoomForAnyClick reports mines that would not fit around some first click. The
// rest of the deal must be valid.
func (q *Deal) CheckRoomForAnyClick(r *Rules) {
	options := q.Options("")
	kept := 1
	if options.FirstClick == generate.Opening {
		kept = min(options.Size.Rows, 3) * min(options.Size.Cols, 3)
	}
	if room := options.Size.Cells() - kept; options.Mines > room {
		r.Reportf("mines", "%v wherever the first click falls", &generate.FitError{Mines: options.Mines, Room: room})
	}
}

// level returns the zero level if the request does not give a whole one.
func (q *Deal) level() (level generate.Level) {
	if q.Preset != nil {
		level, _ = generate.Preset(*q.Preset)
	} else if q.Rows != nil && q.Cols != nil && q.Mines != nil {
		level = generate.Level{Size: solver.Size{Rows: *q.Rows, Cols: *q.Cols}, Mines: *q.Mines}
	}
	return level
}

// Options returns the deal as the solver takes it, with drawnSeed if it has no seed.
func (q *Deal) Options(drawnSeed string) generate.Options {
	options := generate.Options{Level: q.level(), NoGuess: q.SearchedFor() != "", Seed: drawnSeed}
	if q.Difficulty != nil {
		options.Difficulty = solver.Difficulty(*q.Difficulty)
	}
	if q.Seed != nil {
		options.Seed = string(*q.Seed)
	}
	if q.MinBBBV != nil {
		options.MinBBBV = *q.MinBBBV
	}
	if q.MaxBBBV != nil {
		options.MaxBBBV = *q.MaxBBBV
	}
	if q.Click != nil {
		options.Click = new(q.Click.Point())
	}
	if q.FirstClick != nil && *q.FirstClick == "safe" {
		options.FirstClick = generate.Safe
	}
	return options
}
