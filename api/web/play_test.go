package web_test

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/generate"
)

// sharedGame is a link as released pages have written it.
const sharedGame = "/?preset=beginner&seed=test&click=4,4&no_guess=true"

func openGame(t *testing.T) *page {
	t.Helper()
	p := openPage(t, sharedGame)
	p.settle()
	return p
}

// hiddenCells returns the selectors of the hidden mines and safe cells of sharedGame.
func (p *page) hiddenCells() (mines, safe []string) {
	p.t.Helper()
	level, _ := generate.Preset("beginner")
	board, err := generate.Board(p.t.Context(), generate.Options{Level: level, Click: &solver.Point{Row: 4, Col: 4}, NoGuess: true, Seed: "test"})
	if err != nil {
		p.t.Fatal(err)
	}
	for i, label := range strings.Split(p.board(), "|") {
		if board.Cells()[i] == 'M' {
			mines = append(mines, cell("play", i/9, i%9))
		} else if label == "hidden" {
			safe = append(safe, cell("play", i/9, i%9))
		}
	}
	return mines, safe
}

func (p *page) board() string  { p.t.Helper(); return p.labels("#play [role=gridcell]") }
func (p *page) status() string { p.t.Helper(); return p.text("#play .status") }

func (p *page) controls() string {
	p.t.Helper()
	return p.eval(`[preset.value, document.querySelector("#no-guess").checked, difficulty.value, document.querySelectorAll("#play [role=gridcell]").length]`)
}

func TestWinByHintsAndShareTheBoard(t *testing.T) {
	p := openPage(t, "/")
	var shown atomic.Value
	p.meddle("", func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		copied := httptest.NewRecorder()
		r.Header.Del("Accept-Encoding") // a long reply would be gzipped, and hide its mines from the check
		service.ServeHTTP(copied, r)
		maps.Copy(w.Header(), copied.Header())
		if reply := copied.Body.String(); regexp.MustCompile(`"[EMB1-8]*M[EMB1-8]*"|"seed"`).MatchString(reply) && !strings.Contains(reply, `"won"`) {
			shown.Store(reply)
		}
		w.WriteHeader(copied.Code)
		_, _ = w.Write(copied.Body.Bytes())
	})
	p.settle()
	p.click("#no-guess")
	p.choose("#difficulty", "hard")
	p.settle()
	p.want("the command", p.text("#play code"), `"difficulty":"hard","seed":"`+p.eval(`new URLSearchParams(location.search).get("seed")`))
	p.click("#overlay")
	p.wantNo("the board before its first click", p.board(), "%")
	p.click(cell("play", 4, 4))
	p.click("#overlay")
	link, opening := p.text("#link"), p.board()
	p.wantNo("the address", link+p.eval("location.href"), p.eval("history.state.id"))
	p.await(`clock.textContent !== "0:00"`)
	for turn := 0; turn < 81 && !strings.Contains(p.status(), "You"); turn++ {
		p.click("#hint")
		p.want("the hint", p.status(), "safe")
		p.click("#follow")
	}
	p.want("the status", p.status(), "You won")
	p.want("the focus", p.eval("document.activeElement.id"), "follow")
	p.want("the review", p.text("#summary"), "(hard). You made no guess.")
	if reply := shown.Load(); reply != nil {
		t.Errorf("a reply gave the mines away: %s", reply)
	}
	p.meddle("", nil)
	p.visit(link)
	p.want("the shared board", p.board(), opening)
}

func TestWhyGoesStepByStep(t *testing.T) {
	p := openGame(t)
	p.click("#why")
	p.want("the first step", p.status(), "Step 1 of 2. The ")
	p.want("its number", p.labels(".clue"), "used by this step")
	p.want("its cell", p.labels(".hinted"), "mine, settled by this step")
	p.click("#later")
	p.want("the last step", p.labels(".hinted"), "safe, settled by this step")
	marked := p.eval(`((e) => '#play [data-row="' + e.dataset.row + '"][data-col="' + e.dataset.col + '"]')(document.querySelector(".hinted"))`)
	p.click("#follow")
	p.wantNo("the explained cell", p.labels(marked), "hidden")

	p.visit(p.url + "/?preset=expert&seed=2&click=0,0")
	for turn := 0; turn < 99 && !strings.Contains(p.status(), "guess"); turn++ {
		p.click("#follow")
		p.click("#hint")
	}
	p.click("#why")
	p.want("a guess", p.status(), "50% risk. Every way to finish was tried")
}

