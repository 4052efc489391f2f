package store

import (
	"bytes"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/solver"
)

// newPostgres returns the URL of an empty schema, which goes away with the test.
func newPostgres(t testing.TB) string {
	t.Helper()
	address := os.Getenv("TEST_POSTGRES")
	if address == "" && os.Getenv("REQUIRE_POSTGRES") != "" {
		t.Fatal("REQUIRE_POSTGRES is set, but TEST_POSTGRES is not")
	} else if address == "" {
		t.Skip("set TEST_POSTGRES to a postgres:// URL to run the tests on PostgreSQL too")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	db := direct(t, address)
	mustExec(t, db, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { mustExec(t, db, "DROP SCHEMA "+schema+" CASCADE") })
	separator := map[bool]string{true: "&", false: "?"}[strings.Contains(address, "?")]
	return address + separator + "search_path=" + schema + "&application_name=" + schema
}

func newSQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "new folder", "games?#%.db") }

var databases = map[string]func(testing.TB) string{"sqlite": newSQLite, "postgres": newPostgres}

func onBoth(t *testing.T, test func(t *testing.T, location string)) {
	for name, locate := range databases {
		t.Run(name, func(t *testing.T) { test(t, locate(t)) })
	}
}

// direct is another program's way into a store.
func direct(t testing.TB, location string) *sql.DB {
	t.Helper()
	db, err := dialectOf(location).open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func mustExec(t testing.TB, db *sql.DB, query string) {
	t.Helper()
	if err := sqliteInMemory().untilNoConflict(context.Background(), func() error { _, err := db.Exec(query); return err }); err != nil {
		t.Fatal(err)
	}
}

func number(t testing.TB, db *sql.DB, query string) (n int) {
	t.Helper()
	if err := sqliteInMemory().untilNoConflict(t.Context(), func() error { return db.QueryRow(query).Scan(&n) }); err != nil {
		t.Fatal(err)
	}
	return n
}

func openForTest(t testing.TB, d dialect, options Options) *Store {
	s := open(d, options)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func mustCreate(t testing.TB, s *Store, id string) {
	t.Helper()
	if _, err := s.Create(t.Context(), id, Change{State: []byte("0")}); err != nil {
		t.Fatal(err)
	}
}

func moveNumber(n int) solver.Move {
	return solver.Move{Action: solver.Action(n % 4), Cell: solver.Point{Row: n % 256, Col: n / 256 % 256}}
}

// countUp adds one to a state that is a number, with the move of that number.
func countUp(g Game) (Change, error) {
	n, err := strconv.Atoi(string(g.State))
	return Change{State: []byte(strconv.Itoa(n + 1)), Moves: []solver.Move{moveNumber(n)}}, err
}

func TestCopiesStartTogetherAndLoseNoMove(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		const copies, movesEach = 4, 75
		var stores []*Store
		for range copies {
			stores = append(stores, openForTest(t, dialectOf(location), Options{}))
		}
		var players sync.WaitGroup
		mustCreate(t, stores[0], "a")
		for i := range copies * movesEach {
			players.Go(func() {
				if _, err := stores[i%copies].Update(t.Context(), "a", countUp); err != nil {
					t.Error(err)
				}
			})
		}
		players.Wait()
		g, loadErr := stores[1].Load(t.Context(), "a")
		moves, err := stores[2].Moves(t.Context(), "a", g)
		if err = errors.Join(loadErr, err); err != nil || string(g.State) != "300" || len(moves) != 300 || len(g.recentMoves) > recentSize {
			t.Fatalf("got %+v with %d moves, %v", g, len(moves), err)
		}
		for i, move := range moves {
			if move != moveNumber(i) {
				t.Fatalf("move %d is %v", i, move)
			}
		}
	})
}

func TestRefusalsAndBugsHarmNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s, refusal := openForTest(t, dialectOf(location), Options{}), errors.New("no")
		mustCreate(t, s, "a")
		for want, play := range map[error]func(Game) (Change, error){
			refusal:        func(g Game) (Change, error) { c, _ := countUp(g); return c, refusal },
			nil:            func(g Game) (Change, error) { c, err := countUp(g); return Change{State: c.State}, err },
			ErrUnavailable: func(Game) (Change, error) { panic("bug") },
		} {
			_, err := s.Update(t.Context(), "a", play)
			if g, _ := s.Load(t.Context(), "a"); !errors.Is(err, want) || string(g.State) != "0" {
				t.Errorf("got %v, want %v, and the state %q", err, want, g.State)
			}
		}
		_, err := s.Update(t.Context(), "b", countUp)
		if !errors.Is(err, ErrNotFound) || s.Delete(t.Context(), "a") != nil || !errors.Is(s.Delete(t.Context(), "a"), ErrNotFound) {
			t.Errorf("a game that is not there gave %v, or one was deleted twice", err)
		}
	})
}

