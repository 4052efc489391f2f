package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/minesweeper/minesweeper/api"
)

func TestFilesAndPolicies(t *testing.T) {
	service := api.NewHandler(api.Config{})
	for path, want := range map[string]string{
		"/": "text/html", "/docs": "text/html", "/static/main.js": "javascript", "/static/swagger/swagger-ui.css": "text/css",
		"/static/": "problem", "/static/none.js": "problem", "/static/../web.go": "problem", "/static/swagger/": "problem", "/static/index.html": "problem",
	} {
		response := httptest.NewRecorder()
		service.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
		policy := response.Header().Get("Content-Security-Policy")
		if got := response.Header().Get("Content-Type"); !strings.Contains(got, want) ||
			want == "text/html" && (!strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe")) {
			t.Errorf("%s: got %d %s under %q", path, response.Code, got, policy)
		}
	}
}

// TestEveryLook checks that no view is wider than its screen, and takes the screenshots.
func TestEveryLook(t *testing.T) {
	p := openPage(t, "/?preset=expert&seed=72&click=7,14&no_guess=true")
	check := func(name string) {
		for _, look := range []string{"phone-dark", "phone-light", "desktop-dark", "desktop-light"} {
			device, scheme, _ := strings.Cut(look, "-")
			p.emulate(device == "phone", scheme)
			p.screenshot(name + "-" + look)
			width := map[string]int{"desktop": 1200, "phone": 375}[device]
			p.want(name+" on "+look, p.eval("document.documentElement.scrollWidth <= %d", width), "true")
		}
	}
	p.settle()
	for range 9 { // after which the easiest reason takes a pair of numbers
		p.fire("click", "#hint")
		p.settle()
		p.fire("click", "#follow")
		p.settle()
	}
	p.click("#overlay")
	p.click("#why")
	p.goToLastStep()
	p.want("the key", p.text("#key"), "shared")
	check("playground")
	p.click("#overlay")
	p.visit(p.url + sharedGame)
	loseWithFlags(p)
	check("lost")
	p.click("#risk-tab")
	check("risk")
	p.click("#paste-tab")
	p.click("#samples button:nth-of-type(4)")
	check("paste")
	p.do(chromedp.Navigate(p.url+"/docs#/Play/reveal"), chromedp.WaitVisible(chromedp.CSS(".try-out__btn")))
	check("docs")
}

func TestPlayUnderAPrefix(t *testing.T) {
	for _, prefix := range []string{"/stripped", "/mounted"} {
		p := openPage(t, prefix+sharedGame[1:])
		p.settle()
		p.want("the board", p.labels("#play [role=gridcell]"), "blank")
		p.want("the command", p.text("#play code"), p.url+prefix+"/")
	}
}
