package middleware

import (
	"log/slog"
	"net/http"

	"github.com/minesweeper/minesweeper/api/internal/record"
)

// longestLogged is how many bytes of a client's text a log line repeats.
const longestLogged = 100

// Log writes a line for each request. It goes to the handler directly, since a
// Logger would walk the stack for a source line that says nothing here.
func Log(handler slog.Handler) Reporter {
	return func(r *http.Request, entry *record.Record) {
		level := slog.LevelInfo
		if entry.Cause != nil {
			level = slog.LevelError
		}
		if !handler.Enabled(r.Context(), level) {
			return
		}
		line := slog.NewRecord(entry.Start.Add(entry.Took), level, "request", 0)
		line.AddAttrs(
			slog.String("id", entry.ID),
			slog.String("method", clip(r.Method)),
			slog.String("path", clip(r.URL.Path)),
			slog.Int("status", entry.Status),
			slog.Int64("micros", entry.Took.Microseconds()),
		)
		if entry.Code != "" {
			line.AddAttrs(slog.String("code", entry.Code))
		}
		if entry.Cause != nil {
			line.AddAttrs(slog.String("cause", entry.Cause.Error()))
		}
		_ = handler.Handle(r.Context(), line) // there is nowhere to report a failed log
	}
}

func clip(text string) string { return text[:min(len(text), longestLogged)] }