func TestFullStoreGoesOnAndSweepsMakeRoom(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		const limit = 400 << 10
		var log bytes.Buffer
		options := Options{MaxBytes: limit, Logger: slog.New(slog.NewTextHandler(&log, nil))}
		s, db := openForTest(t, dialectOf(location), options), direct(t, location)
		// These rows are just too long for two to share one of SQLite's pages.
		games := untilFull(t, func(i int) error {
			_, err := s.Create(t.Context(), fmt.Sprint(i), Change{State: make([]byte, 2100)})
			return err
		})
		wantSize(t, s, db, limit)
		addMoves := func(id string, count int) error {
			_, err := s.Update(t.Context(), id, func(g Game) (Change, error) {
				return Change{State: g.State, Moves: make([]solver.Move, count)}, nil
			})
			return err
		}
		untilFull(t, func(i int) error { return addMoves(fmt.Sprint(i%games), 1000) })
		wantSize(t, s, db, 2*limit)
		if err := addMoves("0", 1); err != nil || !strings.Contains(log.String(), "store is full") {
			t.Errorf("a move that takes no more room got %v, with the log %s", err, &log)
		}
		mustExec(t, db, "UPDATE minesweeper_games SET sweep_ms = 1")
		mustExec(t, db, "UPDATE minesweeper_games SET expires_ms = 1 WHERE id <> '0'")
		if _, err := s.Load(t.Context(), "1"); !errors.Is(err, ErrNotFound) {
			t.Errorf("an expired game gave %v", err)
		}
		if err := s.sweep(); err != nil {
			t.Fatal(err)
		}
		if number(t, db, "SELECT count(*) FROM minesweeper_games WHERE expires_ms = sweep_ms") != 1 ||
			number(t, db, "SELECT count(DISTINCT id) + count(DISTINCT game) FROM minesweeper_games, minesweeper_moves") != 2 {
			t.Error("the sweep did not leave just the one game, with its moves")
		}
		mustCreate(t, s, "more")
	})
}

// untilFull returns how often add succeeded.
func untilFull(t *testing.T, add func(i int) error) int {
	t.Helper()
	for i := range 1000 {
		if err := add(i); errors.Is(err, ErrFull) {
			return i
		} else if err != nil {
			t.Fatal(err)
		}
	}
	t.Fatal("the store is never full")
	return 0
}

func wantSize(t *testing.T, s *Store, db *sql.DB, want int) {
	t.Helper()
	query := "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
	if s.dialect.isRemote {
		query = "SELECT SUM(size) FROM minesweeper_games"
	}
	for _, got := range []int{number(t, db, query), int(s.Size())} {
		if got < want*9/10 || got > want*11/10 {
			t.Errorf("the store takes %d bytes, want about %d", got, want)
		}
	}
}

func TestSweepsComeByThemselves(t *testing.T) {
	location := newSQLite(t)
	mustCreate(t, openForTest(t, dialectOf(location), Options{TTL: 20 * time.Millisecond}), "a")
	for db, start := direct(t, location), time.Now(); number(t, db, "SELECT count(*) FROM minesweeper_games") > 0; time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("the game is still there")
		}
	}
}

func TestNewerVersionIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		running, db := openForTest(t, dialectOf(location), Options{}), direct(t, location)
		mustCreate(t, running, "a")
		mustExec(t, db, "UPDATE minesweeper_store SET version = 99")
		for _, s := range []*Store{running, openForTest(t, dialectOf(location), Options{})} {
			if _, err := s.Update(t.Context(), "a", countUp); !errors.Is(err, ErrUnavailable) || !strings.Contains(err.Error(), "version 99") {
				t.Errorf("got %v", err)
			}
		}
		if number(t, db, "SELECT g.version + s.version FROM minesweeper_games g, minesweeper_store s") != 99 {
			t.Error("the store was changed")
		}
	})
}

