package main

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/minesweeper/minesweeper/api/store"
)

// backup takes its file before the flags or after them.
func backup(ctx context.Context, args []string, getenv func(string) string, stdout io.Writer) error {
	var file string
	switch last := len(args) - 1; {
	case last < 0:
	case !strings.HasPrefix(args[0], "-"):
		file, args = args[0], args[1:]
	case last > 0 && !strings.HasPrefix(args[last], "-") && !awaitsValue(args[last-1]):
		file, args = args[last], args[:last]
	}
	s, err := readSettings(args, getenv, stdout)
	if err != nil {
		return err
	}
	if file == "" {
		return errors.New("name the file to write, as in: minesweeper backup copy.db")
	}
	return store.Backup(ctx, s.store, file)
}

func awaitsValue(arg string) bool { return strings.HasPrefix(arg, "-") && !strings.Contains(arg, "=") }
