package main

import (
	"net/http"
	"net/http/httptest"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/api"
)

// BenchmarkBallast plays a click on an empty expert board, under the server's collector.
func BenchmarkBallast(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	handler := api.NewHandler(api.Config{})
	row := `"` + strings.Repeat("E", 30) + `"`
	body := `{"click":[0,0],"board":[` + strings.Repeat(row+",", 15) + row + `]}`
	for name, size := range map[string]int{"with": ballastSize, "without": 0} {
		b.Run(name, func(b *testing.B) {
			ballast := make([]byte, size)
			runtime.GC()
			for b.Loop() {
				reply := httptest.NewRecorder()
				handler.ServeHTTP(reply, httptest.NewRequest(http.MethodPost, "/update-board", strings.NewReader(body)))
				if reply.Code != http.StatusOK {
					b.Fatal(reply.Body)
				}
			}
			runtime.KeepAlive(ballast)
		})
	}
}
