package store

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/solver"
)

// makeVersion1 writes a store as version 1 did, with one game of three moves.
func makeVersion1(t *testing.T, location string) {
	db := direct(t, location)
	mustExec(t, db, "CREATE TABLE minesweeper_store (version INTEGER NOT NULL, bytes BIGINT NOT NULL)")
	// A dump that was restored over a touched database left two rows.
	mustExec(t, db, "INSERT INTO minesweeper_store VALUES (1, 0), (1, 400)")
	for _, statement := range migrations[0] {
		mustExec(t, db, statement)
	}
	_, gameErr := db.Exec("INSERT INTO minesweeper_games VALUES ('a', 3, $1, $1, 400, $2, $3)",
		time.Now().Add(time.Hour).UnixMilli(), []byte{2, 2, 0}, []byte("3"))
	_, movesErr := db.Exec("INSERT INTO minesweeper_moves VALUES ('a', 0, $1)", []byte{0, 0, 0, 1, 1, 0})
	if err := errors.Join(gameErr, movesErr); err != nil {
		t.Fatal(err)
	}
}

func TestCopiesMigrateTogether(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		makeVersion1(t, location)
		const copies = 4
		var all sync.WaitGroup
		for range copies {
			all.Go(func() {
				if _, err := openForTest(t, dialectOf(location), Options{}).Update(t.Context(), "a", countUp); err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
		s := openForTest(t, dialectOf(location), Options{})
		g, _ := s.Load(t.Context(), "a")
		moves, err := s.TimedMoves(t.Context(), g)
		if err != nil || len(moves) != 3+copies {
			t.Fatalf("got %v, %v", moves, err)
		}
		for i, move := range moves {
			if move.Move != moveNumber(i) || (move.Milliseconds == NoTime) != (i < 3) {
				t.Errorf("move %d is %+v", i, move)
			}
		}
		if _, err := direct(t, location).Exec("INSERT INTO minesweeper_store (version, bytes) VALUES (2, 0)"); err == nil {
			t.Error("the head took a second row")
		}
	})
}

func TestPlayHoldsNoLock(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s, other := openForTest(t, dialectOf(location), Options{}), openForTest(t, dialectOf(location), Options{})
		mustCreate(t, s, "a")
		mustCreate(t, s, "b")
		var meanwhile sync.Once
		g, err := s.Update(t.Context(), "a", func(g Game) (Change, error) {
			meanwhile.Do(func() {
				_, sameErr := other.Update(t.Context(), "a", countUp)
				_, otherErr := s.Update(t.Context(), "b", countUp)
				if err := errors.Join(sameErr, otherErr); err != nil {
					t.Error(err)
				}
			})
			return countUp(g)
		})
		if err != nil || string(g.State) != "2" {
			t.Errorf("got %+v, %v", g, err)
		}
	})
}

func TestSlowMoveIsNotStarvedByAnotherCopy(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		slow, quick := openForTest(t, dialectOf(location), Options{}), openForTest(t, dialectOf(location), Options{})
		mustCreate(t, slow, "a")
		var isOver atomic.Bool
		var players sync.WaitGroup
		for range 4 {
			players.Go(func() {
				for !isOver.Load() {
					if _, err := quick.Update(t.Context(), "a", countUp); err != nil {
						t.Error(err)
					}
				}
			})
		}
		_, err := slow.Update(t.Context(), "a", func(g Game) (Change, error) {
			time.Sleep(100 * time.Millisecond)
			return countUp(g)
		})
		isOver.Store(true)
		players.Wait()
		if g, _ := slow.Load(t.Context(), "a"); err != nil || string(g.State) != fmt.Sprint(g.Version) {
			t.Errorf("got %v, and the game %+v", err, g)
		}
	})
}

func TestFailedWriteSparesItsBatch(t *testing.T) {
	s := openForTest(t, dialectOf(newSQLite(t)), Options{})
	mustCreate(t, s, "taken")
	var batch []*queuedWrite
	for _, g := range []Game{{id: "a", State: []byte("0")}, {id: "taken", State: []byte("0")}, {id: "no state"}, {id: "b", State: []byte("0")}} {
		w := write{first: insertGame, args: append(g.columns(), "")}
		batch = append(batch, &queuedWrite{write: w, ctx: t.Context(), ended: make(chan struct{})})
	}
	s.commit(batch)
	var outcomes []bool
	for _, queued := range batch {
		outcomes = append(outcomes, queued.isDone && queued.err == nil)
	}
	if !slices.Equal(outcomes, []bool{true, false, false, true}) {
		t.Errorf("got %v", outcomes)
	}
}