func TestFileThatIsNotOursIsLeftAloneUntilItIsMended(t *testing.T) {
	for name, spoil := range map[string]func(path string){
		"text": func(path string) { _ = os.WriteFile(path, []byte(strings.Repeat("not a database\n", 99)), 0o600) },
		"newer": func(path string) {
			mustExec(t, direct(t, path), "CREATE TABLE minesweeper_store AS SELECT 99 AS version")
		},
	} {
		path := filepath.Join(t.TempDir(), "games.db")
		spoil(path)
		before, _ := os.ReadFile(path)
		s := openForTest(t, dialectOf(path), Options{})
		_, err := s.Create(t.Context(), "a", Change{State: []byte("0")})
		if after, _ := os.ReadFile(path); !errors.Is(err, ErrUnavailable) || !slices.Equal(before, after) || len(before) == 0 {
			t.Errorf("%s: got %v, or the file was changed", name, err)
		}
		if err := os.Truncate(path, 0); err != nil {
			t.Fatal(err)
		}
		mustCreate(t, s, "a")
	}
}

func TestFullDiskLosesNothing(t *testing.T) {
	d := dialectOf(newSQLite(t))
	d.connections = 1 // the limit on pages, which stands in for the disk, is a connection's own
	s := openForTest(t, d, Options{})
	mustCreate(t, s, "a")
	mustExec(t, s.current.Load().DB, "PRAGMA max_page_count = 20")
	large := Change{State: make([]byte, 1<<20)}
	_, err := s.Create(t.Context(), "b", large)
	if _, loadErr := s.Load(t.Context(), "a"); !errors.Is(err, ErrUnavailable) || loadErr != nil {
		t.Errorf("a full disk gave %v, and then %v", err, loadErr)
	}
	mustExec(t, s.current.Load().DB, "PRAGMA max_page_count = 100000")
	if _, err := s.Create(t.Context(), "b", large); err != nil {
		t.Error(err)
	}
}

func TestLockedStoreTimesOutAndStillReads(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		s := openForTest(t, dialectOf(location), Options{})
		mustCreate(t, s, "a")
		other, err := direct(t, location).Begin()
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = other.Rollback() }()
		if _, err := other.Exec("UPDATE minesweeper_games SET size = size"); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		_, err = s.Update(ctx, "a", countUp)
		if _, loadErr := s.Load(t.Context(), "a"); !errors.Is(err, ErrUnavailable) || loadErr != nil {
			t.Errorf("a move got %v, and a read %v", err, loadErr)
		}
	})
}

func TestChangeThatTimedOutIsNotApplied(t *testing.T) {
	location := newSQLite(t)
	s := openForTest(t, dialectOf(location), Options{})
	mustCreate(t, s, "a")
	other, err := direct(t, location).Begin()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := s.Update(ctx, "a", countUp); !errors.Is(err, ErrUnavailable) {
		t.Errorf("a locked store gave %v", err)
	}
	_ = other.Rollback()
	mustCreate(t, s, "b") // changes are written in order, so the move has had its turn
	if g, err := s.Load(t.Context(), "a"); err != nil || g.Version != 0 {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestSQLiteIsDurableAndPrivate(t *testing.T) {
	location := newSQLite(t)
	s := openForTest(t, dialectOf(location), Options{})
	mustCreate(t, s, "a")
	const full = 2
	if got := number(t, s.current.Load().DB, "PRAGMA synchronous"); got != full {
		t.Errorf("synchronous is %d", got)
	}
	for _, path := range []string{filepath.Dir(location), location, location + "-wal"} {
		wantPrivate(t, path)
	}
}

func wantPrivate(t *testing.T, path string) {
	t.Helper()
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	if runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
		t.Errorf("%s has the mode %v", path, info.Mode())
	}
}

func TestPostgresThatDropsItsConnectionsIsFoundAgain(t *testing.T) {
	location := newPostgres(t)
	s := openForTest(t, dialectOf(location), Options{})
	mustCreate(t, s, "a")
	mustExec(t, direct(t, location), `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
		WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()`)
	_, _ = s.Load(t.Context(), "a") // the first call may meet a dead connection
	if g, err := s.Update(t.Context(), "a", countUp); err != nil || g.Version != 1 {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestPasswordIsInNoError(t *testing.T) {
	// The host is a socket in an empty folder, or the URL is refused before any host is tried.
	nowhere := "?host=" + t.TempDir()
	for _, location := range []string{
		"postgres://user:s3cret@/db" + nowhere, "POSTGRESQL:///db" + nowhere + "&password=s3cret", "postgres://user:a@s3cret@/db" + nowhere,
		"postgres://user:1/s3cret@/db" + nowhere, "postgres://user:s3cret%zz@/db" + nowhere, "mysql://user:s3cret@/db", "dbname=db password=s3cret host=" + t.TempDir(),
	} {
		if _, err := openForTest(t, dialectOf(location), Options{}).Load(t.Context(), "a"); !errors.Is(err, ErrUnavailable) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s: got %v", location, err)
		}
	}
}
