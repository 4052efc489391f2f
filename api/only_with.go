package api

import "net/http"

// onlyWith lets a POST that lacks a header go around the middleware that acts on
// it. All that the middleware would do is add a Vary, which means nothing on a
// reply that is never cached, and costs a small request several percent.
func onlyWith(header string, middleware func(http.Handler) http.Handler) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		wrapped := middleware(next)
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodPost && r.Header[header] == nil {
				next.ServeHTTP(w, r)
			} else {
				wrapped.ServeHTTP(w, r)
			}
		})
	}
}
