package held

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"sync"
	"time"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/problem"
	"github.com/minesweeper/minesweeper/api/internal/request"
	"github.com/minesweeper/minesweeper/api/internal/validate"
	"github.com/minesweeper/minesweeper/api/store"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

const (
	inMemoryBytes = 64 << 20
	// A deal is wasted only if another request flags its cell meanwhile.
	mostDeals = 3
)

// Games is safe for concurrent use. Its errors are problems where a client is to
// be told of them.
type Games struct{ store func() *store.Store }

// NewGames returns the games of a store. For nil it keeps them in memory, in a store
// that it opens when the first is asked for.
func NewGames(s *store.Store) *Games {
	return &Games{sync.OnceValue(func() *store.Store {
		if s == nil {
			return store.Open(store.InMemory, store.Options{MaxBytes: inMemoryBytes})
		}
		return s
	})}
}

// Start begins a game, and plays the click of options if there is one.
func (gs *Games) Start(x *endpoint.Exchange, options generate.Options) (*View, error) {
	g, err := newGame(options)
	if err != nil {
		return nil, err
	}
	var first store.Change
	if options.Click != nil {
		dealt, err := dealFor(x, options)
		if err != nil {
			return nil, err
		}
		if first.Moves, err = g.play([]solver.Move{{Action: solver.Open, Cell: dealt.click}}, 0, dealt, time.Now()); err != nil {
			return nil, err
		}
	}
	if first.State, err = g.encode(); err != nil {
		return nil, err
	}
	id := rand.Text()
	stored, err := call(x, id, func(ctx context.Context) (store.Game, error) { return gs.store().Create(ctx, id, first) })
	if err != nil {
		return nil, err
	}
	return gs.view(x, id, g, stored, g.started)
}

// Load returns a game.
func (gs *Games) Load(x *endpoint.Exchange, id string) (*View, error) {
	stored, err := call(x, id, func(ctx context.Context) (store.Game, error) { return gs.store().Load(ctx, id) })
	if err != nil {
		return nil, err
	}
	g, err := decodeGame(stored.State)
	if err != nil {
		return nil, err
	}
	return gs.view(x, id, g, stored, time.Now())
}

// Delete removes a game.
func (gs *Games) Delete(x *endpoint.Exchange, id string) error {
	_, err := call(x, id, func(ctx context.Context) (struct{}, error) { return struct{}{}, gs.store().Delete(ctx, id) })
	return err
}

// Play makes all of the moves or none, if the game has the given version or that is nil.
// Moves that need the deal leave the store, have the board dealt, and come again.
func (gs *Games) Play(x *endpoint.Exchange, id string, moves *request.Play, version *int) (*View, error) {
	t := turn{moves: moves, version: version}
	for range mostDeals + 1 {
		stored, err := call(x, id, func(ctx context.Context) (store.Game, error) { return gs.store().Update(ctx, id, t.take) })
		if err == nil {
			return gs.view(x, id, t.game, stored, t.at)
		}
		missing, isMissing := errors.AsType[*needsDeal](err)
		if !isMissing {
			return nil, err
		}
		if t.dealt, err = dealFor(x, missing.options); err != nil {
			return nil, err
		}
	}
	return nil, gate.ErrOverloaded
}

func dealFor(x *endpoint.Exchange, options generate.Options) (*deal, error) {
	board, err := request.DealBoard(x, options)
	return &deal{*options.Click, board}, err
}

// turn is one request's moves and, once they are taken, the game that they leave.
type turn struct {
	moves   *request.Play
	version *int
	dealt   *deal

	game *game
	at   time.Time
}

func (t *turn) take(stored store.Game) (next store.Change, err error) {
	if t.game, err = decodeGame(stored.State); err != nil {
		return next, err
	}
	var rules validate.Rules
	if t.moves.CheckCells(&rules, t.game.Size()); len(rules.Faults()) > 0 {
		return next, problem.Invalid(rules.Faults()...)
	}
	if t.version != nil && *t.version != stored.Version {
		return next, problem.New(problem.StaleVersion, "the game is at version %d, not %d; get it again to see which moves it has", stored.Version, *t.version)
	}
	t.at = time.Now()
	next.Moves, err = t.game.play(t.moves.List(), stored.Version, t.dealt, t.at)
	if errors.Is(err, errTooManyMoves) {
		return next, problem.Invalid(decode.Fault{Pointer: t.moves.Pointer(),
			Detail: fmt.Sprintf("a game takes at most %d moves, and this one has had %d", decode.MaxMoves, stored.Version)})
	}
	if err == nil {
		next.State, err = t.game.encode()
	}
	return next, err
}

// isID keeps from the database what it could not take as text.
var isID = regexp.MustCompile(`^[\w-]{1,64}$`).MatchString

// call makes a call to the store under the gate, and words its errors.
func call[T any](x *endpoint.Exchange, id string, run func(context.Context) (T, error)) (result T, err error) {
	x.Header().Set("Cache-Control", "no-store")
	if err = store.ErrNotFound; isID(id) {
		result, err = endpoint.Await(x, run)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return result, problem.New(problem.GameNotFound, "there is no game with this id; it may have expired or been deleted")
	case errors.Is(err, store.ErrFull):
		return result, problem.New(problem.StoreFull, "there is no room for a new game until others expire or are deleted; those in play go on")
	case errors.Is(err, store.ErrUnavailable):
		p := problem.New(problem.StoreUnavailable, "held games are out of service for now; try again in a second, and send a move with its version so that it cannot count twice")
		p.Cause = err
		return result, p
	default:
		return result, err
	}
}
