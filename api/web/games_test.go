package web_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// These tests are about which game the page shows, and about moves that do not get through.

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

	p.behindItsBack(http.MethodPost, "/games/"+p.gameID()+"/moves", `{"click":[4,4]}`)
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
	p.fire("click", "#new-game")
	p.await(`document.querySelector("#play .status").textContent.startsWith("Open any cell")`)

	p.eval("AbortSignal.timeout = AbortSignal.timeout.bind(AbortSignal, 50)")
	p.fire("click", cell("play", 0, 0))
	p.await(`document.querySelector("#play .error").textContent.includes("did not answer within")`)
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

func (p *page) address() string { p.t.Helper(); return p.eval("location.href") }

// gameID returns the id in the command that the page shows.
func (p *page) gameID() string {
	p.t.Helper()
	id := regexp.MustCompile(`/games/(\w+)`).FindStringSubmatch(p.text("#play code"))
	if id == nil {
		p.t.Fatalf("the command is %s", p.text("#play code"))
	}
	return id[1]
}

// behindItsBack sends a request as another device would, unseen by the page.
func (p *page) behindItsBack(method, path, body string) {
	p.t.Helper()
	request, _ := http.NewRequestWithContext(p.t.Context(), method, p.url+path, strings.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil || response.Body.Close() != nil || response.StatusCode >= 300 {
		p.t.Fatal(response, err)
	}
}

func TestOneAddressIsOneGameInEveryTab(t *testing.T) {
	const bookmark = "/?seed=abc&preset=beginner"
	p := openPage(t, bookmark+"#paste")
	p.click("#play-tab")
	p.click(cell("play", 4, 4))
	p.fire("contextmenu", "#play .shut")
	p.settle()
	played, address := p.board(), p.address()
	p.back()
	p.click("#play-tab")
	p.want("after Back and Play", p.board(), played)

	other := p.otherTab(address)
	other.want("the second tab", other.board(), played)
	for _, path := range []string{bookmark, "/"} {
		other.visit(p.url + path)
		other.want(path, other.address()+other.board(), address+played)
	}
	other.fire("contextmenu", "#play .flag")
	p.await(`!document.querySelector("#play .flag")`)

	other.visit(p.url + bookmark + "&click=0,0")
	other.wantNo("the same seed with another click", other.board(), p.board())
}

func TestLinkIsOfferedOnlyOnceItGivesThisBoard(t *testing.T) {
	p := openPage(t, "/")
	p.settle()
	p.want("the link and its button", p.text("#link")+p.eval("share.hidden")+"$", "true$")
	p.meddle("/moves", refuse)
	p.click(cell("play", 0, 0))
	p.wantNo("after a refused click", p.address()+p.text("#link"), "click")

	p.meddle("/moves", loseReply)
	p.click(cell("play", 8, 8))
	p.meddle("", nil)
	p.reload()
	p.want("the link", p.text("#link"), "click=8%2C8")
	p.want("the address", p.address(), p.text("#link"))
	friend := p.friend(p.text("#link"))
	friend.want("the friend's board", friend.board(), p.board())
}

func TestTabCatchesUpWhenItIsShownAgain(t *testing.T) {
	p := openGame(t)
	mines, _ := p.hiddenCells()
	p.fire("contextmenu", mines[0])
	p.settle()
	p.behindItsBack(http.MethodPost, "/games/"+p.gameID()+"/moves", `{"click":`+p.place(mines[1])+`}`)
	p.eval(`document.dispatchEvent(new Event("visibilitychange"))`)
	p.settle()
	p.want("the status", p.status(), "You lost")
	stopped := p.text("#clock")
	p.eval("((now) => Date.now = () => now() + 3_600_000)(Date.now)")
	p.click("#overlay")
	p.want("the clock an hour later", "="+p.text("#clock"), "="+stopped)
}

func TestRetriedClickIsNotTakenForAnothersMove(t *testing.T) {
	p := openGame(t)
	mines, _ := p.hiddenCells()
	other := p.otherTab(p.address())
	p.meddle("/moves", fail)
	p.fire("contextmenu", mines[0])
	p.settle()
	p.meddle("", nil)
	other.fire("contextmenu", mines[1])
	other.settle()
	p.click("#play .retry")
	p.want("the error", p.text("#play .error"), "your move was not made")
	p.want("the two cells", p.labels(mines[0])+"|"+p.labels(mines[1]), "hidden|flagged")
	p.want("the status beside it", p.eval(isVisible, "#play .status"), "true")
	p.click("#hint")
	p.want("the next message", "|"+p.text("#play .error")+"|"+p.status(), "||The")
}

func TestChordWithoutEffectSurvivesALostReply(t *testing.T) {
	p := openGame(t)
	p.meddle("/moves", loseReply)
	p.click("#play .n2")
	p.meddle("", nil)
	p.click("#play .retry")
	p.want("the error and the unsent moves", "|"+p.text("#play .error")+p.labels(".unsent")+"|", "||")
}

func TestQueuedClicksOutliveAReloadAndANewGame(t *testing.T) {
	p := openGame(t)
	mines, _ := p.hiddenCells()
	never, _ := hold()
	p.meddle("/moves", never)
	p.fire("contextmenu", mines[:3]...)
	p.meddle("", nil)
	p.reload()
	p.want("the mines left after a reload", "="+p.text("#mines-left"), "=7")

	id := p.gameID()
	late, release := hold()
	p.meddle("/moves", late)
	p.fire("contextmenu", mines[3:6]...)
	p.fire("click", "#new-game")
	p.await(`document.querySelector("#play .status").textContent.startsWith("Open any")`)
	release()
	p.settle()
	p.want("the new game", p.board(), strings.Repeat("hidden|", 80))
	p.eval(`void fetch("games/%s").then((reply) => reply.json()).then((game) => window.flags = game.flags.length)`, id)
	p.await("window.flags === 6")
}

func TestDeletedGameSaysWhatToDo(t *testing.T) {
	p := openGame(t)
	opening := p.board()
	mines, _ := p.hiddenCells()
	p.fire("contextmenu", mines[0])
	p.settle()
	p.behindItsBack(http.MethodDelete, "/games/"+p.gameID(), "")
	p.click(mines[1])
	p.want("the messages", "|"+p.text("#play .error")+"|"+p.status(), "||This game has expired or was deleted. Press New game, or reload")
	p.reload()
	p.want("after a reload", p.text("#play .error")+p.board(), "so it starts again."+opening)
	p.click(mines[1])
	p.want("the messages", "|"+p.text("#play .error")+"|"+p.status(), "||You lost")
}

func TestGameOfAnEarlierPageGoesOn(t *testing.T) {
	p := openGame(t)
	mines, _ := p.hiddenCells()
	p.fire("contextmenu", mines[0])
	p.settle()
	p.eval(`(localStorage.clear(), localStorage.setItem("minesweeper / game", JSON.stringify({id: %q, query: location.search})))`, p.gameID())
	p.visit(p.url)
	p.want("the cell", p.labels(mines[0]), "flagged")
}
