package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/minesweeper/minesweeper/api"
	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

const sharedGame = "/?preset=beginner&seed=test&click=4,4&no_guess=true"

// sharedMines returns the mines of sharedGame.
func sharedMines(t *testing.T) (mines [][2]int) {
	t.Helper()
	level, _ := generate.Preset("beginner")
	board, err := generate.Board(t.Context(), generate.Options{Level: level, Click: &solver.Point{Row: 4, Col: 4}, NoGuess: true, Seed: "test"})
	if err != nil {
		t.Fatal(err)
	}
	for i, letter := range board.Cells() {
		if letter == 'M' {
			mines = append(mines, [2]int{i / 9, i % 9})
		}
	}
	return mines
}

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

func TestWinByHintsAndShareTheBoard(t *testing.T) {
	p := openPage(t, "/")
	p.settle()
	p.want("the board", p.labels("[role=grid] [role=gridcell]"), strings.Repeat("hidden|", 80)+"hidden")
	p.screenshot("start")
	p.click("#no-guess")
	p.click(cell("play", 4, 4))
	link, opening := result(p, chromedp.Location()), p.labels("#play [role=gridcell]")
	for turn := 0; turn < 81 && !strings.Contains(p.text("#play .status"), "You"); turn++ {
		p.click("#hint")
		p.want("the hint", p.text("#play .status"), "safe")
		p.click("#follow")
	}
	p.want("the status", p.text("#play .status"), "You won")
	p.screenshot("won")

	p.do(chromedp.Navigate(link))
	p.settle()
	p.want("the shared board", p.labels("#play [role=gridcell]"), opening)
}

func TestFlagAndLoseByKeyboard(t *testing.T) {
	p, mine := openPage(t, sharedGame), sharedMines(t)[0]
	p.settle()
	p.do(chromedp.Focus(chromedp.CSS(cell("play", 0, 0))))
	p.press(strings.Repeat(kb.ArrowDown, mine[0]) + strings.Repeat(kb.ArrowRight, mine[1]) + "f" + kb.Enter)
	p.want("the cell", p.labels(cell("play", mine[0], mine[1])), "flagged")
	p.press("f" + kb.Enter)
	p.want("the cell", p.labels(cell("play", mine[0], mine[1])), "exploded")
	p.want("the status", p.text("#play .status"), "You lost")
	p.screenshot("lost")
}

func TestQuickClicksAndChords(t *testing.T) {
	p, mines := openPage(t, sharedGame), sharedMines(t)
	p.settle()
	// All in one task: flag every mine, then click only on numbers until the board is clear.
	var script strings.Builder
	for _, mine := range mines {
		fmt.Fprintf(&script, "document.querySelector(%q).dispatchEvent(new MouseEvent('contextmenu', {bubbles: true})),", cell("play", mine[0], mine[1]))
	}
	p.eval("(%s 0)", &script)
	p.settle()
	p.want("the status", p.text("#play .status"), "10 flagged")
	for range 9 {
		p.eval(`document.querySelectorAll("#play [role=gridcell][class^=n]").forEach((number) => number.click())`)
		p.settle()
	}
	p.want("the status", p.text("#play .status"), "You won")
}

func TestTouchAtPhoneWidth(t *testing.T) {
	p, mine := openPage(t, sharedGame), sharedMines(t)[0]
	p.do(chromedp.EmulateViewport(375, 800, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Reload())
	if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	}); err != nil {
		t.Fatal(err)
	}
	p.settle()
	p.tap("#flag-mode")
	p.tap(cell("play", mine[0], mine[1]))
	p.want("the cell", p.labels(cell("play", mine[0], mine[1])), "flagged")
	p.click("#overlay")
	p.screenshot("phone")

	p.eval(`(preset.value = "expert", preset.dispatchEvent(new Event("change")))`)
	p.settle()
	p.want("the board", p.labels(cell("play", 15, 29)), "21% chance")
	p.want("the page's width", p.eval("document.documentElement.scrollWidth"), "375")
	p.screenshot("phone-expert")
}

func TestOverlay(t *testing.T) {
	p := openPage(t, "/?preset=expert&seed=readme&click=7,14&no_guess=true")
	p.settle()
	for range 7 {
		p.click("#hint")
		p.click("#follow")
	}
	p.click("#overlay")
	p.click("#hint")
	p.want("a hinted cell", p.labels(".hinted"), "hidden, safe, hinted")
	p.want("the board", p.labels("#play [role=gridcell]"), "100% chance of a mine")
	p.screenshot("playground")
}

