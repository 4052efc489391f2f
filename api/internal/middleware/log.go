package middleware

import (
	"log/slog"
	"net/http"
	"strings"
	"time"
	"unicode"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
)

// longestLogged is how many bytes of a client's text a log line repeats.
const longestLogged = 100

// logCall writes a request's line. It goes to the handler directly, since a Logger would
// walk the stack for a source line that says nothing here.
func logCall(handler slog.Handler, r *http.Request, call *endpoint.Call, start time.Time, took time.Duration) {
	level := slog.LevelInfo
	if call.Cause != nil {
		level = slog.LevelError
	}
	if !handler.Enabled(r.Context(), level) {
		return
	}
	line := slog.NewRecord(start.Add(took), level, "request", 0)
	line.AddAttrs(
		slog.String("id", call.ID),
		slog.String("method", clip(r.Method)),
		slog.String("path", hideSecrets(clip(r.URL.Path))),
		slog.Int("status", call.Status),
		slog.Int64("micros", took.Microseconds()),
	)
	if call.Code != "" {
		line.AddAttrs(slog.String("code", string(call.Code)))
	}
	if call.Cause != nil {
		line.AddAttrs(slog.String("cause", call.Cause.Error()))
	}
	_ = handler.Handle(r.Context(), line) // there is nowhere to report a failed log
}

func clip(text string) string { return text[:min(len(text), longestLogged)] }

// hideSecrets cuts from a path each word that is longer than any in a route. That
// may be an id that lets its holder act, whether or not the path matched a route.
func hideSecrets(path string) string {
	const longestWord = 15
	isSign := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(path, isSign) {
		if len(word) > longestWord {
			path = strings.Replace(path, word, "{id}", 1)
		}
	}
	return path
}
