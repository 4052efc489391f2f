package store

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
)

// Moves are stored as a run of records. A move is three bytes: its action, row and column.
// A time is timeTag and a uvarint of milliseconds, and holds for the moves after it. Version 1
// wrote no times.
const (
	moveSize = 3
	timeTag  = 0x80
	// A game's row keeps up to recentSize bytes of records, which then get a row of their
	// own. So most moves write one row, and none costs more as the game gets longer.
	recentSize = 64 * moveSize
)

// NoTime is the time of a move that was stored without one.
const NoTime = -1

// TimedMove is a move with the Milliseconds of its [Change], or [NoTime].
type TimedMove struct {
	solver.Move
	Milliseconds int64
}

func unpack(records []byte) iter.Seq[TimedMove] {
	return func(yield func(TimedMove) bool) {
		milliseconds := int64(NoTime)
		for len(records) >= moveSize {
			if records[0] == timeTag {
				value, length := binary.Uvarint(records[1:])
				milliseconds = int64(value)
				records = records[1+max(length, 0):]
				continue
			}
			cell := solver.Point{Row: int(records[1]), Col: int(records[2])}
			if !yield(TimedMove{solver.Move{Action: solver.Action(records[0]), Cell: cell}, milliseconds}) {
				return
			}
			records = records[moveSize:]
		}
	}
}

// olderMoves returns how many of a game's moves are not in its own row.
func (g *Game) olderMoves() int {
	older := g.Version
	for range unpack(g.recentMoves) {
		older--
	}
	return older
}

// spill is records that get a row of their own. It is zero if there are none.
type spill struct {
	firstMove int
	records   []byte
}

func (g *Game) addMoves(moves []solver.Move, milliseconds int64) spill {
	if len(moves) == 0 {
		return spill{}
	}
	firstMove := g.olderMoves()
	records := append(slices.Clone(g.recentMoves), timeTag)
	records = binary.AppendUvarint(records, uint64(max(milliseconds, 0)))
	for _, move := range moves {
		records = append(records, byte(move.Action), byte(move.Cell.Row), byte(move.Cell.Col))
	}
	g.Version += len(moves)
	if len(records) <= recentSize {
		g.recentMoves = records
		return spill{}
	}
	g.recentMoves = nil
	g.size += rowSize + len(records)
	return spill{firstMove, records}
}

// addTo makes the row a part of the write of its game.
func (s spill) addTo(w write) write {
	if s.records != nil {
		w.then = fmt.Sprintf(`INSERT INTO minesweeper_moves (game, first_move, moves) SELECT $1, $%d, $%d WHERE TRUE`,
			len(w.args)+1, len(w.args)+2)
		w.args = append(w.args, s.firstMove, s.records)
	}
	return w
}

// Moves returns all the moves of a game, as it was when the store returned it.
func (s *Store) Moves(ctx context.Context, _ string, g Game) ([]solver.Move, error) {
	timed, err := s.TimedMoves(ctx, g)
	if err != nil {
		return nil, err
	}
	moves := make([]solver.Move, len(timed))
	for i, move := range timed {
		moves[i] = move.Move
	}
	return moves, nil
}

// TimedMoves is [Store.Moves] with their times.
func (s *Store) TimedMoves(ctx context.Context, g Game) ([]TimedMove, error) {
	const query = `SELECT moves FROM minesweeper_moves WHERE game = $1 AND first_move < $2 ORDER BY first_move`
	var records []byte
	if older := g.olderMoves(); older > 0 {
		err := s.use(ctx, func(ctx context.Context, db *database) error {
			records = nil
			return db.eachRow(ctx, query, []any{g.id, older}, func(rows *sql.Rows) error {
				var part sql.RawBytes
				err := rows.Scan(&part)
				records = append(records, part...)
				return err
			})
		})
		if err != nil {
			return nil, err
		}
	}
	moves := slices.AppendSeq(make([]TimedMove, 0, g.Version), unpack(append(records, g.recentMoves...)))
	if len(moves) != g.Version {
		return nil, ErrNotFound // it was deleted meanwhile
	}
	return moves, nil
}

func (db *database) eachRow(ctx context.Context, query string, args []any, scan func(*sql.Rows) error) error {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	for err == nil && rows.Next() {
		err = scan(rows)
	}
	return errors.Join(err, rows.Err(), rows.Close())
}
