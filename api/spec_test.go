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

	"github.com/minesweeper/minesweeper/api/internal/gate"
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

func specInput(t testing.TB, path string, body []byte) *openapi3filter.RequestValidationInput {
	t.Helper()
	item := spec(t).Paths.Find(path)
	route := &routers.Route{Spec: spec(t), Path: path, PathItem: item}
	for route.Method, route.Operation = range item.Operations() {
	}
	request := httptest.NewRequest(route.Method, path, bytes.NewReader(body))
	request.Header.Set("Content-Type", jsonType)
	return &openapi3filter.RequestValidationInput{Request: request, Route: route}
}

func checkRequestAgainstSpec(t testing.TB, path string, body []byte) {
	t.Helper()
	if err := openapi3filter.ValidateRequest(t.Context(), specInput(t, path, body)); err != nil {
		t.Errorf("the spec refuses a request that the service takes: %.500v", err)
	}
}

func checkReplyAgainstSpec(t testing.TB, path string, response *httptest.ResponseRecorder) {
	t.Helper()
	err := openapi3filter.ValidateResponse(t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: specInput(t, path, nil),
		Status:                 response.Code,
		Header:                 response.Header(),
		Body:                   io.NopCloser(bytes.NewReader(response.Body.Bytes())),
		Options:                &openapi3filter.Options{IncludeResponseStatus: true},
	})
	if err != nil {
		t.Errorf("the reply of %s breaks the spec: %.500v", path, err)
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
	var documented []code
	for _, name := range spec(t).Components.Schemas["Problem"].Value.Properties["code"].Value.Enum {
		documented = append(documented, code(name.(string)))
	}
	if slices.Sort(documented); !slices.Equal(documented, slices.Sorted(maps.Keys(statusOf))) {
		t.Errorf("the spec has the codes %v, and the service %v", documented, statusOf)
	}
}

// A reply's example is the answer to the request's example of the same name.
func TestSpecExamplesAreTrue(t *testing.T) {
	for path, item := range spec(t).Paths.Map() {
		if item.Post == nil {
			checkReplyAgainstSpec(t, path, send(service, http.MethodGet, path, ""))
			continue
		}
		answers := map[string]any{}
		for _, media := range item.Post.Responses.Status(http.StatusOK).Value.Content {
			for name, example := range media.Examples {
				answers[name] = example.Value.Value
			}
		}
		for kind, media := range item.Post.RequestBody.Value.Content {
			if len(media.Examples) == 0 {
				t.Errorf("%s has no example of %s", path, kind)
			}
			for name, example := range media.Examples {
				checkExample(t, path, example.Value.Value, answers[name])
				delete(answers, name)
			}
		}
		if len(answers) > 0 {
			t.Errorf("%s has replies to no request: %v", path, answers)
		}
	}
}

func checkExample(t *testing.T, path string, request, want any) {
	t.Helper()
	body, isText := request.(string)
	if !isText {
		content, _ := json.Marshal(request)
		body = string(content)
	}
	response := post(service, path, body)
	checkReplyAgainstSpec(t, path, response)
	var got any = response.Body.String()
	if response.Header().Get("Content-Type") != textType {
		got = fields(t, response)
	}
	if want != nil && (!holds(got, want) || !holds(want, got)) {
		t.Errorf("%s %s gives %v, but the spec says %v", path, body, got, want)
	}
}

func TestNullIsLeftOut(t *testing.T) {
	for path, body := range map[string]string{
		"/update-board": `{"board":["E"],"click":null,"moves":[],"flags":null}`,
		"/generate":     `{"preset":"expert","rows":null,"cols":null,"mines":null,"click":null,"first_click":null,"no_guess":null,"seed":null}`,
		"/hint":         `{"board":["."],"mines":0,"flags":null}`,
	} {
		fields(t, post(service, path, body))
		checkRequestAgainstSpec(t, path, []byte(body))
	}
}
