package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/minesweeper/minesweeper/api/internal/wire"
)

// sink is a ResponseWriter that costs nothing.
type sink struct {
	header http.Header
	status int
}

func (s *sink) Header() http.Header         { return s.header }
func (s *sink) WriteHeader(status int)      { s.status = status }
func (s *sink) Write(b []byte) (int, error) { return len(b), nil }

func benchmarkHandler(b *testing.B, handler http.Handler, path string, body []byte, cells int) {
	request := httptest.NewRequest(http.MethodPost, path, bytes.NewReader(body))
	w := &sink{header: http.Header{}, status: http.StatusOK}
	b.ReportAllocs()
	for b.Loop() {
		clear(w.header)
		request.Body = io.NopCloser(bytes.NewReader(body))
		if handler.ServeHTTP(w, request); w.status != http.StatusOK {
			b.Fatalf("status %d", w.status)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*cells), "ns/cell")
}

func boardBody(path string, rows, cols int, isMine func(r, c int) bool) []byte {
	letters := map[string][2]any{"/reveal": {"O", "X"}, "/risk": {0, 2}, "/update-board": {"E", "M"}}[path]
	board := make([][]any, rows)
	for i := range rows * cols {
		cell := letters[0]
		if r, c := i/cols, i%cols; max(r, c) > 3 && isMine(r, c) {
			cell = letters[1]
		}
		board[i/cols] = append(board[i/cols], cell)
	}
	request := map[string]any{"board": board}
	if path != "/risk" {
		request["click"] = []int{0, 0}
	}
	body, _ := json.Marshal(request)
	return body
}

func sprinkle(share float64) func(r, c int) bool {
	rng := rand.New(rand.NewPCG(1, 1))
	return func(int, int) bool { return rng.Float64() < share }
}

func loggingHandler() http.Handler {
	return NewHandler(Config{Logger: slog.New(slog.NewJSONHandler(io.Discard, nil))})
}

var judgeRoutes = []string{"/reveal", "/risk", "/update-board"}

// BenchmarkRoutes times boards with 2% mines, so that a click opens most cells.
func BenchmarkRoutes(b *testing.B) {
	for _, path := range judgeRoutes {
		for _, size := range [][2]int{{16, 30}, {100, 100}, {1000, 1000}} {
			body := boardBody(path, size[0], size[1], sprinkle(0.02))
			name := fmt.Sprintf("%s/%dx%d/", path[1:], size[0], size[1])
			b.Run(name+"ours", func(b *testing.B) { benchmarkHandler(b, loggingHandler(), path, body, size[0]*size[1]) })
			b.Run(name+"textbook", func(b *testing.B) { benchmarkHandler(b, textbook(), path, body, size[0]*size[1]) })
		}
	}
}

// BenchmarkWorstBoards shows whether the time a cell grows with the board.
func BenchmarkWorstBoards(b *testing.B) {
	for _, path := range judgeRoutes {
		for _, side := range []int{100, 1000} {
			for _, shape := range []struct {
				name   string
				isMine func(r, c int) bool
			}{
				{"empty", sprinkle(0)},
				{"ragged", sprinkle(0.05)},
				{"full", sprinkle(1)},
				// One winding corridor of blanks, each a run of its own.
				{"maze", func(r, c int) bool { return c%4 == 2 && (c%8 == 2 && r < side-3 || c%8 == 6 && r > 2) }},
			} {
				b.Run(fmt.Sprintf("%s/%s/%d", path[1:], shape.name, side), func(b *testing.B) {
					benchmarkHandler(b, loggingHandler(), path, boardBody(path, side, side, shape.isMine), side*side)
				})
			}
		}
	}
}

func BenchmarkMostMoves(b *testing.B) {
	body := bytes.Replace(boardBody("/update-board", 1000, 1000, sprinkle(0.02)), []byte(`"click":[0,0]}`), []byte(`"moves":[`), 1)
	for i := range wire.MaxMoves - 1 {
		body = fmt.Appendf(body, `{"action":%q,"cell":[%d,%d]},`, []string{"flag", "chord", "unflag"}[i%3], 4+i/300, i/3%100)
	}
	benchmarkHandler(b, loggingHandler(), "/update-board", append(body, `{"action":"open","cell":[0,0]}]}`...), 1e6)
}
