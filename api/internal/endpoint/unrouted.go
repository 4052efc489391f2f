package endpoint

import (
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api/internal/problem"
	"github.com/minesweeper/minesweeper/api/internal/text"
)

// Unrouted answers a request that no route of router takes: with 405 if its path
// takes other methods, and else with 404.
func Unrouted(router chi.Routes) http.HandlerFunc {
	listed := sync.OnceValue(func() string { return listRoutes(router) })
	return func(w http.ResponseWriter, r *http.Request) {
		path := "/" + strings.Trim(r.URL.Path, "/")
		var allowed []string
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
			if router.Match(chi.NewRouteContext(), method, path) {
				if allowed = append(allowed, method); method == http.MethodGet {
					allowed = append(allowed, http.MethodHead)
				}
			}
		}
		if len(allowed) == 0 || slices.Contains(allowed, r.Method) {
			problem.Write(w, r, problem.New(problem.NotFound, "there is no route %s; the routes are %s", text.Quote([]byte(r.URL.Path)), listed()))
			return
		}
		list := strings.Join(allowed, ", ")
		w.Header().Set("Allow", list)
		problem.Write(w, r, problem.New(problem.MethodNotAllowed, "%s does not take %s; use %s", text.Quote([]byte(path)), text.Clip([]byte(r.Method)), list))
	}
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
