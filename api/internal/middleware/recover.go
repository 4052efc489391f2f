package middleware

import (
	"fmt"
	"net/http"
	"runtime/debug"

	"github.com/minesweeper/minesweeper/api/internal/problem"
	"github.com/minesweeper/minesweeper/api/internal/record"
)

// Recover turns a panic into a problem, and leaves its stack for the log.
func Recover(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if cause := recover(); cause != nil {
				entry := record.Of(r.Context())
				if entry.Cause = fmt.Errorf("panic: %v\n%s", cause, debug.Stack()); entry.Status == 0 {
					problem.Write(w, r, entry.Cause)
				}
			}
		}()
		next.ServeHTTP(w, r)
	})
}
