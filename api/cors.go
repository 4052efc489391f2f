package api

import (
	"net/http"

	"github.com/go-chi/cors"
)

// allowOrigins lets browsers on the given origins, or on any if there are none,
// read every reply.
func allowOrigins(origins []string) func(http.Handler) http.Handler {
	return onlyWith("Origin", cors.Handler(cors.Options{
		AllowedOrigins: origins,
		// Methods that no route takes are here so that a page can read its 405.
		AllowedMethods: []string{http.MethodPost, http.MethodGet, http.MethodHead, http.MethodPut, http.MethodPatch, http.MethodDelete},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{requestIDHeader, "Retry-After", "Allow"},
		MaxAge:         7200,
	}))
}
