package endpoint

import (
	"strings"

	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/solver"
)

// Format is the query parameter that chooses how a board is shown.
type Format string

// The formats. With JSON, a reply is the Body that its route gives.
const (
	JSON    Format = "json"
	Text    Format = "text"
	Picture Format = "png"
)

// WithFormats lets a route's reply be asked for as text or as a picture.
func WithFormats(answer Func) Func {
	return func(x *Exchange) (reply Reply, err error) {
		x.Format, err = x.askedFormat()
		if err != nil {
			return Reply{}, err
		}
		reply, err = answer(x)
		if err != nil || x.Format == JSON || reply.Show == nil {
			return reply, err
		}
		scene := reply.Show()
		if !reply.IsPaidFor {
			if err := x.Charge(x.FormatCost(scene.Size)); err != nil {
				return Reply{}, err
			}
		}
		if x.Format == Text {
			reply.Body = render.TextOf(scene)
		} else {
			reply.Body = render.Picture(scene)
		}
		return reply, nil
	}
}

func (x *Exchange) askedFormat() (Format, error) {
	if x.request.URL.RawQuery == "" {
		return JSON, nil
	}
	asked, isAsked := x.request.URL.Query()["format"]
	if !isAsked {
		return JSON, nil
	}
	value := strings.Join(asked, ",")
	switch format := Format(strings.ToLower(value)); format {
	case JSON, Text, Picture:
		return format, nil
	default:
		return "", wire.Faultf("", "the query parameter format is %s; use json, text or png", text.Quote([]byte(value)))
	}
}

// FormatCost returns what it takes to show a board of some size in the asked format.
func (x *Exchange) FormatCost(size solver.Size) gate.Cost {
	switch {
	case x.Format == Text:
		return gate.TextCell.Times((size.Rows + 1) * (size.Cols + 1))
	case x.Format == Picture && size.Cells() > 0:
		return gate.Sum(gate.PictureEncoder, gate.Pixel.Times(render.Pixels(size)))
	default:
		return gate.Cost{}
	}
}