func TestRiskView(t *testing.T) {
	p := openPage(t, "/")
	p.click("#risk-tab")
	p.screenshot("risk")
	p.click("#clear")
	p.click(cell("risk", 0, 1))
	p.click(`[name=mine-type][value="2"]`)
	p.click(cell("risk", 1, 2))
	p.want("the first row", p.labels("#risk [role=gridcell]"), "risk 1|risk 1, type 1 mine|risk 2|risk 0")
	p.want("the command", p.text("#risk code"), `/risk' --data-raw '{"board":["010000000","002000000",`)
}

func TestPasteView(t *testing.T) {
	p := openPage(t, "/")
	p.click("#paste-tab")
	for i, want := range []string{"1|hidden|hidden", "risk 0|risk 0|risk 3", "blank|1|mine|1|blank", "blank|blank|1|hidden, "} {
		p.click(fmt.Sprintf("#samples button:nth-of-type(%d)", i+1))
		p.want("the answer", p.labels("#paste [role=gridcell]"), want)
	}
	p.screenshot("paste")
}

func TestPastedTextStaysText(t *testing.T) {
	const hostile = "@<img src=x>'$(echo no)`echo no`\nno!"
	p := openPage(t, "/", "status of 400")
	p.click("#paste-tab")
	p.do(chromedp.SetValue(chromedp.CSS("#input"), hostile))
	p.click("#send")
	p.want("the error", p.text("#paste .error"), "<img src=x>")
	p.screenshot("error")

	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("no shell to read the command")
	}
	words, err := exec.CommandContext(t.Context(), "sh", "-c", `curl() { printf '%s\0' "$@"; }; `+p.text("#paste code")).Output()
	if got := strings.Split(string(words), "\x00"); err != nil || !slices.Equal(got, []string{p.url + "/reveal", "--data-raw", hostile, ""}) {
		t.Errorf("a shell reads the command as %q (%v)", got, err)
	}
}

func TestDocsTryItOut(t *testing.T) {
	for _, path := range []string{"/docs", "/stripped/docs/", "/mounted/docs"} {
		t.Run(path, func(t *testing.T) { tryRevealInDocs(openPage(t, path)) })
	}
}

func TestPlayUnderAPrefix(t *testing.T) {
	for _, prefix := range []string{"/stripped", "/mounted"} {
		p := openPage(t, prefix+sharedGame[1:])
		p.settle()
		p.want("the board", p.labels("#play [role=gridcell]"), "blank")
		p.want("the command", p.text("#play code"), p.url+prefix+"/")
	}
}

func tryRevealInDocs(p *page) {
	for _, button := range []string{".opblock-summary-control", ".try-out__btn", ".execute"} {
		p.do(chromedp.Click(chromedp.CSS("#operations-Play-reveal " + button)))
	}
	const reply = ".live-responses-table .highlight-code"
	p.do(chromedp.WaitVisible(chromedp.CSS(reply)))
	p.want("the reply", p.text(reply), `"opened": 8`)
	p.want("the address", p.text(".request-url pre"), strings.TrimSuffix(p.eval("location.origin + location.pathname"), "docs")+"reveal")
	p.screenshot("docs")
}

func TestGuideScriptsRun(t *testing.T) {
	guide, err := os.ReadFile("../../docs/game.md")
	if err != nil {
		t.Fatal(err)
	}
	var script string
	for _, block := range strings.Split(string(guide), "```js\n")[1:] {
		code, _, _ := strings.Cut(block, "```")
		script += code
	}
	p := openPage(t, "/")
	script = "(async () => {" + strings.ReplaceAll(script, "http://localhost:8080", p.url) + `
		const ids = [await startDaily("2027-01-01"), await startDaily("2027-01-01"), await startDaily("2027-01-02")];
		const early = await winningTime(ids[0]), layouts = [];
		for (const id of ids) layouts.push(String((await finish(id)).replay.board));
		return String([game.status, early, typeof await winningTime(ids[0]), layouts[0] === layouts[1], layouts[0] === layouts[2]]);
	})()`
	got := result(p, chromedp.Evaluate[string](script, func(params *runtime.EvaluateParams) { params.AwaitPromise = new(true) }))
	p.want("the outcome", got, "won,,number,true,false")
}