// loseWithFlags sets a right flag and a wrong one in sharedGame, and opens a mine.
func loseWithFlags(p *page) (rightFlag, wrongFlag, hit string) {
	p.t.Helper()
	mines, safe := p.hiddenCells()
	p.fire("contextmenu", mines[0], safe[0])
	p.fire("click", mines[1])
	p.settle()
	return mines[0], safe[0], mines[1]
}

func TestALossIsReviewed(t *testing.T) {
	p := openGame(t)
	rightFlag, wrongFlag, hit := loseWithFlags(p)
	p.want("the cells", p.labels(rightFlag)+"|"+p.labels(wrongFlag)+"|"+p.labels(hit), "flagged|wrong flag|exploded")
	p.want("the status", p.status(), "could have been avoided")
	p.want("the review", p.text("#summary"), "3BV")
	p.want("the guess", p.text("#guesses"), "Move 4: ")
	p.click("#guesses button")
	p.want("the guessed cell", p.labels(hit), "chance of a mine, your guess")
	p.want("the better cell", p.labels(".hinted"), "the best move")
	p.click("#guesses button")
	p.want("the end", p.labels(hit), "exploded")
}

func TestKeyboard(t *testing.T) {
	p := openPage(t, "/?preset=beginner&seed=test")
	p.settle()
	p.do(chromedp.Focus(chromedp.CSS(cell("play", 0, 0))))
	p.press(kb.ArrowDown + kb.ArrowRight + "f" + kb.Enter)
	p.want("the cell", p.labels(cell("play", 1, 1)), "flagged")
	p.press("f" + kb.Enter)
	p.want("the cell", p.labels(cell("play", 1, 1)), "blank")
	p.want("the link", p.text("#link"), "click=1%2C1")
}

func TestQuickClicksAndChords(t *testing.T) {
	p := openGame(t)
	mines, _ := p.hiddenCells()
	p.fire("contextmenu", mines...)
	p.settle()
	p.want("the mines left", "="+p.text("#mines-left"), "=0")
	for range 9 {
		p.eval(`document.querySelectorAll("#play [role=gridcell][class^=n]").forEach((number) => number.click())`)
		p.settle()
	}
	p.want("the status", p.status(), "You won")
}

func TestNoGameIsLost(t *testing.T) {
	p := openGame(t)
	mines, safe := p.hiddenCells()
	p.fire("contextmenu", mines[:5]...)
	p.click(safe[0])
	played := p.board()
	p.reload()
	p.want("after a reload", p.board(), played)
	p.eval(`location.hash = "risk"`)
	p.click("#play-tab")
	p.want("after a typed tab", p.board(), played)
	p.visit(p.url)
	p.want("at the bare address", p.board(), played)

	p.click("#no-guess")
	p.choose("#preset", "expert")
	p.settle()
	p.reload()
	p.want("before the first click", p.controls(), "expert,false,,480")
	p.back()
	p.want("after Back", p.controls()+p.board(), "beginner,true,,81"+played)

	p.eval("window.isCached = true")
	p.do(chromedp.Navigate(p.url + "/docs"))
	p.back()
	p.want("from the back/forward cache", p.eval("window.isCached")+p.controls()+p.board(), "truebeginner,true,,81"+played)
	// chromedp cannot find elements in a page from the cache, but scripts can.
	p.fire("click", safe[len(safe)-1])
	p.settle()
	p.wantNo("the next move", p.labels(safe[len(safe)-1]), "hidden")
}

func TestClicksWaitForANewGame(t *testing.T) {
	p := openGame(t)
	late, release := hold()
	p.meddle("/games", late)
	p.choose("#preset", "intermediate")
	p.fire("click", cell("play", 0, 0), cell("play", 8, 8))
	release()
	p.settle()
	p.want("the new game", p.board(), strings.Repeat("hidden|", 255))

	p.meddle("/games", fail)
	p.choose("#preset", "expert")
	p.settle()
	p.want("after a failure", p.controls(), "intermediate,true,,256")
	p.meddle("", nil)
	p.click("#play .retry")
	p.want("after another try", p.controls(), "expert,true,,480")
}