func TestBackupOfAStoreInUseRestores(t *testing.T) {
	location, copied := newSQLite(t), filepath.Join(t.TempDir(), "copy.db")
	s := openForTest(t, dialectOf(location), Options{})
	mustCreate(t, s, "a")
	var isOver atomic.Bool
	var player sync.WaitGroup
	player.Go(func() {
		for moves := 0; !isOver.Load() || moves < 100; moves++ {
			_, _ = s.Update(t.Context(), "a", countUp)
		}
	})
	err := Backup(t.Context(), location, copied)
	isOver.Store(true)
	player.Wait()
	if err != nil {
		t.Fatal(err)
	}
	wantPrivate(t, copied)
	content, _ := os.ReadFile(copied)
	if err := Backup(t.Context(), location, copied); !errors.Is(err, os.ErrExist) {
		t.Errorf("a second backup to the file gave %v", err)
	}
	if err := Backup(t.Context(), location+".typo", copied+".2"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a store that is not there gave %v", err)
	}

	// This is the restore of docs/deploy.md.
	_ = s.Close()
	_, _ = os.Remove(location+"-wal"), os.Remove(location+"-shm")
	if err := os.WriteFile(location, content, 0o600); err != nil {
		t.Fatal(err)
	}
	restored := openForTest(t, dialectOf(location), Options{})
	g, err := restored.Update(t.Context(), "a", countUp)
	if moves, _ := restored.Moves(t.Context(), "a", g); err != nil || string(g.State) != fmt.Sprint(len(moves)) {
		t.Errorf("got %+v with %d moves, %v", g, len(moves), err)
	}
}

func TestAddressesNeverBecomeFiles(t *testing.T) {
	for want, locations := range map[string][]string{
		"postgresql": {"host=db dbname=games", "dbname = games", "postgres://db/games\n", " PostgreSQL://db"},
		"none": {"postgres:/me:secret@db/games", "postgres//db/games", "postgress://db", `"postgres://db"`, "me:secret@db/games",
			"localhost:5432/games", "jdbc:postgresql:games", "Host=db;Password=secret"},
		"sqlite": {"games.db", "postgres.db", "/data/postgres/games.db", `C:\Users\me@home\games.db`, "backups/2026-12-25T10:00.db", "a=b.db"},
	} {
		for _, location := range locations {
			if got := dialectOf(location).kind; got != want {
				t.Errorf("%q is %s, want %s", location, got, want)
			}
		}
	}
	var log bytes.Buffer
	_ = Open(InMemory, Options{Logger: slog.New(slog.NewTextHandler(&log, nil))}).Close()
	if !strings.Contains(log.String(), "kind=memory") {
		t.Errorf("the log is %s", &log)
	}
	_, err := parsePostgres("postgres://me:secret@db/games?sslmode=verify-full&sslrootcert=" + filepath.Join(t.TempDir(), "ca.pem"))
	if got := fmt.Sprint(err); !strings.Contains(got, "ca.pem") || strings.Contains(got, "secret") || strings.Contains(got, "percent") {
		t.Errorf("a missing certificate gave %v", err)
	}
}

