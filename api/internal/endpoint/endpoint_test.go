package endpoint

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/wire"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/analyze"
)

func newTestRouter(admission *gate.Gate) *chi.Mux {
	router := chi.NewRouter()
	router.Use(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			call := NewCall(w, r, "test", admission)
			defer call.Finish()
			next.ServeHTTP(call, r)
		})
	})
	router.NotFound(Unrouted(router))
	router.MethodNotAllowed(Unrouted(router))
	return router
}

func send(router http.Handler, method, path, body string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	router.ServeHTTP(response, httptest.NewRequest(method, path, strings.NewReader(body)))
	return response
}

type thing struct {
	Size *int `json:"size,omitempty" validate:"required,max=9" want:"a size up to 9"`
}

func (q *thing) Check(r *wire.Rules) {
	if q.Size != nil && *q.Size == 7 {
		r.Reportf("size", "7 is unlucky")
	}
}

func TestRoutesOfEveryShape(t *testing.T) {
	router := newTestRouter(gate.New(gate.Capacity, 1))
	router.Handle("PUT /things/{id}", Func(func(x *Exchange) (Reply, error) {
		q, err := wire.Parse[thing](x.Body)
		if err != nil {
			return Reply{}, err
		}
		x.Header().Set("Location", x.Param("id"))
		return Reply{Status: http.StatusCreated, Body: render.JSON(q)}, nil
	}))
	router.Handle("GET /things/{id}", Func(func(x *Exchange) (Reply, error) { return Reply{Body: render.JSON(x.Param("id"))}, nil }))
	router.Handle("DELETE /things/{id}", Func(func(*Exchange) (Reply, error) { return Reply{Status: http.StatusNoContent}, nil }))
	for _, test := range []struct {
		method, body           string
		status                 int
		mention, header, value string
	}{
		{"PUT", `{"size":3}`, 201, `{"size":3}`, "Location", "a"},
		{"PUT", `{"size":10}`, 422, `"pointer":"/size"`, "Location", ""},
		{"PUT", `{"size":7}`, 422, "unlucky", "Location", ""},
		{"PUT", "3", 400, "fields size", "Location", ""},
		{"GET", "", 200, `"a"`, "Content-Type", render.JSONType},
		{"DELETE", "", 204, "", "Content-Type", ""},
		{"POST", "", 405, "PUT", "Allow", "GET, HEAD, PUT, DELETE"},
	} {
		got := send(router, test.method, "/things/a", test.body)
		if got.Code != test.status || !strings.Contains(got.Body.String(), test.mention) || got.Header().Get(test.header) != test.value {
			t.Errorf("%v: got %d %v %s", test, got.Code, got.Header(), got.Body)
		}
	}
}

// spy notes what the gate holds when a reply is written.
type spy struct {
	*httptest.ResponseRecorder
	admission *gate.Gate
	held      int
}

func (s *spy) Write(content []byte) (int, error) {
	s.held = s.admission.Held()
	return s.ResponseRecorder.Write(content)
}

func TestWorkIsReservedAndOnlyTheReplyIsKept(t *testing.T) {
	const size = 1 << 20
	admission := gate.New(gate.Capacity, 1)
	router := newTestRouter(admission)
	var heldAtWork int
	router.Handle("POST /", Func(func(*Exchange) (Reply, error) {
		heldAtWork = admission.Held()
		return Reply{Body: render.Bytes(render.TextType, make([]byte, size/2))}, nil
	}))
	w := &spy{ResponseRecorder: httptest.NewRecorder(), admission: admission}
	router.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/", strings.NewReader(strings.Repeat("x", size))))
	if heldAtWork < 4*size || w.held < size/2 || w.held >= size || admission.Held() != 0 {
		t.Errorf("held %d at work, %d for the reply and %d afterwards", heldAtWork, w.held, admission.Held())
	}
}

func TestSmallSearchesAddUpAndGiveBackTheirCore(t *testing.T) {
	view, _ := solver.ParseGrid("1.1.1.1.1.1.1.1.", "................")
	admission := gate.New(gate.Capacity, 1)
	const rounds = 2000
	var counted int
	router := newTestRouter(admission)
	router.Handle("GET /", Func(func(x *Exchange) (Reply, error) {
		for counted = 0; counted < rounds; counted++ {
			if _, err := analyze.Position(x.Context(), view, 6); err != nil {
				return Reply{}, err
			}
		}
		return Reply{}, nil
	}))
	if got := send(router, http.MethodGet, "/", ""); got.Code != http.StatusOK {
		t.Fatalf("got %d %s", got.Code, got.Body)
	}
	// There is one core, so this fails if the searches still hold it.
	if err := admission.Ticket().Charge(t.Context(), gate.Cost{Work: 2_000_000}); err != nil {
		t.Fatal(err)
	}
	ctx, leave := context.WithCancel(t.Context())
	leave()
	router.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil))
	if counted == rounds {
		t.Error("a loop of small searches did not queue for the busy core")
	}
}
