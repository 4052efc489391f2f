package api

import (
	"encoding/json"
	"net/http"
	"reflect"
	"strconv"
	"testing"

	"github.com/go-chi/chi/v5"
	"github.com/go-playground/validator/v10"
)

// textbook serves the three judge routes the usual way, as the benchmarks' yardstick.
func textbook() http.Handler {
	check := validator.New()
	router := chi.NewRouter()
	router.Post("/reveal", textbookRoute(check, "board", func(q struct {
		Board [][]string `validate:"min=1,dive,min=1,dive,oneof=X O"`
		Click [2]int
	},
	) any {
		textbookFlood(q.Board, q.Click, "X", "O", "0")
		lines := make([]string, len(q.Board))
		for r, row := range q.Board {
			line := make([]byte, len(row))
			for c, cell := range row {
				if line[c] = cell[0]; cell == "X" || cell == "O" {
					line[c] = '.'
				}
			}
			lines[r] = string(line)
		}
		return lines
	}))
	router.Post("/update-board", textbookRoute(check, "board", func(q struct {
		Board [][]string `validate:"min=1,dive,min=1,dive,oneof=M E B X 1 2 3 4 5 6 7 8"`
		Click [2]int
	},
	) any {
		textbookFlood(q.Board, q.Click, "M", "E", "B")
		return q.Board
	}))
	router.Post("/risk", textbookRoute(check, "risk", func(q struct {
		Board [][]int `validate:"min=1,dive,min=1,dive,min=0,max=2"`
	},
	) any {
		return textbookRisk(q.Board)
	}))
	return router
}

func textbookRoute[T any](check *validator.Validate, field string, answer func(T) any) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request T
		if json.NewDecoder(r.Body).Decode(&request) != nil || check.Struct(request) != nil {
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		_ = json.NewEncoder(w).Encode(map[string]any{field: answer(request)})
	}
}

func textbookFlood(board [][]string, click [2]int, mine, hidden, blank string) {
	board[click[0]][click[1]] = blank
	for queue := [][2]int{click}; len(queue) > 0; queue = queue[1:] {
		row, col := queue[0][0], queue[0][1]
		mines, shut := 0, make([][2]int, 0, 8)
		for r := max(row-1, 0); r < min(row+2, len(board)); r++ {
			for c := max(col-1, 0); c < min(col+2, len(board[r])); c++ {
				switch board[r][c] {
				case mine:
					mines++
				case hidden:
					shut = append(shut, [2]int{r, c})
				}
			}
		}
		if mines > 0 {
			board[row][col] = strconv.Itoa(mines)
			continue
		}
		for _, cell := range shut {
			board[cell[0]][cell[1]] = blank
			queue = append(queue, cell)
		}
	}
}

func textbookRisk(board [][]int) [][]int {
	risk := make([][]int, len(board))
	for r := range risk {
		risk[r] = make([]int, len(board[r]))
	}
	for row := range board {
		for col, kind := range board[row] {
			if kind == 0 {
				continue
			}
			reach := map[int]int{1: 1, 2: len(board) + len(board[0])}[kind]
			for r := max(row-reach, 0); r <= min(row+reach, len(board)-1); r++ {
				risk[r][col]++
			}
			for c := max(col-reach, 0); c <= min(col+reach, len(board[0])-1); c++ {
				risk[row][c]++
			}
			risk[row][col]--
		}
	}
	return risk
}

func TestRoutesAgreeWithTextbook(t *testing.T) {
	for _, path := range judgeRoutes {
		for cols := 1; cols <= 70; cols++ {
			body := string(boardBody(path, 11, cols, sprinkle(0.04)))
			got, want := fields(t, post(NewHandler(Config{}), path, body)), fields(t, post(textbook(), path, body))
			for name := range want {
				if !reflect.DeepEqual(got[name], want[name]) {
					t.Fatalf("%s %s: got %v, want %v", path, body, got[name], want[name])
				}
			}
		}
	}
}
