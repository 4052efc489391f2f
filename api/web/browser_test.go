package web_test

import (
	"context"
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/go-chi/chi/v5"

	"github.com/minesweeper/minesweeper/api"
	"github.com/minesweeper/minesweeper/api/store"
)

var screenshots = flag.String("screenshots", "", "folder to save screenshots in")

// sharedBrowser is started by the first test that needs it.
var sharedBrowser struct {
	once sync.Once
	ctx  context.Context
	stop context.CancelFunc
	err  error
}

func TestMain(m *testing.M) {
	m.Run()
	if sharedBrowser.stop != nil {
		_ = chromedp.Cancel(sharedBrowser.ctx)
		sharedBrowser.stop()
	}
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

func startBrowser(t *testing.T) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(t)), chromedp.WindowSize(1200, 900),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.DisableGPU)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	b := &sharedBrowser
	b.once.Do(func() {
		b.ctx, b.stop = chromedp.NewExecAllocator(context.Background(), options...)
		b.ctx, _ = chromedp.NewContext(b.ctx)
		b.err = chromedp.Do(b.ctx)
	})
	if b.err != nil {
		t.Fatal(b.err)
	}
	return b.ctx
}

// site is a service for one test. Its port makes it an origin of its own, so no two tests
// share their storage in the browser.
type site struct {
	url     string
	meddler atomic.Pointer[meddler]
}

// startSite answers every other move late, so that a page that did not keep its moves in order
// would show it. Paths under /stripped and /mounted have that prefix, and under /down the store
// is down too.
func startSite(t *testing.T) *site {
	down := store.Open(filepath.Join(os.DevNull, "games.db"), store.Options{})
	handler, service := api.NewHandler(api.Config{}), chi.NewRouter()
	service.Handle("/stripped*", http.StripPrefix("/stripped", handler))
	service.Mount("/mounted", handler)
	service.Mount("/down", api.NewHandler(api.Config{Store: down}))
	service.Mount("/", handler)

	s := new(site)
	s.meddle("", nil)
	var posts atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && posts.Add(1)%2 == 0 {
			time.Sleep(10 * time.Millisecond)
		}
		(*s.meddler.Load())(w, r, service)
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
		_ = down.Close()
	})
	s.url = server.URL
	return s
}

// page is a browser tab. A console error fails its test, unless it only tells of a refusal.
type page struct {
	*site
	t   *testing.T
	ctx context.Context
}

// openPage opens a path of a new site.
func openPage(t *testing.T, path string) *page {
	t.Helper()
	browser := startBrowser(t)
	s := startSite(t)
	return openTab(t, browser, s, s.url+path, false)
}

// otherTab opens an address in the same browser.
func (p *page) otherTab(address string) *page {
	p.t.Helper()
	other := openTab(p.t, startBrowser(p.t), p.site, address, true)
	other.settle()
	return other
}

// friend opens an address under another host name, and so with empty storage.
func (p *page) friend(address string) *page {
	p.t.Helper()
	return p.otherTab(strings.Replace(address, "127.0.0.1", "localhost", 1))
}

// openTab takes longer with a window of its own, but leaves the other tabs in sight.
func openTab(t *testing.T, browser context.Context, s *site, address string, hasOwnWindow bool) *page {
	t.Helper()
	ctx, stopWaiting := context.WithTimeout(browser, 5*time.Minute)
	ctx, _ = chromedp.NewContext(ctx, chromedp.WithNewWindow(hasOwnWindow))
	messages, listened := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(listened)
		for message, err := range messages {
			isError := err == nil && (message.Type == "error" || message.IsException())
			isMissingFile := strings.Contains(message.Text, "status of 404") && !strings.Contains(message.URL, "/games/")
			if isError && (isMissingFile || !strings.Contains(message.Text, "status of")) {
				t.Errorf("console: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		// A later test may get the same port.
		_, _ = chromedp.Run(ctx, chromedp.Evaluate[bool]("(localStorage.clear(), true)"))
		_ = chromedp.Cancel(ctx)
		stopWaiting()
		<-listened
	})
	p := &page{site: s, t: t, ctx: ctx}
	p.do(chromedp.Navigate(address))
	return p
}
