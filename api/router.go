// Package api serves the solver over HTTP.
//
//	handler := api.NewHandler(api.Config{Logger: slog.Default()})
//	server := &http.Server{Handler: handler, ReadTimeout: 30 * time.Second}
//
// The handler bounds its own memory and CPU. Timeouts belong to the server.
package api

import (
	"cmp"
	"log/slog"
	"net/http"
	"runtime"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/minesweeper/minesweeper"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/api/web"
)

// Config holds the settings of a handler. The zero Config is ready to use.
type Config struct {
	// Logger gets a line for each request. Nil logs nothing.
	Logger *slog.Logger
	// CORSOrigins are the origins that browsers may call from, each with at most
	// one '*'. None means any.
	CORSOrigins []string
}

// NewHandler returns the whole service. Handlers share no limits or metrics.
func NewHandler(config Config) http.Handler {
	return newRouter(config, gate.New(gate.Capacity, runtime.GOMAXPROCS(0)))
}

func newRouter(config Config, admission *gate.Gate) *chi.Mux {
	metrics := newMetrics(admission)
	router := chi.NewRouter()
	router.Use(
		observe(cmp.Or(config.Logger, slog.New(slog.DiscardHandler)), metrics),
		allowOrigins(config.CORSOrigins),
		middleware.StripSlashes,
		middleware.GetHead,
	)
	post := func(path string, answer endpoint) {
		router.Method(http.MethodPost, path, compress(serve(admission, answer)))
	}
	get := func(path string, handler http.Handler) { router.Method(http.MethodGet, path, compress(handler)) }

	post("/reveal", reveal)
	post("/risk", risk)
	post("/update-board", updateBoard)
	post("/generate", generateBoard)
	post("/analyze", analyzePosition)
	post("/hint", hint)
	get("/healthz", fixed(jsonType, `{"status":"ok"}`+"\n"))
	get("/metrics", metrics.handler())
	get("/openapi.yaml", fixed("application/yaml", minesweeper.OpenAPI))
	get("/", web.Playground())
	get("/docs", web.Docs())
	get("/static/*", web.Static(notFound))

	router.NotFound(notFound)
	router.MethodNotAllowed(methodNotAllowed(router))
	return router
}

func fixed(contentType, content string) http.HandlerFunc {
	fixed := reply{contentType, []byte(content)}
	return func(w http.ResponseWriter, _ *http.Request) { fixed.write(w, http.StatusOK) }
}

func notFound(w http.ResponseWriter, r *http.Request) {
	refuse(w, r, problemf(codeNotFound, "there is no route %s; /openapi.yaml lists the routes", text.Quote([]byte(r.URL.Path))))
}

func methodNotAllowed(router *chi.Mux) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		path := "/" + strings.Trim(r.URL.Path, "/")
		var allowed string
		switch {
		case router.Match(chi.NewRouteContext(), http.MethodPost, path):
			allowed = "POST"
		case router.Match(chi.NewRouteContext(), http.MethodGet, path):
			allowed = "GET, HEAD"
		default: // chi comes here for any path if it does not know the method
			notFound(w, r)
			return
		}
		w.Header().Set("Allow", allowed)
		refuse(w, r, problemf(codeMethodNotAllowed, "%s does not take %s; use %s",
			text.Quote([]byte(path)), text.Clip([]byte(r.Method)), allowed))
	}
}
