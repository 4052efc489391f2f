// Minesweeper serves the Minesweeper API. Run it with -h for its settings.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
)

// version is set by the linker in release builds.
var version string

func main() {
	defer runtime.KeepAlive(tuneMemory(os.Getenv))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	if err := run(ctx, os.Args[1:], os.Getenv, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "minesweeper:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, getenv func(string) string, stdout io.Writer) error {
	command := serve
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		switch args[0] {
		case "backup":
			command = backup
		case "healthcheck":
			command = healthcheck
		case "selfplay":
			command = playGames
		default:
			return fmt.Errorf("unknown command %q; see minesweeper -h", args[0])
		}
		args = args[1:]
	}
	if err := command(ctx, args, getenv, stdout); !errors.Is(err, flag.ErrHelp) {
		return err
	}
	return nil
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
