package render

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// canvas is a paletted image, which image/png writes small and fast. Its palette grows as
// colours are used.
type canvas struct {
	*image.Paletted
	indexes map[color.RGBA]uint8
}

func newCanvas(size image.Point, background color.RGBA) *canvas {
	c := &canvas{image.NewPaletted(image.Rectangle{Max: size}, nil), map[color.RGBA]uint8{}}
	c.index(background) // every pixel starts as index 0
	return c
}

// index returns a colour's place in the palette or, once that is full, the nearest colour's.
func (c *canvas) index(colour color.RGBA) uint8 {
	if i, ok := c.indexes[colour]; ok {
		return i
	}
	if len(c.Palette) < 256 {
		c.Palette = append(c.Palette, colour)
	}
	c.indexes[colour] = uint8(c.Palette.Index(colour))
	return c.indexes[colour]
}

func (c *canvas) row(area image.Rectangle, y int) []uint8 {
	return c.Pix[c.PixOffset(area.Min.X, y):][:area.Dx()]
}

func (c *canvas) fill(area image.Rectangle, colour color.RGBA) {
	index := c.index(colour)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.row(area, y)
		for x := range row {
			row[x] = index
		}
	}
}

// repeat copies what has been drawn in one area to another of the same size.
func (c *canvas) repeat(from, to image.Rectangle) {
	for y := range from.Dy() {
		copy(c.row(to, to.Min.Y+y), c.row(from, from.Min.Y+y))
	}
}

// edgeShades is how many shades smooth an edge. Each takes a place in the palette.
const edgeShades = 4

// blend paints a pixel that is partly covered, where 1 is wholly.
func (c *canvas) blend(at image.Point, colour color.RGBA, cover float64) {
	shade := int(cover*edgeShades + 0.5)
	if shade == 0 || !at.In(c.Rect) {
		return
	}
	below := c.Palette[c.ColorIndexAt(at.X, at.Y)].(color.RGBA)
	c.SetColorIndex(at.X, at.Y, c.index(mix(below, colour, float64(shade)/edgeShades)))
}

func mix(from, to color.RGBA, share float64) color.RGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a)) + 0.5) }
	return color.RGBA{between(from.R, to.R), between(from.G, to.G), between(from.B, to.B), 0xff}
}

// shape reports whether it covers a point. Both coordinates run from -1 to 1 across a tile.
type shape func(x, y float64) bool

// paint draws a shape into a square, from four samples in each pixel.
func (c *canvas) paint(square image.Rectangle, covers shape, colour color.RGBA) {
	side := square.Dx()
	scaled := func(pixel int, offset float64) float64 { return 2*(float64(pixel)+offset)/float64(side) - 1 }
	for y := range side {
		for x := range side {
			cover := 0.0
			for _, sample := range [4][2]float64{{0.375, 0.125}, {0.875, 0.375}, {0.125, 0.625}, {0.625, 0.875}} {
				if covers(scaled(x, sample[0]), scaled(y, sample[1])) {
					cover += 0.25
				}
			}
			c.blend(square.Min.Add(image.Pt(x, y)), colour, cover)
		}
	}
}

// write draws a line of text from left, with the middle of its digits at left.Y.
func (c *canvas) write(text string, size int, left image.Point, colour color.RGBA) {
	const digitHeight = 0.73 // of the font's size
	pen := left.Add(image.Pt(0, int(digitHeight*float64(size)/2+0.5)))
	for _, char := range text {
		g := glyphOf(char, size)
		for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
			for x := g.Rect.Min.X; x < g.Rect.Max.X; x++ {
				c.blend(pen.Add(image.Pt(x, y)), colour, float64(g.AlphaAt(x, y).A)/0xff)
			}
		}
		pen.X += g.advance
	}
}

// writeIn draws text in the middle of an area.
func (c *canvas) writeIn(area image.Rectangle, text string, size int, colour color.RGBA) {
	left := image.Pt(area.Min.X+(area.Dx()-widthOf(text, size)+1)/2, area.Min.Y+area.Dy()/2)
	c.write(text, size, left, colour)
}

func widthOf(text string, size int) (width int) {
	for _, char := range text {
		width += glyphOf(char, size).advance
	}
	return width
}

// glyph is a character's mask, placed relative to the pen.
type glyph struct {
	*image.Alpha
	advance int
}

type glyphKey struct {
	char rune
	size int
}

// glyphs keeps every glyph that has been drawn. Pictures have no text of a user's, so those are few.
var glyphs sync.Map

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF) // the font is built in, and valid
	return parsed
})

func glyphOf(char rune, size int) glyph {
	key := glyphKey{char, size}
	if known, ok := glyphs.Load(key); ok {
		return known.(glyph)
	}
	// At 72 dots an inch a point is a pixel. NewFace has no way to fail.
	options := opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull}
	face, _ := opentype.NewFace(typeface(), &options)
	bounds, mask, origin, advance, _ := face.Glyph(fixed.Point26_6{}, char)
	g := glyph{image.NewAlpha(bounds), advance.Round()}
	draw.Draw(g.Alpha, bounds, mask, origin, draw.Src)
	glyphs.Store(key, g)
	return g
}
