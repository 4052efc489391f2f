package api

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

const maxSeedSize = 128

type generateRequest struct {
	Preset     *string      `json:"preset" validate:"omitnil,oneof=beginner intermediate expert" want:"\"beginner\", \"intermediate\" or \"expert\""`
	Rows       *int         `json:"rows" validate:"omitnil,min=1,max=1000" want:"a number of rows from 1 to 1000"`
	Cols       *int         `json:"cols" validate:"omitnil,min=1,max=1000" want:"a number of columns from 1 to 1000"`
	Mines      *int         `json:"mines" validate:"omitnil,min=0" want:"a number of mines, 0 or more"`
	Click      *decode.Cell `json:"click" validate:"-"`
	FirstClick *string      `json:"first_click" validate:"omitnil,oneof=opening safe" want:"\"opening\" or \"safe\""`
	NoGuess    bool         `json:"no_guess" validate:"-"`
	Seed       *string      `json:"seed" validate:"-"`
}

var generateSchema = decode.NewSchema(nil, 0, []decode.Field[generateRequest]{
	{Name: "preset", Read: func(r *decode.Reader, q *generateRequest) { q.Preset = r.Text() }},
	{Name: "rows", Read: func(r *decode.Reader, q *generateRequest) { q.Rows = r.Int() }},
	{Name: "cols", Read: func(r *decode.Reader, q *generateRequest) { q.Cols = r.Int() }},
	{Name: "mines", Read: func(r *decode.Reader, q *generateRequest) { q.Mines = r.Int() }},
	{Name: "click", Read: func(r *decode.Reader, q *generateRequest) { q.Click = r.Cell() }},
	{Name: "first_click", Read: func(r *decode.Reader, q *generateRequest) { q.FirstClick = r.Text() }},
	{Name: "no_guess", Read: func(r *decode.Reader, q *generateRequest) { q.NoGuess = r.Bool() }},
	{Name: "seed", Read: func(r *decode.Reader, q *generateRequest) { q.Seed = r.TextOrDigits() }},
})

func (q *generateRequest) checkRules(r *rules) {
	for _, field := range []struct {
		name  string
		value *int
	}{{"rows", q.Rows}, {"cols", q.Cols}, {"mines", q.Mines}} {
		switch {
		case q.Preset != nil && field.value != nil:
			r.reportf(field.name, "the request has both preset and %s; give a preset, or rows, cols and mines", field.name)
		case q.Preset == nil && field.value == nil:
			r.reportMissing(field.name, "rows, cols and mines, or a preset")
		case q.NoGuess && field.name != "mines" && field.value != nil && *field.value > solver.MaxSearchSide:
			r.reportf(field.name, "found %d; with no_guess, use 1 to %d", *field.value, solver.MaxSearchSide)
		}
	}
	if q.NoGuess && q.Click == nil {
		r.reportMissing("click", "the first click as [row, col], which no_guess needs")
	}
	// A size that is itself wrong has been reported, and says nothing of the click.
	if size := q.level().Size; size.Check(solver.MaxSide) == nil {
		r.checkClick(q.Click, size)
	}
	if q.Seed != nil && (*q.Seed == "" || len(*q.Seed) > maxSeedSize) {
		r.reportf("seed", "the seed has %d bytes; use 1 to %d, or leave it out", len(*q.Seed), maxSeedSize)
	}
}

// level returns the zero level if the request does not give a whole one.
func (q *generateRequest) level() (level generate.Level) {
	if q.Preset != nil {
		level, _ = generate.Preset(*q.Preset)
	} else if q.Rows != nil && q.Cols != nil && q.Mines != nil {
		level = generate.Level{Size: solver.Size{Rows: *q.Rows, Cols: *q.Cols}, Mines: *q.Mines}
	}
	return level
}

func (q *generateRequest) options() generate.Options {
	options := generate.Options{Level: q.level(), NoGuess: q.NoGuess, Seed: fmt.Sprintf("%016x", rand.Uint64())}
	if q.Seed != nil {
		options.Seed = *q.Seed
	}
	if q.Click != nil {
		options.Click = new(q.Click.Point())
	}
	if q.FirstClick != nil && *q.FirstClick == "safe" {
		options.FirstClick = generate.Safe
	}
	return options
}

func generateBoard(ctx context.Context, x *exchange) (reply, error) {
	if !x.isJSON {
		return reply{}, problemf(codeMalformedBody, `/generate takes only a JSON object, such as {"preset": "expert"}%s`, likelySlip(x.body))
	}
	request, err := parse(x.body, generateSchema)
	if err != nil {
		return reply{}, err
	}
	options := request.options()
	board, err := deal(ctx, x, options)
	if err != nil {
		return reply{}, err
	}
	var moves []solver.Move
	if options.Click != nil {
		moves = clickMove(*options.Click)
	}
	game, opened, err := play(board, nil, moves)
	if err != nil {
		return reply{}, err
	}
	out, err := renderGame(x, game, opened)
	if err != nil {
		return reply{}, err
	}
	out, err = jsontext.AppendQuote(append(out, `,"seed":`...), options.Seed)
	return endJSON(out), err
}

func deal(ctx context.Context, x *exchange, options generate.Options) (solver.Grid[byte], error) {
	cellSize := dealtCellSize
	if options.NoGuess {
		cellSize = searchedCellSize
	}
	board, err := search(ctx, x, cellSize*options.Size.Cells(), func(ctx context.Context) (solver.Grid[byte], error) {
		return generate.Board(ctx, options)
	})
	if misfit, ok := errors.AsType[*generate.FitError](err); ok {
		return board, invalidRequest(decode.Fault{Pointer: "/mines", Detail: misfit.Error()})
	}
	return board, err
}
