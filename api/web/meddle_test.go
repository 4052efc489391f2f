package web_test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
)

// meddler stands between the page and the service, to delay or break requests.
type meddler func(w http.ResponseWriter, r *http.Request, service http.Handler)

// meddle hands the requests whose path has the given end to m, until it is called again.
func (s *site) meddle(end string, m meddler) {
	s.meddler.Store(new(meddler(func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		if m != nil && strings.HasSuffix(r.URL.Path, end) {
			m(w, r, service)
		} else {
			service.ServeHTTP(w, r)
		}
	})))
}

func fail(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	w.WriteHeader(http.StatusBadGateway)
}

func loseReply(w http.ResponseWriter, r *http.Request, service http.Handler) {
	service.ServeHTTP(httptest.NewRecorder(), r)
	fail(w, r, service)
}

// hold returns a meddler that keeps requests waiting until release is called.
func hold() (m meddler, release func()) {
	released := make(chan struct{})
	return func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		body, _ := io.ReadAll(r.Body) // else the server would not notice that the client left
		r.Body = io.NopCloser(bytes.NewReader(body))
		select {
		case <-released:
			service.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	}, func() { close(released) }
}

func refuse(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	w.WriteHeader(http.StatusUnprocessableEntity)
}
