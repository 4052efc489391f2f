package render

import (
	"image"
	"image/color"
	"math"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

var (
	white     = rgb(0xffffff)
	ink       = rgb(0x1b1f27)
	faintInk  = rgb(0x5b6472)
	flagRed   = rgb(0xd7191c)
	clueColor = rgb(0xffe066)

	// digitColours are the game's usual ones, for 1 to 8.
	digitColours = [9]color.RGBA{
		1: rgb(0x0000ff), 2: rgb(0x007b00), 3: rgb(0xe00000), 4: rgb(0x00007b),
		5: rgb(0x7b0000), 6: rgb(0x007b7b), 7: rgb(0x000000), 8: rgb(0x6b6b6b),
	}
	// heatStops get darker from first to last, so the map also reads without its hues.
	heatStops = []color.RGBA{rgb(0xfcf4b6), rgb(0xfdb45f), rgb(0xe8604f), rgb(0x9c2e7f), rgb(0x3b0f70)}
)

// looks has the background of each kind of tile, and its name in a picture's key.
var looks = [...]struct {
	background color.RGBA
	name       string
}{
	Hidden:      {rgb(0xa9b4c4), "hidden"},
	Open:        {rgb(0xedeff2), ""},
	Flag:        {rgb(0xa9b4c4), "flag"},
	HiddenMine:  {rgb(0xa9b4c4), "hidden mine"},
	OpenMine:    {rgb(0xf4574b), "opened mine"},
	Safe:        {rgb(0x8fd6f7), "safe"},
	CertainMine: {rgb(0x1b1f27), "mine"},
	Guess:       {rgb(0xfdb45f), "guess"},
	Heat:        {},
}

// heatShades leaves room in the palette for the edges of the text on each shade.
const heatShades = 32

// heatColour returns the colour at a share of the scale, from 0 to 1.
func heatColour(share float64) color.RGBA {
	along := math.Round(share*(heatShades-1)) / (heatShades - 1) * float64(len(heatStops)-1)
	stop := min(int(along), len(heatStops)-2)
	return mix(heatStops[stop], heatStops[stop+1], along-float64(stop))
}

func (s Scale) shareOf(value int16) float64 {
	return float64(int(value)-s.Lowest) / float64(max(s.Highest-s.Lowest, 1))
}

func mineShape(x, y float64) bool {
	radius := math.Hypot(x, y)
	isStraightSpike := radius < 0.76 && min(math.Abs(x), math.Abs(y)) < 0.08
	isSlantedSpike := radius < 0.66 && math.Abs(math.Abs(x)-math.Abs(y)) < 0.11
	isGlint := math.Hypot(x+0.17, y+0.17) < 0.11
	return (radius < 0.48 || isStraightSpike || isSlantedSpike) && !isGlint
}

func poleShape(x, y float64) bool {
	return x > 0.05 && x < 0.22 && math.Abs(y) < 0.66 || math.Abs(x-0.05) < 0.48 && y > 0.48 && y < 0.68
}

func pennantShape(x, y float64) bool { return x < 0.22 && math.Abs(y+0.28) < 0.5*(x+0.62) }

func plusShape(x, y float64) bool {
	return min(math.Abs(x), math.Abs(y)) < 0.13 && max(math.Abs(x), math.Abs(y)) < 0.52
}

const (
	// smallestDrawn is the side of the smallest tile with room for a digit or a shape.
	smallestDrawn = 9
	smallestFont  = 8
)

func (s Scene) drawTile(c *canvas, square image.Rectangle, tile Tile) {
	side := square.Dx()
	if side < smallestDrawn {
		c.fill(square, s.colourOf(tile))
		return
	}
	c.fill(square, s.backgroundOf(tile))
	fontSize := side * 3 / 4
	switch tile.Look {
	case Open:
		if tile.Value > 0 {
			c.writeIn(square, string(tile.Letter), fontSize, digitColours[tile.Value])
		}
	case Flag:
		c.paint(square, poleShape, ink)
		c.paint(square, pennantShape, flagRed)
	case HiddenMine, OpenMine:
		c.paint(square, mineShape, ink)
	case CertainMine:
		c.paint(square, mineShape, white)
	case Safe:
		c.paint(square, plusShape, ink)
	case Guess:
		c.writeIn(square, "?", fontSize, ink)
	case Heat:
		s.writeHeat(c, square, tile)
	}
}

func (s Scene) writeHeat(c *canvas, square image.Rectangle, tile Tile) {
	// A character is about 0.6 of the font's size wide, and % is wider.
	fontSize := min(square.Dx()*3/5, square.Dx()*4/3/s.labelWidth())
	if fontSize < smallestFont {
		return
	}
	colour := ink
	if s.Scale.shareOf(tile.Value) > 0.55 {
		colour = white
	}
	c.writeIn(square, string(s.appendLabel(nil, tile)), fontSize, colour)
}

func (s Scene) backgroundOf(tile Tile) color.RGBA {
	switch {
	case tile.Look == Heat:
		return heatColour(s.Scale.shareOf(tile.Value))
	case tile.IsClue:
		return clueColor
	default:
		return looks[tile.Look].background
	}
}

// colourOf returns the one colour of a tile that is too small to draw in.
func (s Scene) colourOf(tile Tile) color.RGBA {
	switch {
	case tile.Look == Open && tile.Value > 0:
		return mix(s.backgroundOf(tile), digitColours[tile.Value], 0.6)
	case tile.Look == Flag:
		return flagRed
	case tile.Look == HiddenMine:
		return ink
	default:
		return s.backgroundOf(tile)
	}
}
