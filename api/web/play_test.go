package web_test

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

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
	p.click("#overlay")
	p.click(cell("play", 4, 4))
	id := p.gameID()
	link, opening := p.text("#link"), p.board()
	p.wantNo("the address", link+p.address(), id)
	p.eval("((now) => Date.now = () => now() + 60_000)(Date.now)")
	p.await(`clock.textContent.startsWith("1:")`)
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
	p.want("the shared board", p.friend(link).board(), opening)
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
	p.want("the cells", p.labels(rightFlag)+"|"+p.labels(wrongFlag)+"|"+p.labels(hit), "flagged|wrong flag, on a safe cell|exploded")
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
	p.eval(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "f", repeat: true, bubbles: true}))`)
	p.settle()
	p.want("the cell while F is held", p.labels(cell("play", 1, 1)), "flagged")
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

// place returns the cell of a selector as JSON.
func (p *page) place(selector string) string {
	p.t.Helper()
	return p.eval(`(({row, col}) => "[" + row + "," + col + "]")(document.querySelector(%q).dataset)`, selector)
}

func TestShownMoveCanBeRun(t *testing.T) {
	p := openGame(t)
	_, safe := p.hiddenCells()
	p.click(safe[0])
	p.want("the command", p.text("#play code"), "/moves")
	p.want("its output", p.runCommand("#play", ""), `"status":"playing"`)
}

// The explanations of these beginner positions end in a step of each kind.
const (
	supposePosition = `{"mines":14,"board":[".........",".........",".........","...1111..","...1001..","...1111..",".........",".........","........."]}`
	waysPosition    = `{"mines":14,"board":[".210001..","2.10013..","111002...","000002...","0000012..","1111111..","..2..1...","....232..","........."]}`
	countPosition   = `{"mines":14,"board":["111.101..",".111212..","12111.22.","12.112...","1.3202...","23.102...",".21102...","110012...","00001.3.."]}`
)

// askWhy has the page ask about another position than its game's, of the same size.
func (p *page) askWhy(position string) {
	p.t.Helper()
	p.meddle("/explain", func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		service.ServeHTTP(w, httptest.NewRequest(r.Method, r.URL.Path, strings.NewReader(position)))
	})
	p.click("#why")
}

func (p *page) goToLastStep() {
	p.t.Helper()
	for p.eval("later.ariaDisabled") == "false" {
		p.fire("click", "#later")
	}
}

func TestWhyDrawsEachKindOfArgument(t *testing.T) {
	p := openGame(t)
	p.askWhy(`{"board":["01.","01.","01."],"mines":1,"cell":[2,2]}`)
	p.want("the shared cells", p.labels(cell("play", 0, 2))+p.labels(cell("play", 1, 2)), "shared by this step's numbers")
	p.screenshot("why-overlap")

	p.askWhy(supposePosition)
	p.goToLastStep()
	p.want("the links", p.labels(".supposed"), "by link 1")
	p.want("the last link", p.labels(".broken"), "could not be met")
	p.screenshot("why-suppose")

	p.askWhy(waysPosition)
	p.goToLastStep()
	first := p.board()
	p.want("the first way", first, "a mine in way 1")
	p.click("#way")
	p.want("the next way", p.text("#way")+p.labels(".supposed"), "Way 2 of")
	p.wantNo("the next way", strings.ReplaceAll(p.board(), "way 2", "way 1"), first)
	p.screenshot("why-ways")

	p.askWhy(countPosition)
	p.want("the routine steps", p.status(), "Step 1 of 2. First mark the 7 mines that single numbers show.")
}

func TestReviewShowsFiguresAndPlaysBack(t *testing.T) {
	p := openGame(t)
	opening := p.board()
	time.Sleep(300 * time.Millisecond) // the pause that the playback must keep
	rightFlag, _, hit := loseWithFlags(p)
	for _, figure := range []string{"3BV/s", "Efficiency", "Luck 100%"} {
		p.want("the figures", p.text("#figures"), figure)
	}
	p.eval(`(window.shown = [], new MutationObserver(() => shown.push([Date.now(),
		[...document.querySelectorAll("#play [role=gridcell]")].map((e) => e.ariaLabel).join("|")]))
		.observe(document.querySelector("#play [role=grid]"), {subtree: true, attributeFilter: ["aria-label"]}))`)
	p.fire("click", "#play-back")
	p.await(`shown.length > 2 && document.querySelector("#play .status").textContent.startsWith("You lost")`)
	p.want("the first two frames", p.eval("shown[0][1] + shown[1][1]"), strings.Repeat("hidden|", 80)+"hidden"+opening)
	p.want("the pause was kept", p.eval("shown[2][0] - shown[0][0] >= 250"), "true")
	p.want("the end", p.labels(rightFlag)+"|"+p.labels(hit), "flagged|exploded")

	p.click("#play-back")
	p.fire("click", "#play-back")
	p.want("after Stop", p.text("#play-back")+p.status(), "Play backYou lost")
}

func TestReviewedPositionHasItsOwnFlags(t *testing.T) {
	p := openGame(t)
	mines, safe := p.hiddenCells()
	p.click("#overlay")
	var doubtful string
	for _, candidate := range safe {
		if strings.Contains(p.labels(candidate), "% chance") {
			doubtful = candidate
		}
	}
	certain := "#play " + p.eval(`(({row, col}) => '[data-row="' + row + '"][data-col="' + col + '"]')(document.querySelector("#play .safe").dataset)`)
	p.fire("contextmenu", certain, doubtful)
	p.settle()
	p.want("a flag in doubt", p.labels(doubtful)+"|"+p.text(doubtful), "% chance of a mine|")
	p.fire("contextmenu", doubtful)
	p.fire("click", doubtful)
	p.fire("contextmenu", mines[:3]...)
	p.fire("click", mines[3])
	p.settle()
	p.want("the mines left at the end", "="+p.text("#mines-left"), "=6")
	p.click("#guesses button")
	p.want("the mines left before the guess", "="+p.text("#mines-left"), "=9")
	p.want("the flagged cell", p.labels(certain), "wrong flag, on a safe cell")

	p.reload()
	p.want("Probabilities after a reload", p.eval("overlay.checked"), "true")
}

func TestOnTheSmallestPhone(t *testing.T) {
	p := openPage(t, "/#risk")
	p.do(chromedp.EmulateViewport(320, 480, chromedp.EmulateMobile))
	p.visit(p.url + "/#risk")
	p.want("the tabs are on screen", p.eval(isVisible, "#risk-tab"), "true")
	const fits = `((e) => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight)(document.querySelector(%q))`
	p.want("the risk map fits", p.eval(fits, "#risk .stage"), "true")
	p.visit(p.url + sharedGame)
	p.want("the board fits", p.eval(fits, "#play .stage"), "true")
	p.askWhy(supposePosition)
	p.goToLastStep()
	p.want("a long step fits", p.eval(fits, "#play .messages"), "true")
	p.want("its conclusion", p.status(), "So [4,2] is safe.")
	p.want("its text is on screen", p.eval(`(({top, bottom}) => top > 0 && bottom < innerHeight)(document.querySelector("#play .status").getBoundingClientRect())`), "true")
	p.want("the page fits", p.eval("document.documentElement.scrollWidth <= 320"), "true")
	p.screenshot("why-320")
}
