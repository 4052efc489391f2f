package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
)

// flagSet is a set of flags in which each falls back to a variable.
type flagSet struct {
	*flag.FlagSet
	usage string
}

func newFlagSet(name, usage string) flagSet {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flagSet{flags, usage}
}

func variableOf(flagName string) string {
	return "MINESWEEPER_" + strings.ToUpper(strings.ReplaceAll(flagName, "-", "_"))
}

// parse reads args and then the variables of the flags that args left out. For
// -h it prints the help and returns flag.ErrHelp.
func (f flagSet) parse(args []string, getenv func(string) string, stdout io.Writer) error {
	err := f.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		f.printHelp(stdout)
		return err
	case err != nil:
		return fmt.Errorf("%w; see %s -h", err, f.Name())
	case f.NArg() > 0:
		return fmt.Errorf("unexpected argument %q; a command comes before its flags, see %s -h", f.Arg(0), f.Name())
	}
	// MINESWEEPER_VERSION often names an image's tag, and must not stop the server.
	skip := map[string]bool{"version": true}
	f.Visit(func(given *flag.Flag) { skip[given.Name] = true })
	f.VisitAll(func(each *flag.Flag) {
		variable := variableOf(each.Name)
		if value := getenv(variable); value != "" && !skip[each.Name] && err == nil {
			if cause := each.Value.Set(value); cause != nil {
				err = fmt.Errorf("invalid value %q for %s: %w; see %s -h", value, variable, cause, f.Name())
			}
		}
	})
	return err
}

func (f flagSet) printHelp(stdout io.Writer) {
	f.SetOutput(stdout)
	f.VisitAll(func(each *flag.Flag) {
		if each.Name != "version" {
			each.Usage += " [$" + variableOf(each.Name) + "]"
		}
	})
	_, _ = fmt.Fprintf(stdout, "%s\n\nFlags:\n", f.usage)
	f.PrintDefaults()
}
