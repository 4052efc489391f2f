package web_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api"
	"github.com/minesweeper/minesweeper/api/store"
)

var screenshots = flag.String("screenshots", "", "folder to save screenshots in")

// page is a browser tab on a service of its own. A console error fails its test,
// unless it only tells of a refusal.
type page struct {
	t   *testing.T
	ctx context.Context
	url string
	// meddler, if set, stands between the page and the service.
	meddler atomic.Pointer[meddler]
}

type meddler func(w http.ResponseWriter, r *http.Request, service http.Handler)

// meddle hands the requests whose path has the given end to m, until it is called again.
func (p *page) meddle(end string, m meddler) {
	p.meddler.Store(new(meddler(func(w http.ResponseWriter, r *http.Request, service http.Handler) {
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
// page that did not keep its requests in order would show it. Paths under
// /stripped and /mounted have that prefix, and under /down the store is down too.
func openPage(t *testing.T, path string) *page {
	t.Helper()
	p := &page{t: t}
	p.meddle("", nil)
	down := store.Open(filepath.Join(os.DevNull, "games.db"), store.Options{})
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(t)),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WindowSize(1200, 900))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	handler, service, isLate := api.NewHandler(api.Config{}), chi.NewRouter(), make(chan bool, 1)
	service.Handle("/stripped*", http.StripPrefix("/stripped", handler))
	service.Mount("/mounted", handler)
	service.Mount("/down", api.NewHandler(api.Config{Store: down}))
	service.Mount("/", handler)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case isLate <- true:
		case <-isLate:
			time.Sleep(20 * time.Millisecond)
		}
		(*p.meddler.Load())(w, r, service)
	}))
	ctx, stopWaiting := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, _ = chromedp.NewContext(ctx)

	messages, listened := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(listened)
		for message, err := range messages {
			isExpected := strings.Contains(message.Text, "status of") && !strings.Contains(message.Text, "status of 404")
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
		_ = down.Close()
	})
	p.ctx, p.url = ctx, server.URL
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
	p.await(`!!document.querySelector("[aria-busy]") && !document.querySelector("[aria-busy=true]")`)
}

func (p *page) await(condition string, args ...any) {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		// While a page loads, there is nothing to ask.
		if holds, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool](fmt.Sprintf(condition, args...))); holds {
			return
		} else if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %s: %v", condition, err)
		}
	}
}

func (p *page) visit(address string) {
	p.t.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	p.settle()
}

func (p *page) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
	p.settle()
}

func (p *page) back() {
	p.t.Helper()
	p.eval("(window.from = location.href, setTimeout(() => history.back()))")
	p.await("window.from !== location.href")
	p.settle()
}

// choose sets a control as a user would.
func (p *page) choose(selector, value string) {
	p.t.Helper()
	p.eval(`((e) => { e.value = %q; for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true})) })(document.querySelector(%q))`, value, selector)
}

// fire sends an event to each of some elements, all before the page can get a reply.
func (p *page) fire(event string, selectors ...string) {
	p.t.Helper()
	p.eval("%q.split('|').map((s) => document.querySelector(s).dispatchEvent(new MouseEvent(%q, {bubbles: true})))", strings.Join(selectors, "|"), event)
}

func (p *page) emulate(isPhone bool, scheme string) {
	p.t.Helper()
	if p.do(chromedp.EmulateViewport(1200, 900)); isPhone {
		p.do(chromedp.EmulateViewport(375, 667, chromedp.EmulateMobile, chromedp.EmulateTouch))
	}
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
	if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, media); err != nil {
		p.t.Fatal(err)
	}
}

// isVisible is JavaScript that says whether nothing covers an element or puts it off screen.
const isVisible = `((e) => (({x, y, width, height}) => e.contains(document.elementFromPoint(x + width / 2, y + height / 2)))(e.getBoundingClientRect()))(document.querySelector(%q))`

func (p *page) click(selector string) {
	p.t.Helper()
	p.eval(`document.querySelector(%q).scrollIntoView({block: "nearest"})`, selector)
	p.do(chromedp.Click(chromedp.CSS(selector)))
	p.settle()
}

// touch puts a finger on an element, and lifts it once the condition holds.
func (p *page) touch(selector, condition string) {
	p.t.Helper()
	centre := result(p, chromedp.Evaluate[[2]float64](fmt.Sprintf(`((e) => { e.scrollIntoView({block: "center"});
		const {x, y, width, height} = e.getBoundingClientRect(); return [x + width / 2, y + height / 2] })(document.querySelector(%q))`, selector)))
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: centre[0], Y: centre[1]}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, touch); err != nil {
			p.t.Fatal(err)
		}
		p.await("%s", condition)
	}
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

func (p *page) wantNo(what, got, mention string) {
	p.t.Helper()
	if strings.Contains(got, mention) {
		p.t.Fatalf("%s is %.400q, which has %q", what, got, mention)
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
