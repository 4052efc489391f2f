package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os/signal"
	"syscall"
	"time"

	"github.com/minesweeper/minesweeper/api"
	"github.com/minesweeper/minesweeper/api/store"
)

func serve(ctx context.Context, args []string, getenv func(string) string, stdout io.Writer) error {
	s, err := readSettings(args, getenv, stdout)
	if err != nil {
		return err
	}
	if s.showVersion {
		_, err := fmt.Fprintln(stdout, "minesweeper", buildVersion())
		return err
	}
	listener, err := net.Listen("tcp", s.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr or PORT", err)
	}
	signal.Ignore(syscall.SIGPIPE) // a log that nobody reads any more is no reason to die
	log := newLogWriter(stdout)
	defer log.close()
	logger := slog.New(slog.NewJSONHandler(log, &slog.HandlerOptions{Level: s.logLevel}))
	logger.Info("listening", "addr", listener.Addr().String(), "version", buildVersion())
	s.storeOptions.Logger = logger
	games := store.Open(s.store, s.storeOptions)

	connections := &lobby{Listener: listener, capacity: lobbyCapacity}
	config := api.Config{Logger: logger, DroppedLogLines: log.dropped.Load, CORSOrigins: s.corsOrigins, Store: games}
	server := &http.Server{
		Handler:           api.NewHandler(config),
		ConnState:         connections.follow,
		ReadHeaderTimeout: 5 * time.Second,
		// The handler drops a client that stalls. These end one that only dribbles.
		ReadTimeout:  2 * time.Minute,
		WriteTimeout: 4 * time.Minute,
		// Longer than the 600 s of Google Cloud's load balancer, so that a balancer closes first.
		IdleTimeout:    650 * time.Second,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       slog.NewLogLogger(logger.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(connections) }()
	select {
	case err := <-failed:
		return errors.Join(err, games.Close())
	case <-ctx.Done():
		return shutDown(server, games, s, logger)
	}
}

// closeWithin does not wait past the end of ctx for a database that hangs. Every move that
// was answered is on disk already.
func closeWithin(ctx context.Context, games io.Closer) {
	closed := make(chan error, 1)
	go func() { closed <- games.Close() }()
	select {
	case <-closed:
	case <-ctx.Done():
	}
}

func shutDown(server *http.Server, games io.Closer, s settings, logger *slog.Logger) error {
	logger.Info("stopping")
	time.Sleep(s.drainDelay)
	ctx, cancel := context.WithTimeout(context.Background(), s.shutdownTimeout)
	defer cancel()
	defer closeWithin(ctx, games)
	if err := server.Shutdown(ctx); err != nil {
		logger.Warn("closing the connections that outlasted the shutdown timeout")
		return server.Close()
	}
	return nil
}
