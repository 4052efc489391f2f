// Package api serves the solver over HTTP.
//
//	handler := api.NewHandler(api.Config{Logger: slog.Default()})
//	server := &http.Server{Handler: handler, ReadHeaderTimeout: 5 * time.Second}
//
// The handler bounds its own memory and CPU, and drops clients that stall. Idle
// connections and headers that never end belong to the server.
package api

import (
	"cmp"
	"log/slog"
	"net/http"
	"runtime"

	"github.com/go-chi/chi/v5"
	chimiddleware "github.com/go-chi/chi/v5/middleware"

	"github.com/minesweeper/minesweeper"
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/middleware"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/store"
	"github.com/minesweeper/minesweeper/api/web"
)

// MaxHeaders is the most header lines that a request may have.
const MaxHeaders = endpoint.MaxHeaders

// Config holds the settings of a handler. The zero Config is ready to use.
type Config struct {
	// Logger gets a line for each request. Nil logs nothing.
	Logger *slog.Logger
	// DroppedLogLines, if not nil, tells /metrics how many lines Logger has lost.
	DroppedLogLines func() int64
	// CORSOrigins are the origins that browsers may call from, each with at most
	// one '*'. None means any.
	CORSOrigins []string
	// Store keeps the games of /games, and is the caller's to close. With nil they are
	// kept in up to 64 MiB of memory, for as long as the process runs.
	Store *store.Store
}

// NewHandler returns the whole service. Handlers share no limits or metrics. One works
// under a path prefix too, behind [http.StripPrefix] or chi's Mount.
func NewHandler(config Config) http.Handler {
	return middleware.Unmount(newRouter(config, gate.New(gate.Capacity, runtime.GOMAXPROCS(0))))
}

func newRouter(config Config, admission *gate.Gate) *chi.Mux {
	games := newGameStore(config)
	metrics := middleware.NewMetrics(admission, games.size, config.DroppedLogLines)
	logger := cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	router := chi.NewRouter()
	router.Use(
		middleware.Begin(admission, metrics, logger.Handler()),
		middleware.CORS(config.CORSOrigins),
		middleware.Compress,
		chimiddleware.StripSlashes,
		chimiddleware.GetHead,
	)
	route := func(pattern string, answer endpoint.Func) { router.Handle(pattern, withProblems(answer)) }
	boardRoute := func(pattern string, answer endpoint.Func) { route(pattern, endpoint.WithFormats(answer)) }

	unrouted := endpoint.Unrouted(router)

	boardRoute("POST /reveal", reveal)
	boardRoute("POST /risk", risk)
	boardRoute("POST /update-board", updateBoard)
	boardRoute("POST /generate", generateBoard)
	boardRoute("POST /analyze", analyzePosition)
	boardRoute("POST /hint", hint)
	boardRoute("POST /explain", explainCell)
	route("POST /review", reviewGame)
	boardRoute("POST /games", withGames(games, startGame))
	boardRoute("GET /games/{id}", withGames(games, getGame))
	boardRoute("POST /games/{id}/moves", withGames(games, playGame))
	route("DELETE /games/{id}", withGames(games, deleteGame))

	router.Handle("GET /healthz", endpoint.Fixed(render.JSONType, `{"status":"ok"}`+"\n"))
	router.Handle("GET /metrics", metrics)
	router.Handle("GET /openapi.yaml", endpoint.Fixed("application/yaml", minesweeper.OpenAPI))
	router.Handle("GET /", web.Playground())
	router.Handle("GET /docs", web.Docs())
	router.Handle("GET /static/*", web.Static(unrouted))

	router.NotFound(unrouted)
	router.MethodNotAllowed(unrouted)
	return router
}