// visit starts games and plays each past its first row of moves, from several clients at once.
func visit(t *testing.T, s *Store) {
	var all sync.WaitGroup
	for i := range 16 {
		all.Go(func() {
			id := fmt.Sprint(i)
			_, err := s.Create(t.Context(), id, Change{State: []byte("0"), Alias: "alias " + id})
			for _, count := range []int{1, 100} {
				_, moveErr := s.Update(t.Context(), "alias "+id, func(g Game) (Change, error) {
					return Change{State: g.State, Moves: make([]solver.Move, count)}, nil
				})
				err = errors.Join(err, moveErr)
			}
			if err := errors.Join(err, s.Delete(t.Context(), id)); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
}

func TestPostgresAtAStrictIsolationLevel(t *testing.T) {
	visit(t, openForTest(t, dialectOf(newPostgres(t)+"&default_transaction_isolation=serializable"), Options{}))
}

// A pooler in transaction mode hands each statement to any session, so none may be named.
func TestPostgresNamesNoStatementForAPooler(t *testing.T) {
	d := dialectOf(newPostgres(t) + "&default_query_exec_mode=exec")
	d.connections = 1
	s := openForTest(t, d, Options{})
	visit(t, s)
	if named := number(t, s.current.Load().DB, "SELECT count(*) FROM pg_prepared_statements"); named != 0 {
		t.Errorf("%d statements are named", named)
	}
}

func TestPostgresGoesOnWhileItsHeadIsLocked(t *testing.T) {
	location := newPostgres(t)
	s := openForTest(t, dialectOf(location), Options{})
	mustCreate(t, s, "a")
	frozen, err := direct(t, location).Begin()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = frozen.Rollback() }()
	if _, err := frozen.Exec("UPDATE minesweeper_store SET bytes = bytes"); err != nil {
		t.Fatal(err)
	}
	visit(t, s)
	const keyless = `SELECT count(*) FROM pg_class t WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
		AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = t.oid AND indisprimary)`
	if got := number(t, direct(t, location), keyless); got != 0 {
		t.Errorf("%d tables have no primary key", got)
	}
}

func TestPostgresPassesOverASilentHostAndAStandby(t *testing.T) {
	location := newPostgres(t)
	config, err := parsePostgres(location)
	if err != nil {
		t.Fatal(err)
	}
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = silent.Close() }()
	address, _ := url.Parse(location)
	options := address.Query()
	options.Set("host", "127.0.0.1,"+config.Host)
	options.Set("port", fmt.Sprint(silent.Addr().(*net.TCPAddr).Port, ",", config.Port))
	address.RawQuery = options.Encode()
	if got := number(t, direct(t, address.String()), "SELECT 1"); got != 1 {
		t.Errorf("got %d", got)
	}

	// A session that can only read is what a standby gives.
	options.Set("host", config.Host+","+config.Host)
	options.Set("port", fmt.Sprint(config.Port, ",1"))
	options.Set("default_transaction_read_only", "on")
	address.RawQuery = options.Encode()
	if err := direct(t, address.String()).Ping(); err == nil || !strings.Contains(err.Error(), "read only") {
		t.Errorf("a standby gave %v", err)
	}
}

func TestRememberedGameIsNeverTrustedOverTheDatabase(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		ours, other := openForTest(t, dialectOf(location), Options{}), openForTest(t, dialectOf(location), Options{})
		mustCreate(t, ours, "a")
		refusal := errors.New("no")
		for name, whenStale := range map[string]func(Game) (Change, error){
			"a move":    countUp,
			"no move":   func(Game) (Change, error) { return Change{}, nil },
			"a refusal": func(g Game) (Change, error) { return Change{State: g.State}, refusal },
		} {
			_, firstErr := ours.Update(t.Context(), "a", countUp)
			newest, secondErr := other.Update(t.Context(), "a", countUp)
			g, err := ours.Update(t.Context(), "a", func(g Game) (Change, error) {
				if g.Version != newest.Version {
					return whenStale(g)
				}
				return countUp(g)
			})
			if err = errors.Join(firstErr, secondErr, err); err != nil || g.Version != newest.Version+1 {
				t.Errorf("%s: got version %d after %d, %v", name, g.Version, newest.Version, err)
			}
		}
		deleteErr := other.Delete(t.Context(), "a")
		_, err := ours.Update(t.Context(), "a", func(Game) (Change, error) { return Change{}, nil })
		if deleteErr != nil || !errors.Is(err, ErrNotFound) {
			t.Errorf("a deleted game gave %v, %v", deleteErr, err)
		}
	})
}

func TestPostgresGoesOnWhileAnotherGameIsLocked(t *testing.T) {
	location := newPostgres(t)
	s := openForTest(t, dialectOf(location), Options{})
	mustCreate(t, s, "locked")
	mustCreate(t, s, "free")
	tx, err := direct(t, location).Begin()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := tx.Exec(`SELECT FROM minesweeper_games WHERE id = 'locked' FOR UPDATE`); err != nil {
		t.Fatal(err)
	}
	waited := make(chan error)
	go func() {
		_, err := s.Update(t.Context(), "locked", countUp)
		waited <- err
	}()
	for range 50 {
		if _, err := s.Update(t.Context(), "free", countUp); err != nil {
			t.Error(err)
		}
	}
	if err := errors.Join(tx.Rollback(), <-waited); err != nil {
		t.Error(err)
	}
}
