package api

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/middleware"
)

const smallBody = `{"board":["OX"],"click":[0,0]}`

func TestMethods(t *testing.T) {
	for _, test := range [][3]string{{"GET", "/reveal", "POST"}, {"BREW", "/hint/", "POST"}, {"POST", "/healthz", "GET, HEAD"}, {"OPTIONS", "/risk", "POST"}} {
		response := send(service, test[0], test[1], "")
		if wantProblem(t, response, endpoint.MethodNotAllowed); response.Header().Get("Allow") != test[2] {
			t.Errorf("%v: Allow is %q", test, response.Header().Get("Allow"))
		}
	}
	wantProblem(t, send(service, "BREW", "/nowhere", ""), endpoint.NotFound)
	if response := send(service, http.MethodHead, "/healthz", ""); response.Code != http.StatusOK {
		t.Errorf("HEAD got %d", response.Code)
	}
}

func TestUnderAPrefix(t *testing.T) {
	mounted := chi.NewRouter()
	mounted.Route("/a", func(r chi.Router) { r.Mount("/b", service) })
	for name, handler := range map[string]http.Handler{"Mount": mounted, "StripPrefix": http.StripPrefix("/a/b", service)} {
		for _, test := range []struct {
			method, path, body string
			status             int
			location           string
		}{
			{"POST", "/reveal/", smallBody, 200, ""},
			{"GET", "/reveal", "", 405, ""},
			{"GET", "/nowhere", "", 404, ""},
			{"HEAD", "/healthz", "", 200, ""},
			{"GET", "/static/main.js", "", 200, ""},
			{"GET", "/static/swagger/swagger-ui.css", "", 200, ""},
			{"POST", "/games", demoGame, 201, "games/"},
			{"GET", "/games/" + startHeld(t, service, demoGame).ID, "", 200, ""},
			{"GET", "/", "", 200, ""},
			{"GET", "?seed=1", "", 302, "./b/?seed=1"},
			{"GET", "/docs/", "", 302, "../docs"},
		} {
			if got := send(handler, test.method, "/a/b"+test.path, test.body); got.Code != test.status || !strings.HasPrefix(got.Header().Get("Location"), test.location) {
				t.Errorf("%s: %v: got %d %v", name, test, got.Code, got.Header())
			}
		}
	}
}

