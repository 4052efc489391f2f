// Package store keeps the games that the server holds, in SQLite or PostgreSQL.
//
//	games := store.Open("games.db", store.Options{})
//	defer games.Close()
//	handler := api.NewHandler(api.Config{Store: games})
//
// Any number of processes may share a store. It knows nothing of HTTP or of the
// rules: a game is an opaque state, and the list of moves that led to it.
package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
)

// InMemory is the location of a store that writes no file, and ends with its process.
const InMemory = ":memory:"

// The defaults of [Options].
const (
	DefaultTTL      = 30 * 24 * time.Hour
	DefaultMaxBytes = 1 << 30
)

// timeout ends every call. It is far above any commit, and below a client's patience.
const timeout = 5 * time.Second

var (
	// ErrNotFound means that there is no such game, or that it has expired.
	ErrNotFound = errors.New("no such game")
	// ErrFull means that there is no room for a new game, or for a change that makes one larger.
	ErrFull = errors.New("the store is full")
	// ErrUnavailable wraps any failure to reach, read or write the database. A change
	// that gets it may still have been made.
	ErrUnavailable = errors.New("the store is unavailable")

	errClosed = errors.New("it is closed")
)

func unavailable(cause error) error { return fmt.Errorf("%w: %w", ErrUnavailable, cause) }

// Options are the settings of a store. The zero value has the defaults.
type Options struct {
	// TTL is how long a game is kept after its start or its last move.
	TTL time.Duration
	// MaxBytes is how much the games may take before new ones are refused. At twice as much,
	// so are changes that make a game larger.
	MaxBytes int64
	// Logger is told the kind of store, when it is full, and why it cannot be opened or swept.
	// Nil logs nothing.
	Logger *slog.Logger
}

// Store is safe for concurrent use.
type Store struct {
	options Options
	dialect dialect
	queue   chan *queuedWrite
	turns   turns
	meter   meter
	recent  recentGames

	current  atomic.Pointer[database] // nil until it is opened, and after it has failed
	opening  singleflight.Group
	lifetime sync.Mutex // held while the database is opened or closed

	closed  context.Context
	close   context.CancelFunc
	workers sync.WaitGroup
}

// Open returns the store at location: a PostgreSQL address as a URL or as keywords,
// [InMemory], or the path of a SQLite file, which is made if need be. It does not wait for
// the database and cannot fail. While that cannot be opened, each call tries again and
// returns [ErrUnavailable].
func Open(location string, options Options) *Store { return open(dialectOf(location), options) }

func open(dialect dialect, options Options) *Store {
	options.TTL = cmp.Or(options.TTL, DefaultTTL)
	options.MaxBytes = cmp.Or(options.MaxBytes, DefaultMaxBytes)
	options.Logger = cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	options.Logger.Info("opening the store", "kind", dialect.kind)
	s := &Store{
		options: options,
		dialect: dialect,
		queue:   make(chan *queuedWrite),
		meter:   meter{measuring: make(chan struct{}, 1), measured: -1},
		recent:  newRecentGames(),
	}
	s.closed, s.close = context.WithCancel(context.Background())
	s.workers.Go(s.commitBatches)
	s.workers.Go(s.sweepNowAndThen)
	if !dialect.isInMemory { // which no other copy can change
		s.workers.Go(s.measureNowAndThen)
	}
	return s
}

// Close closes the database. That may take long if PostgreSQL hangs, but loses nothing to
// interrupt: every change that has returned is on disk already.
func (s *Store) Close() error {
	s.close()
	s.workers.Wait()
	s.lifetime.Lock()
	defer s.lifetime.Unlock()
	if db := s.current.Swap(nil); db != nil {
		return db.Close()
	}
	return nil
}
