package web_test

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api"
)

var screenshots = flag.String("screenshots", "", "folder to save screenshots in")

// page is a browser tab on a service of its own. A console error fails its test.
type page struct {
	t   *testing.T
	ctx context.Context
	url string
}

func findBrowser(t *testing.T) string {
	t.Helper()
	for _, name := range []string{os.Getenv("BROWSER_PATH"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("REQUIRE_BROWSER") != "" {
		t.Fatal("REQUIRE_BROWSER is set, but no Chromium was found")
	}
	t.Skip("no Chromium on PATH; install one, or set BROWSER_PATH, to run the browser tests")
	return ""
}

// openPage starts a browser. The service answers every other request late, so that a
// page that did not keep its requests in order would show it. A console error
// that holds the expected text, if any, is let pass.
func openPage(t *testing.T, path string, expected ...string) *page {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(t)),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WindowSize(1200, 900))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	handler, service, isLate := api.NewHandler(api.Config{}), chi.NewRouter(), make(chan bool, 1)
	service.Handle("/stripped*", http.StripPrefix("/stripped", handler))
	service.Mount("/mounted", handler)
	service.Mount("/", handler)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case isLate <- true:
		case <-isLate:
			time.Sleep(20 * time.Millisecond)
		}
		service.ServeHTTP(w, r)
	}))
	ctx, stopWaiting := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, _ = chromedp.NewContext(ctx)

	messages, listened := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(listened)
		for message, err := range messages {
			isExpected := len(expected) > 0 && strings.Contains(message.Text, expected[0])
			if err == nil && (message.Type == "error" || message.IsException()) && !isExpected {
				t.Errorf("console: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		_ = chromedp.Cancel(ctx)
		stopBrowser()
		stopWaiting()
		<-listened
		server.Close()
	})
	p := &page{t, ctx, server.URL}
	p.do(chromedp.Navigate(server.URL + path))
	return p
}

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

func result[T any](p *page, action chromedp.Action[T]) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

func (p *page) eval(format string, args ...any) string {
	p.t.Helper()
	return result(p, chromedp.Evaluate[string]("String("+fmt.Sprintf(format, args...)+")"))
}

// settle waits until the page has no request left to make.
func (p *page) settle() {
	p.t.Helper()
	result(p, chromedp.Poll[bool](`!!document.querySelector("[aria-busy]") && !document.querySelector("[aria-busy=true]")`))
}

func (p *page) click(selector string) {
	p.t.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
	p.settle()
}

func (p *page) tap(selector string) {
	p.t.Helper()
	centre := result(p, chromedp.Evaluate[[2]float64](fmt.Sprintf(
		"(({x, y, width, height}) => [x + width / 2, y + height / 2])(document.querySelector(%q).getBoundingClientRect())", selector)))
	p.eval("window.tapped = new Promise((resolve) => addEventListener('click', resolve, {once: true})).then(() => window.tapped = true)")
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: centre[0], Y: centre[1]}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, touch); err != nil {
			p.t.Fatal(err)
		}
	}
	result(p, chromedp.Poll[bool]("window.tapped === true"))
	p.settle()
}

func (p *page) press(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
	p.settle()
}

func (p *page) text(selector string) string {
	p.t.Helper()
	return p.eval("document.querySelector(%q).textContent", selector)
}

// labels returns what a screen reader calls each matching element.
func (p *page) labels(selector string) string {
	p.t.Helper()
	return p.eval("[...document.querySelectorAll(%q)].map((e) => e.ariaLabel).join('|')", selector)
}

func (p *page) want(what, got, mention string) {
	p.t.Helper()
	if !strings.Contains(got, mention) {
		p.t.Fatalf("%s is %.400q, which lacks %q", what, got, mention)
	}
}

func (p *page) screenshot(name string) {
	p.t.Helper()
	if *screenshots == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*screenshots, name+".png"), result(p, chromedp.FullScreenshot(100)), 0o644); err != nil {
		p.t.Fatal(err)
	}
}

func cell(view string, row, col int) string {
	return fmt.Sprintf(`#%s [role=gridcell][data-row="%d"][data-col="%d"]`, view, row, col)
}
