package api

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
)

// loadSpec reads the spec as a client would, from the service.
var loadSpec = sync.OnceValues(func() (*openapi3.T, error) {
	return openapi3.NewLoader().LoadFromData(send(service, http.MethodGet, "/openapi.yaml", "").Body.Bytes())
})

func spec(t testing.TB) *openapi3.T {
	t.Helper()
	document, err := loadSpec()
	if err != nil {
		t.Fatal(err)
	}
	return document
}

// specInput takes a route as the router's table has it, such as "POST /reveal".
func specInput(t testing.TB, pattern string, body []byte) *openapi3filter.RequestValidationInput {
	t.Helper()
	method, path, _ := strings.Cut(pattern, " ")
	item := spec(t).Paths.Find(path)
	route := &routers.Route{Spec: spec(t), Path: path, PathItem: item, Method: method, Operation: item.GetOperation(method)}
	request := httptest.NewRequest(method, path, bytes.NewReader(body))
	request.Header.Set("Content-Type", render.JSONType)
	return &openapi3filter.RequestValidationInput{Request: request, Route: route}
}

func checkRequestAgainstSpec(t testing.TB, pattern string, body []byte) {
	t.Helper()
	if err := openapi3filter.ValidateRequest(t.Context(), specInput(t, pattern, body)); err != nil {
		t.Errorf("the spec refuses a request that the service takes: %.500v", err)
	}
}

func checkReplyAgainstSpec(t testing.TB, pattern string, response *httptest.ResponseRecorder) {
	t.Helper()
	err := openapi3filter.ValidateResponse(t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: specInput(t, pattern, nil),
		Status:                 response.Code,
		Header:                 response.Header(),
		Body:                   io.NopCloser(bytes.NewReader(response.Body.Bytes())),
		Options:                &openapi3filter.Options{IncludeResponseStatus: true},
	})
	if err != nil {
		t.Errorf("the reply of %s breaks the spec: %.500v", pattern, err)
	}
}

func TestSpecIsValid(t *testing.T) {
	if err := spec(t).Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func TestSpecListsTheRoutes(t *testing.T) {
	var routed, documented []string
	err := chi.Walk(newRouter(Config{}, gate.New(0, 1)), func(method, path string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		isPage := path == "/" || strings.HasPrefix(path, "/docs") || strings.HasPrefix(path, "/static/")
		if !isPage {
			routed = append(routed, method+" "+path)
		}
		return nil
	})
	for path, item := range spec(t).Paths.Map() {
		for method := range item.Operations() {
			documented = append(documented, method+" "+path)
		}
	}
	slices.Sort(routed)
	if slices.Sort(documented); err != nil || !slices.Equal(routed, documented) {
		t.Errorf("the router has %v, and the spec %v (%v)", routed, documented, err)
	}
}

func TestSpecListsTheErrorCodes(t *testing.T) {
	var documented []endpoint.Code
	for _, name := range spec(t).Components.Schemas["Problem"].Value.Properties["code"].Value.Enum {
		documented = append(documented, endpoint.Code(name.(string)))
	}
	if slices.Sort(documented); !slices.Equal(documented, slices.Sorted(maps.Keys(endpoint.Statuses))) {
		t.Errorf("the spec has the codes %v, and the service %v", documented, endpoint.Statuses)
	}
}

// A reply's example is the answer to the request's example of the same name.
func TestSpecExamplesAreTrue(t *testing.T) {
	for path, item := range spec(t).Paths.Map() {
		for method, operation := range item.Operations() {
			checkExamples(t, method+" "+path, operation)
		}
	}
}

func checkExamples(t *testing.T, pattern string, operation *openapi3.Operation) {
	t.Helper()
	answers := map[string]map[string]any{render.JSONType: {}, "text/plain": {}}
	for status, response := range operation.Responses.Map() {
		for kind, media := range response.Value.Content {
			for name, example := range media.Examples {
				if status[0] == '2' {
					answers[kind][name] = example.Value.Value
				}
			}
		}
	}
	if operation.RequestBody == nil {
		checkExample(t, pattern, "", answers[render.JSONType]["custom"])
		return
	}
	content := operation.RequestBody.Value.Content
	names := slices.Sorted(maps.Keys(content[render.JSONType].Examples))
	for kind, media := range content {
		// Swagger UI keeps the name of the example when the type changes.
		if len(names) == 0 || !slices.Equal(names, slices.Sorted(maps.Keys(media.Examples))) {
			t.Errorf("%s has other examples of %s than %v", pattern, kind, names)
		}
		if len(answers[kind]) == 0 {
			kind = render.JSONType
		}
		for name, example := range media.Examples {
			checkExample(t, pattern, example.Value.Value, answers[kind][name])
		}
		for name := range answers[kind] {
			if !slices.Contains(names, name) {
				t.Errorf("%s has a reply to no request: %s", pattern, name)
			}
		}
	}
}

func checkExample(t *testing.T, pattern string, request, want any) {
	t.Helper()
	body, isText := request.(string)
	if !isText {
		content, _ := json.Marshal(request)
		body = string(content)
	}
	method, path, _ := strings.Cut(pattern, " ")
	path = strings.Replace(path, "{id}", startHeld(t, service, demoGame).ID, 1)
	response := send(service, method, path, body)
	if checkReplyAgainstSpec(t, pattern, response); response.Code/100 != 2 {
		t.Errorf("%s %s gives %d %s", pattern, body, response.Code, response.Body)
	}
	if want == nil {
		return
	}
	var got any = response.Body.String()
	if response.Header().Get("Content-Type") != render.TextType {
		got = decoded[any](t, response.Body.Bytes())
	}
	if game, ok := got.(map[string]any); ok && game["id"] != nil {
		for _, changing := range []string{"id", "player_id", "watch_id", "milliseconds", "expires_at"} {
			game[changing] = want.(map[string]any)[changing]
		}
		if replay, ok := game["replay"].(map[string]any); ok {
			moves := replay["moves"].([]any)
			moves[len(moves)-1].(map[string]any)["milliseconds"] = game["milliseconds"]
		}
	}
	if !holds(got, want) || !holds(want, got) {
		t.Errorf("%s %s gives %v, but the spec says %v", pattern, body, got, want)
	}
}

func TestNullIsLeftOut(t *testing.T) {
	for path, body := range map[string]string{
		"/update-board": `{"board":["E"],"click":null,"moves":[],"flags":null}`,
		"/generate":     `{"preset":"expert","rows":null,"cols":null,"mines":null,"click":null,"first_click":null,"no_guess":null,"seed":null}`,
		"/hint":         `{"board":["."],"mines":0,"flags":null}`,
	} {
		fields(t, post(service, path, body))
		checkRequestAgainstSpec(t, "POST "+path, []byte(body))
	}
}
