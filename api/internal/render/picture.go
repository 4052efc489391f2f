package render

import (
	"bytes"
	"image"
	"image/png"
	"strconv"
	"sync"

	"github.com/minesweeper/minesweeper/solver"
)

// PictureType is the content type of a picture.
const PictureType = "image/png"

// The layout of a picture, in pixels.
const (
	// longestBoard keeps a picture under 4096 a side, and leaves 12 for a cell at 256 a side.
	longestBoard = 3072
	leftMargin   = 36
	topMargin    = 24
	rightMargin  = 12
	labelSize    = 12
	// The key below the board has a line for the tiles and one for the scale.
	keyLine    = 28
	keyTile    = 18
	leastWidth = 440 // for the longest key
)

// layout places the parts of a board's picture.
type layout struct {
	size  solver.Size
	pitch int // from one cell to the next
}

func layoutOf(size solver.Size) layout {
	side := max(size.Rows, size.Cols)
	pitch := min(30, longestBoard/side)
	if side <= 12 {
		pitch = 40
	}
	return layout{size, pitch}
}

// square returns the pixels of a cell. A line of the background parts the cells that have room for one.
func (l layout) square(row, col int) image.Rectangle {
	side := l.pitch
	if side > smallestDrawn {
		side--
	}
	corner := image.Pt(leftMargin+col*l.pitch, topMargin+row*l.pitch)
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

func (l layout) keyTop() int { return topMargin + l.size.Rows*l.pitch + 6 }

func (l layout) extent(keyLines int) image.Point {
	return image.Pt(max(leftMargin+l.size.Cols*l.pitch+rightMargin, leastWidth), l.keyTop()+keyLines*keyLine+4)
}

// Pixels bounds the area of a board's picture.
func Pixels(size solver.Size) int {
	extent := layoutOf(size).extent(2)
	return extent.X * extent.Y
}

// Picture returns a scene as a PNG.
func Picture(s Scene) Body {
	var content bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &encoderBuffers}
	if err := encoder.Encode(&content, s.draw()); err != nil {
		return failed(err)
	}
	return Bytes(PictureType, content.Bytes())
}

func (s Scene) draw() *image.Paletted {
	l := layoutOf(s.Size)
	c := newCanvas(l.extent(2), white)
	// Each kind of tile is drawn once, and then copied.
	drawn := map[Tile]image.Rectangle{}
	for row := range s.Size.Rows {
		for col := range s.Size.Cols {
			tile, square := s.TileAt(row, col), l.square(row, col)
			if first, ok := drawn[tile]; ok {
				c.repeat(first, square)
				continue
			}
			s.drawTile(c, square, tile)
			drawn[tile] = square
		}
	}
	l.drawNumbers(c)
	keyLines := s.drawKey(c, l, drawn)
	return c.SubImage(image.Rectangle{Max: l.extent(keyLines)}).(*image.Paletted)
}

// drawNumbers numbers every row and column, or every 5th, 10th or 20th where that does not fit.
func (l layout) drawNumbers(c *canvas) {
	const room = 28 // for three digits and a gap
	every := 1
	for _, wider := range []int{5, 10, 20} {
		if every*l.pitch < room {
			every = wider
		}
	}
	for col := 0; col < l.size.Cols; col += every {
		c.writeIn(l.square(0, col).Sub(image.Pt(0, (topMargin+l.pitch)/2)), strconv.Itoa(col), labelSize, faintInk)
	}
	for row := 0; row < l.size.Rows; row += every {
		number, square := strconv.Itoa(row), l.square(row, 0)
		left := image.Pt(leftMargin-6-widthOf(number, labelSize), square.Min.Y+square.Dy()/2)
		c.write(number, labelSize, left, faintInk)
	}
}

// drawKey names the kinds of tile that were drawn, and returns how many lines that takes.
func (s Scene) drawKey(c *canvas, l layout, drawn map[Tile]image.Rectangle) (lines int) {
	var isDrawn [len(looks)]bool
	hasClues := false
	for tile := range drawn {
		isDrawn[tile.Look] = true
		hasClues = hasClues || tile.IsClue
	}
	pen := image.Pt(rightMargin, l.keyTop()+keyLine/2)
	explain := func(tile Tile, name string) {
		square := image.Rect(0, 0, keyTile, keyTile).Add(pen).Sub(image.Pt(0, keyTile/2))
		if l.pitch < smallestDrawn {
			c.fill(square, s.colourOf(tile))
		} else {
			s.drawTile(c, square, tile)
		}
		c.write(name, labelSize, pen.Add(image.Pt(keyTile+4, 0)), faintInk)
		pen.X += keyTile + widthOf(name, labelSize) + 14
		lines = 1
	}
	for look, isUsed := range isDrawn {
		if isUsed && looks[look].name != "" {
			explain(Tile{Look: Look(look)}, looks[look].name)
		}
	}
	if hasClues {
		explain(Tile{Look: Open, IsClue: true}, "clue")
	}
	if !isDrawn[Heat] {
		return lines
	}
	s.drawScale(c, image.Pt(rightMargin, l.keyTop()+lines*keyLine+keyLine/2))
	return lines + 1
}

func (s Scene) drawScale(c *canvas, pen image.Point) {
	const shadeWidth = 4
	lowest := s.Scale.Name + "   " + strconv.Itoa(s.Scale.Lowest) + s.Scale.Unit
	c.write(lowest, labelSize, pen, faintInk)
	pen.X += widthOf(lowest, labelSize) + 6
	for shade := range heatShades {
		band := image.Rect(0, -keyTile/2, shadeWidth, keyTile/2).Add(pen)
		c.fill(band, heatColour(float64(shade)/(heatShades-1)))
		pen.X += shadeWidth
	}
	c.write(strconv.Itoa(s.Scale.Highest)+s.Scale.Unit, labelSize, pen.Add(image.Pt(6, 0)), faintInk)
}

// encoderPool keeps the PNG encoder's compressor, which is about a megabyte.
type encoderPool struct{ pool sync.Pool }

var encoderBuffers encoderPool

func (p *encoderPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *encoderPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }
