package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/minesweeper/minesweeper/api"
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
	log := newBatchWriter(stdout)
	defer log.flush()
	logger := slog.New(newLogHandler(log, s.logLevel))
	server := &http.Server{
		Handler:           api.NewHandler(api.Config{Logger: logger, CORSOrigins: s.corsOrigins}),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      60 * time.Second,
		// Longer than load balancers usually wait, so that they close first.
		IdleTimeout:    120 * time.Second,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       slog.NewLogLogger(logger.Handler(), slog.LevelWarn),
	}
	logger.Info("listening", "addr", listener.Addr().String(), "version", buildVersion())
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return shutDown(server, s, logger)
	}
}

func shutDown(server *http.Server, s settings, logger *slog.Logger) error {
	logger.Info("stopping")
	time.Sleep(s.drainDelay)
	ctx, cancel := context.WithTimeout(context.Background(), s.shutdownTimeout)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		logger.Warn("closing the connections that outlasted the shutdown timeout")
		return server.Close()
	}
	return nil
}