func TestFailedMovesAreKept(t *testing.T) {
	p := openGame(t)
	mines, _ := p.hiddenCells()
	const place = `JSON.stringify(document.querySelector("#play [role=grid]").getBoundingClientRect())`
	before := p.eval(place)
	for i, fault := range []meddler{fail, loseReply} {
		p.meddle("/moves", fault)
		p.fire("contextmenu", mines[2*i], mines[2*i+1])
		p.settle()
		p.want("the error", p.text("#play .error"), "502")
		p.want("the move", p.labels(mines[2*i]), "not yet played")
		p.want("the board's place", p.eval(place), before)
		p.meddle("", nil)
		p.click("#play .retry")
		p.want("after another try", p.text("#play .error")+"|"+p.labels(mines[2*i])+"|"+p.labels(mines[2*i+1])+"$", "|flagged|flagged$")
		p.wantNo("the error", p.text("#play .error"), " ")
	}

	p.eval(`void fetch("games/" + history.state.id + "/moves", {method: "POST", body: '{"click":[4,4]}'}).then(() => window.isPlayed = true)`)
	p.await("window.isPlayed === true")
	p.click(mines[5])
	p.want("a move on a stale board", p.text("#play .error")+p.labels(mines[5]), "how it stands now.hidden")
}

func TestHungRequestsFreezeNothing(t *testing.T) {
	p := openGame(t)
	mines, _ := p.hiddenCells()
	never, _ := hold()
	p.meddle("/analyze", never)
	p.fire("click", "#overlay")
	p.fire("contextmenu", mines[0])
	p.await(`document.querySelector(%q).ariaLabel === "flagged"`, mines[0])
	p.await(`getComputedStyle(document.querySelector("#play .bar"), "::before").visibility === "visible"`)

	p.meddle("/moves", never)
	p.fire("contextmenu", mines[1])
	p.click("#new-game")
	p.want("the new game", p.status(), "Open any cell")

	p.eval("AbortSignal.timeout = AbortSignal.timeout.bind(AbortSignal, 50)")
	p.click(cell("play", 0, 0))
	p.want("the error", p.text("#play .error"), "did not answer within")
}

func TestBadLinksAreKeptAndExplained(t *testing.T) {
	p := openPage(t, "/")
	for _, query := range []string{"?preset=exp", "?preset=expert&seed=a&click=4,", "?seed=a&click=40,4", "?seed=a&click=4,4&no_guess=tr"} {
		p.visit(p.url + query)
		p.want("the error", p.text("#play .error"), "cut short")
		p.wantNo("the error", p.text("#play .error"), "/")
		p.want("the address", p.eval("location.search"), query)
	}
	p.click("#new-game")
	p.want("the status", p.text("#play .error")+"|"+p.status(), "|Open any cell")
}

func TestStoreIsDown(t *testing.T) {
	p := openPage(t, "/down/")
	p.settle()
	p.want("the error", p.text("#play .error"), "store that keeps the games is down")
	p.click("#risk-tab")
	p.want("the other tab", p.text("#risk .status"), "The highest risk")
}

func TestOnAPhone(t *testing.T) {
	p := openPage(t, "/")
	p.emulate(true, "dark")
	p.visit(p.url + sharedGame)
	mines, _ := p.hiddenCells()
	// As on iOS, which never sends it.
	p.eval(`addEventListener("contextmenu", (event) => (event.preventDefault(), event.stopPropagation()), true)`)
	p.touch(mines[0], `!!document.querySelector(".flag")`)
	p.click("#flag-mode")
	p.touch(mines[1], "true")
	p.await(`document.querySelectorAll(".flag").length === 2`)

	p.visit(p.url + "/?preset=expert&seed=readme&click=14,27&no_guess=true")
	p.click("#hint")
	p.eval("(scrollTo(0, 0), document.querySelector('.stage').scrollTo(0, 0))")
	p.fire("click", "#why")
	p.settle()
	for _, selector := range []string{".hinted", "#play .status", "#follow"} {
		p.want(selector+" is on screen", p.eval(isVisible, selector), "true")
	}
}
