// Package web holds the playground and the page that shows the specification.
// Both are embedded and load nothing from another host.
package web

import (
	"embed"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"

	swagger "github.com/swaggest/swgui/v5/static"
	"github.com/swaggest/swgui/v5emb"
)

//go:embed static
var files embed.FS

const (
	sharedPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
	playgroundPolicy = sharedPolicy + "img-src 'self'"
	docsPolicy       = sharedPolicy + "img-src 'self' data:"
)

// Playground serves the playground's page.
func Playground() http.HandlerFunc {
	return servePage(true, serveFile("static/index.html", playgroundPolicy))
}

// Docs serves Swagger UI on /openapi.yaml.
func Docs() http.HandlerFunc { return servePage(false, serveFile("static/docs.html", docsPolicy)) }

// servePage redirects to the one spelling of a page's address under which its relative
// links hold. Only the request line still has a prefix that was stripped.
func servePage(endsInSlash bool, page http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		asked, err := url.ParseRequestURI(r.RequestURI)
		if err != nil || asked.Path == "" || strings.HasSuffix(asked.Path, "/") == endsInSlash {
			page(w, r)
			return
		}
		target := url.URL{Path: "../" + path.Base(asked.Path), RawQuery: asked.RawQuery}
		if endsInSlash {
			target.Path = "./" + path.Base(asked.Path) + "/"
		}
		// http.Redirect would make it absolute, without the prefix.
		w.Header().Set("Location", target.String())
		w.WriteHeader(http.StatusFound)
	}
}

// Static serves what the pages load from /static/, and leaves other names to notFound.
func Static(notFound http.HandlerFunc) http.HandlerFunc {
	const swaggerPath = "/static/swagger/"
	swaggerAssets := v5emb.New("", "", swaggerPath)
	return func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		swaggerName, isSwagger := strings.CutPrefix(r.URL.Path, swaggerPath)
		switch {
		case strings.HasSuffix(name, ".html"):
			notFound(w, r)
		case isSwagger && isFile(swagger.FS, swaggerName+".gz"):
			swaggerAssets.ServeHTTP(w, r)
		case isFile(files, name):
			serveFile(name, playgroundPolicy)(w, r)
		default:
			notFound(w, r)
		}
	}
}

func isFile(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && !info.IsDir()
}

func serveFile(name, policy string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeFileFS(w, r, files, name)
	}
}
