package deduce

import (
	"math/bits"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/frame"
)

// kindOf and baseOf translate the letters of a view. A bad letter is Border.
var kindOf, baseOf = func() (kinds, bases [256]byte) {
	for i := range kinds {
		switch letter := solver.ViewLetters.Upper(byte(i)); {
		case letter == 0:
		case solver.IsHidden(letter):
			kinds[i], bases[i] = Unknown, hiddenBase
		case letter == 'X':
			kinds[i], bases[i] = Mine, hiddenBase
		case letter == 'B':
			kinds[i], bases[i] = Open, openBase
		default:
			kinds[i], bases[i] = Open, openBase+letter-'0'
		}
	}
	return kinds, bases
}()

// Load makes p the position that a view in [solver.ViewLetters] shows. It
// deduces nothing yet.
func (p *Position) Load(view solver.Grid[byte], mines int) error {
	size := view.Size()
	if err := size.Check(solver.MaxSearchSide); err != nil {
		return err
	}
	p.resize(frame.New(size.Rows, size.Cols))
	for i := 0; i+frame.WordCells <= len(p.needs); i += frame.WordCells {
		frame.Store(p.needs, i, hiddenBase*frame.Ones)
	}
	for r := range size.Rows {
		letters := view.Row(r)
		kinds := frame.Row(&p.Frame, p.Kinds, r)[:len(letters)]
		needs := frame.Row(&p.Frame, p.needs, r)[:len(letters)]
		for c, letter := range letters {
			kinds[c], needs[c] = kindOf[letter], baseOf[letter]
			if kindOf[letter] == Border {
				return solver.ViewLetters.Check(view)
			}
		}
	}
	p.Mines, p.MinesLeft, p.Unknowns = mines, mines, 0
	for i, end := p.First(), p.End(); i < end; i += frame.WordCells {
		p.surveyWord(i)
	}
	return nil
}

// surveyWord works out UnknownMask and the needs of eight cells from the kinds around
// them, and lists the numbers among them that still say something.
func (p *Position) surveyWord(i int) {
	var near, mines uint64
	for d, offset := range &p.Around {
		kinds := frame.Load(p.Kinds, i+offset)
		near |= kinds & frame.Ones << d
		mines += kinds >> 1 & frame.Ones
	}
	kinds, needs := frame.Load(p.Kinds, i), frame.Load(p.needs, i)-mines
	frame.Store(p.UnknownMask, i, near)
	frame.Store(p.needs, i, needs)
	p.Unknowns += bits.OnesCount64(kinds & frame.Ones)
	p.MinesLeft -= bits.OnesCount64(kinds >> 1 & frame.Ones)

	// Adding 127 to the low seven bits of a byte sets its top bit unless they are 0.
	const low = 0x7f * frame.Ones
	unfinished := near | (needs ^ openBase*frame.Ones)
	for open := kinds << 4 & (unfinished&low + low | unfinished) &^ low; open != 0; open &= open - 1 {
		j := i + bits.TrailingZeros64(open)/8
		p.numbers = append(p.numbers, int32(j))
		// A number that is wrong by itself is the best one to blame.
		if need := p.Need(j); uint(need) > uint(p.UnknownAround(j)) && p.Conflict == 0 {
			p.Conflict = j
		}
		if isDecisive(p.UnknownMask[j], p.needs[j]) != 0 {
			p.pending = append(p.pending, int32(j))
		}
	}
}
