package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	"github.com/minesweeper/minesweeper/api/store"
)

const usage = `Usage:
  minesweeper [flags]              serve the API
  minesweeper backup FILE [flags]  copy the SQLite store to a new file, even while it is in use
  minesweeper healthcheck [flags]  exit 0 if the server with these settings is healthy
  minesweeper selfplay [flags]     measure how often the hints win; see selfplay -h`

type settings struct {
	addr            string
	corsOrigins     []string
	logLevel        slog.Level
	drainDelay      time.Duration
	shutdownTimeout time.Duration
	showVersion     bool
	store           string
	storeOptions    store.Options
}

func readSettings(args []string, getenv func(string) string, stdout io.Writer) (settings, error) {
	// The default timeout fits in the 10 s that docker stop waits.
	s := settings{shutdownTimeout: 8 * time.Second}
	flags := newFlagSet("minesweeper", usage)
	flags.StringVar(&s.addr, "addr", "",
		"`host:port` to listen on (default all interfaces at $PORT, else localhost:8080)")
	flags.Func("cors-origins", "comma-separated `origins` that browsers may call from (default any)", s.setOrigins)
	flags.Func("log-level", "`level`: debug, info, warn or error (default info)", s.setLogLevel)
	flags.Func("drain-delay", "`time` to keep accepting requests after SIGTERM (default 0s)",
		durationInto(&s.drainDelay))
	flags.Func("shutdown-timeout", "`time` that requests in flight then get to finish (default 8s)",
		durationInto(&s.shutdownTimeout))
	flags.StringVar(&s.store, "store", defaultStore(getenv),
		"SQLite `file` or postgres:// URL that keeps the games of /games")
	flags.Func("game-ttl", "`time` that a game is kept after its last move (default 720h)", s.setGameTTL)
	flags.Func("store-mib", "`MiB` of games at which new ones are refused (default 1024)", s.setStoreSize)
	flags.BoolVar(&s.showVersion, "version", false, "print the version and exit")
	if err := flags.parse(args, getenv, stdout); err != nil {
		return s, err
	}
	err := s.completeAddress(getenv("PORT"))
	return s, err
}

// completeAddress checks the address or, if there is none, makes one from $PORT.
func (s *settings) completeAddress(port string) error {
	switch {
	case s.addr != "":
		if _, port, err := net.SplitHostPort(s.addr); err != nil || !isPort(port) {
			return fmt.Errorf("invalid address %q in -addr or MINESWEEPER_ADDR: "+
				"use host:port, such as localhost:8080 or :8080", s.addr)
		}
	case port == "":
		s.addr = "localhost:8080"
	case isPort(port):
		s.addr = ":" + port
	default:
		return fmt.Errorf("invalid value %q for PORT: use a number from 0 to 65535", port)
	}
	return nil
}

func (s *settings) setOrigins(list string) (err error) {
	s.corsOrigins, err = parseOrigins(list)
	return err
}

func (s *settings) setLogLevel(name string) error {
	if err := s.logLevel.UnmarshalText([]byte(name)); err != nil {
		return errors.New("use debug, info, warn or error")
	}
	return nil
}

func (s *settings) setGameTTL(value string) error {
	ttl, err := time.ParseDuration(value)
	if err != nil || ttl <= 0 {
		return errors.New("use a time above 0, such as 720h or 30m")
	}
	s.storeOptions.TTL = ttl
	return nil
}

func (s *settings) setStoreSize(value string) error {
	mebibytes, err := strconv.ParseUint(value, 10, 40) // any more would overflow as bytes
	if err != nil || mebibytes == 0 {
		return errors.New("use a whole number of 1 or more")
	}
	s.storeOptions.MaxBytes = int64(mebibytes) << 20
	return nil
}

// defaultStore returns "" for a user who has no folder, and the store then says so.
func defaultStore(getenv func(string) string) string {
	var folder string
	switch home := getenv("HOME"); {
	case filepath.IsAbs(getenv("XDG_STATE_HOME")):
		folder = getenv("XDG_STATE_HOME")
	case runtime.GOOS == "windows" && getenv("LocalAppData") != "":
		folder = getenv("LocalAppData")
	case home == "":
		return ""
	case runtime.GOOS == "darwin":
		folder = filepath.Join(home, "Library", "Application Support")
	default:
		folder = filepath.Join(home, ".local", "state")
	}
	return filepath.Join(folder, "minesweeper", "games.db")
}

func isPort(port string) bool {
	_, err := strconv.ParseUint(port, 10, 16)
	return err == nil
}

func durationInto(target *time.Duration) func(string) error {
	return func(value string) error {
		duration, err := time.ParseDuration(value)
		if err != nil || duration < 0 {
			return errors.New("use a time that is not negative, such as 5s or 500ms")
		}
		*target = duration
		return nil
	}
}
