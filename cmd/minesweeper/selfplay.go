package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
	"github.com/minesweeper/minesweeper/solver/guess"
	"github.com/minesweeper/minesweeper/solver/selfplay"
)

const selfplayUsage = `Usage:
  minesweeper selfplay [flags]  play games by the hints and print the win rate`

type selfplaySettings struct {
	preset, firstClick, click, strategy, rival, seed string
	games                                            int
}

var strategies = map[string]selfplay.Strategy{"best": guess.Best, "safest": guess.Safest}

func playGames(ctx context.Context, args []string, getenv func(string) string, stdout io.Writer) error {
	var s selfplaySettings
	flags := newFlagSet("minesweeper selfplay", selfplayUsage)
	flags.StringVar(&s.preset, "preset", "expert", "`level`: beginner, intermediate or expert")
	flags.StringVar(&s.firstClick, "first-click", "safe",
		"`rule`: safe (only the click has no mine) or opening (nor its neighbours)")
	flags.StringVar(&s.click, "click", "", "`row,col` of the first click (default 0,0 if safe and 3,3 if an opening)")
	flags.StringVar(&s.strategy, "strategy", "best", "`name`: best (as /hint) or safest (the least likely mine)")
	flags.StringVar(&s.rival, "against", "", "`name` of a strategy that plays the same boards, to compare with")
	flags.StringVar(&s.seed, "seed", "1", "`text`; game i has the board of the seed <text>-<i>")
	flags.IntVar(&s.games, "games", 1000, "`number` of games")
	if err := flags.parse(args, getenv, stdout); err != nil {
		return err
	}
	options, err := s.options()
	if err != nil {
		return err
	}
	if strategies[s.strategy] == nil {
		return fmt.Errorf("invalid -strategy %q: use best or safest", s.strategy)
	}
	if strategies[s.rival] == nil && s.rival != "" {
		return fmt.Errorf("invalid -against %q: use best or safest", s.rival)
	}
	if s.games < 1 {
		return fmt.Errorf("invalid -games %d: use 1 or more", s.games)
	}

	progress, eraseProgress := progressOn(stdout, s.games)
	summary, err := selfplay.Compare(ctx, options, s.games, strategies[s.strategy], strategies[s.rival], progress)
	eraseProgress()
	if summary.Games > 0 {
		s.report(stdout, *options.Click, summary)
	}
	if ctx.Err() != nil {
		return fmt.Errorf("stopped after %d of %d games", summary.Games, s.games)
	}
	return err
}

func (s selfplaySettings) report(out io.Writer, click solver.Point, c selfplay.Comparison) {
	low, high := c.Interval()
	_, _ = fmt.Fprintf(out, "%s, %s at %v, %s strategy: won %d of %d games, %.2f%% (95%% interval %.2f%% to %.2f%%)\n",
		s.preset, s.firstClick, click, s.strategy, c.Wins, c.Games, winPercent(c.Summary), 100*low, 100*high)
	skill, margin := c.Skill.Estimate()
	_, _ = fmt.Fprintf(out, "with the luck of the guesses taken out, %.2f%% ± %.2f\n", 100*skill, 100*margin)
	if s.rival != "" {
		lead, margin := c.Lead.Estimate()
		_, _ = fmt.Fprintf(out, "%s won %.2f%% of the same boards; the paired lead is %+.2f ± %.2f points\n",
			s.rival, winPercent(c.Rival), 100*lead, 100*margin)
	}
	_, _ = fmt.Fprintf(out, "%.2f ms a game on one core; %d of %d hints took %v or more\n",
		c.Busy.Seconds()*1000/float64(c.Games), c.SlowHints, c.Hints, selfplay.SlowHint)
}

func winPercent(s selfplay.Summary) float64 { return 100 * float64(s.Wins) / float64(s.Games) }

func (s selfplaySettings) options() (generate.Options, error) {
	level, ok := generate.Preset(s.preset)
	if !ok {
		return generate.Options{}, fmt.Errorf("invalid -preset %q: use beginner, intermediate or expert", s.preset)
	}
	options := generate.Options{Level: level, Seed: s.seed}
	switch s.firstClick {
	case "safe":
		options.FirstClick, options.Click = generate.Safe, &solver.Point{}
	case "opening":
		options.FirstClick, options.Click = generate.Opening, &solver.Point{Row: 3, Col: 3}
	default:
		return options, fmt.Errorf("invalid -first-click %q: use safe or opening, and -click for the cell",
			s.firstClick)
	}
	if s.click != "" {
		rowText, colText, _ := strings.Cut(s.click, ",")
		row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
		col, colErr := strconv.Atoi(strings.TrimSpace(colText))
		options.Click = &solver.Point{Row: row, Col: col}
		if rowErr != nil || colErr != nil || !level.Size.Contains(*options.Click) {
			return options, fmt.Errorf("invalid -click %q: use row,col from 0,0 to %d,%d",
				s.click, level.Size.Rows-1, level.Size.Cols-1)
		}
	}
	return options, nil
}

// progressOn keeps a line of progress up to date if out is a terminal.
func progressOn(out io.Writer, games int) (update func(selfplay.Summary), erase func()) {
	file, isFile := out.(*os.File)
	if !isFile {
		return nil, func() {}
	}
	if info, err := file.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return nil, func() {}
	}
	var shown time.Time
	update = func(s selfplay.Summary) {
		if time.Since(shown) >= 200*time.Millisecond {
			shown = time.Now()
			_, _ = fmt.Fprintf(out, "\r%d of %d games, %.2f%% won  ", s.Games, games, winPercent(s))
		}
	}
	return update, func() { _, _ = fmt.Fprintf(out, "\r%60s\r", "") }
}
