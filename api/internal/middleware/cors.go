package middleware

import (
	"net/http"

	"github.com/go-chi/cors"
)

// CORS lets browsers on the given origins, or on any if there are none, read
// every reply.
func CORS(origins []string) Middleware {
	return cors.Handler(cors.Options{
		AllowedOrigins: origins,
		// Methods that no route takes are here so that a page can read its 405.
		AllowedMethods: []string{
			http.MethodPost, http.MethodGet, http.MethodHead, http.MethodPut, http.MethodPatch, http.MethodDelete,
		},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{RequestIDHeader, "Retry-After", "Allow", "Location"},
		MaxAge:         7200,
	})
}
