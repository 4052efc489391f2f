package endpoint

import (
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api/internal/text"
)

// Unrouted answers a request that no route of router takes: with 405 if its path
// takes other methods, and else with 404.
func Unrouted(router chi.Routes) http.HandlerFunc {
	listed := sync.OnceValue(func() string { return listRoutes(router) })
	return func(w http.ResponseWriter, r *http.Request) {
		path := "/" + strings.Trim(r.URL.Path, "/")
		allowed := methodsOf(router, path)
		if len(allowed) == 0 || slices.Contains(allowed, r.Method) {
			asked := text.Quote([]byte(r.URL.Path))
			WriteProblem(w, Problemf(NotFound, "there is no route %s; the routes are %s", asked, listed()))
			return
		}
		list := strings.Join(allowed, ", ")
		w.Header().Set("Allow", list)
		WriteProblem(w, Problemf(MethodNotAllowed, "%s does not take %s; use %s",
			text.Quote([]byte(path)), text.Clip([]byte(r.Method)), list))
	}
}

var methods = []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

func methodsOf(router chi.Routes, path string) (allowed []string) {
	for _, method := range methods {
		if !router.Match(chi.NewRouteContext(), method, path) {
			continue
		}
		allowed = append(allowed, method)
		if method == http.MethodGet {
			allowed = append(allowed, http.MethodHead)
		}
	}
	return allowed
}

// listRoutes leaves out wildcards, which only serve the pages their files.
func listRoutes(router chi.Routes) string {
	var routes []string
	_ = chi.Walk(router, func(method, path string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if !strings.HasSuffix(path, "*") {
			routes = append(routes, method+" "+path)
		}
		return nil // so Walk cannot fail
	})
	slices.Sort(routes)
	return strings.Join(routes, ", ")
}
