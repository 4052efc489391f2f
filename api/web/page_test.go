package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// These helpers use a page as a person would, and read what it shows.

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
