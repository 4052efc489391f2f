package middleware

import (
	"context"
	"net/http"
	"net/url"

	"github.com/go-chi/chi/v5"
)

// Unmount makes a request that another chi router hands down look as it would behind
// [http.StripPrefix]. Mount leaves the path whole, and keeps the rest of it in a routing
// context that the two routers would otherwise share. This goes outside the router.
func Unmount(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if outer := chi.RouteContext(r.Context()); outer != nil {
			r = r.WithContext(context.WithValue(r.Context(), chi.RouteCtxKey, nil))
			if outer.RoutePath != "" {
				r.URL = &url.URL{Path: outer.RoutePath, RawQuery: r.URL.RawQuery}
			}
		}
		next.ServeHTTP(w, r)
	})
}