func TestCORS(t *testing.T) {
	narrow := NewHandler(Config{CORSOrigins: []string{"https://a.example"}})
	for _, test := range []struct {
		handler                    http.Handler
		method, path, origin, want string
	}{
		{service, "POST", "/reveal", "https://b.example", "*"},
		{service, "OPTIONS", "/reveal", "https://b.example", "*"},
		{service, "POST", "/risk", "https://b.example", "*"},
		{service, "PUT", "/reveal", "https://b.example", "*"},
		{service, "POST", "/nowhere", "https://b.example", "*"},
		{narrow, "POST", "/risk", "https://a.example", "https://a.example"},
		{narrow, "POST", "/reveal", "https://b.example", ""},
		{narrow, "OPTIONS", "/reveal", "https://b.example", ""},
	} {
		response := send(test.handler, test.method, test.path, smallBody,
			"Origin", test.origin, "Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "content-type")
		if got := response.Header().Get("Access-Control-Allow-Origin"); got != test.want {
			t.Errorf("%s %s from %s: allowed %q, want %q", test.method, test.path, test.origin, got, test.want)
		}
	}
}

func TestCompression(t *testing.T) {
	large := string(boardBody("/reveal", 100, 100, sprinkle(0.02)))
	response := send(service, http.MethodPost, "/reveal", large, "Accept-Encoding", "gzip")
	reader, err := gzip.NewReader(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(reader); err != nil || string(got) != post(service, "/reveal", large).Body.String() {
		t.Errorf("the compressed reply differs (%v)", err)
	}
	for body, accept := range map[string]string{smallBody: "gzip", large: "gzip;q=0"} {
		if got := send(service, http.MethodPost, "/reveal", body, "Accept-Encoding", accept).Header().Get("Content-Encoding"); got != "" {
			t.Errorf("%d bytes with %q came as %q", len(body), accept, got)
		}
	}
	wantProblem(t, send(service, http.MethodPost, "/reveal", smallBody, "Content-Encoding", "gzip"), endpoint.UnsupportedMediaType)
}

func TestNewGamesAreCompressedAndEveryReplyVaries(t *testing.T) {
	for accept, want := range map[string]string{"gzip": "gzip", "": ""} {
		response := send(service, http.MethodPost, "/games", `{"rows":99,"cols":99,"mines":9}`, "Accept-Encoding", accept)
		header := response.Header()
		if response.Code != http.StatusCreated || header.Get("Content-Encoding") != want || !slices.Contains(header["Vary"], "Accept-Encoding") {
			t.Errorf("with %q: got %d %v", accept, response.Code, header)
		}
	}
}

func TestLogLine(t *testing.T) {
	var log bytes.Buffer
	handler := NewHandler(Config{Logger: slog.New(slog.NewJSONHandler(&log, nil))})
	for _, test := range []struct {
		path, id string
		keepsID  bool
	}{{"/reveal", "proxy-1", true}, {"/risk", "", false}, {"/x%0A%7B%7D", "a\"b", false}, {"/reveal", strings.Repeat("a", 65), false}} {
		log.Reset()
		response := send(handler, http.MethodPost, test.path, `{"board":["OXOXOX"],"click":[0,0]}`, middleware.RequestIDHeader, test.id)
		id, line := response.Header().Get(middleware.RequestIDHeader), decoded[map[string]any](t, log.Bytes())
		if id == "" || line["id"] != id || (id == test.id) != test.keepsID || line["status"] != float64(response.Code) ||
			strings.Count(log.String(), "\n") != 1 || strings.Contains(log.String(), "OXOX") {
			t.Errorf("%v: the reply has the id %q, and the log %s", test, id, &log)
		}
	}
}

func TestBugsGoOnlyToTheLog(t *testing.T) {
	var log bytes.Buffer
	admission := gate.New(gate.Capacity, 1)
	router := newRouter(Config{Logger: slog.New(slog.NewJSONHandler(&log, nil))}, admission)
	router.Handle("/panic", endpoint.Func(func(*endpoint.Exchange) (endpoint.Reply, error) { panic("secret") }))
	router.Handle("/error", endpoint.Func(func(*endpoint.Exchange) (endpoint.Reply, error) { return endpoint.Reply{}, errors.New("secret") }))
	for _, path := range []string{"/panic", "/error"} {
		log.Reset()
		response := send(router, http.MethodPost, path, strings.Repeat("x", 1<<20), "Accept-Encoding", "gzip")
		p := wantProblem(t, response, endpoint.Internal, response.Header().Get(middleware.RequestIDHeader))
		if strings.Contains(p.Detail, "secret") || !strings.Contains(log.String(), "secret") || admission.Held() != 0 {
			t.Errorf("%s: reply %q, log %s, %d bytes held", path, p.Detail, &log, admission.Held())
		}
	}
}

func TestMetrics(t *testing.T) {
	handler := newRouter(Config{DroppedLogLines: func() int64 { return 7 }}, gate.New(0, 1))
	post(handler, "/reveal", smallBody)
	post(handler, "/reveal", strings.Repeat(" ", 1<<20))
	post(handler, "/made-up", "")
	got := send(handler, http.MethodGet, "/metrics", "").Body.String()
	for _, want := range []string{
		`minesweeper_requests_total{route="/reveal",status="200"} 1`,
		`minesweeper_requests_total{route="none",status="404"} 1`,
		`minesweeper_request_duration_seconds_count{route="/reveal",status="503"} 1`,
		`minesweeper_requests_shed_total{route="/reveal"} 1`,
		"minesweeper_requests_in_flight 1",
		"minesweeper_log_lines_dropped_total 7",
	} {
		if !strings.Contains(got, want+"\n") {
			t.Errorf("the metrics lack %s", want)
		}
	}
}
