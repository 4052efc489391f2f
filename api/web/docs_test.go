package web_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/getkin/kin-openapi/openapi3"

	"github.com/minesweeper/minesweeper"
	"github.com/minesweeper/minesweeper/api"
)

func TestDocsSendTheirTextExamples(t *testing.T) {
	p := openPage(t, "/docs")
	for _, operation := range []string{"Play-reveal", "Play-risk", "Play-updateBoard", "Solve-analyze", "Solve-hint", "Solve-explain"} {
		within := "#operations-" + operation + " "
		p.do(chromedp.Click(chromedp.CSS(within+".opblock-summary-control")), chromedp.Click(chromedp.CSS(within+".try-out__btn")))
		p.choose(within+".body-param-content-type select", "text/plain")
		p.await(`!document.querySelector(%q).value.startsWith("{")`, within+"textarea")
		p.do(chromedp.Click(chromedp.CSS(within+".execute")), chromedp.WaitVisible(chromedp.CSS(within+".live-responses-table .highlight-code")))
		p.want(operation, p.text(within+".live-responses-table tbody .response-col_status"), "200")
		if operation != "Solve-explain" {
			p.fire("click", within+".opblock-summary-control") // each open one slows the next
		}
	}
	p.emulate(true, "light")
	p.want("the page's width", p.eval("document.documentElement.scrollWidth"), "375")
	p.want("the link back", p.eval("document.querySelector('nav a').href + '$'"), p.url+"/$")
}

func TestDocsTryItOut(t *testing.T) {
	for _, path := range []string{"/docs", "/stripped/docs/", "/mounted/docs"} {
		t.Run(path, func(t *testing.T) { tryRevealInDocs(openPage(t, path)) })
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
		const [honest, cheater] = [await start("honest"), await start("cheater")];
		const early = await record("honest");
		const everyCell = Array.from({ length: 256 }, (_, i) => ({ action: "open", cell: [i >> 4, i % 16] }));
		const loss = await call("/games/" + honest + "/moves", { moves: everyCell });
		await cheat(cheater);
		const [lost, won] = [await record("honest"), await record("cheater")];
		return String([game.status, early, loss.replay, lost.status, won.status, won.luck, won.bbbv_per_second > 0,
			won.replay.moves.at(-1).milliseconds === won.milliseconds, String(lost.replay.board) === String(won.replay.board)]);
	})()`
	got := result(p, chromedp.Evaluate[string](script, func(params *runtime.EvaluateParams) { params.AwaitPromise = new(true) }))
	p.want("the outcome", got, "won,,,lost,won,1,true,true,false")
}

func TestDocsMoveWorksOnBothExampleGames(t *testing.T) {
	spec, err := openapi3.NewLoader().LoadFromData([]byte(minesweeper.OpenAPI))
	if err != nil {
		t.Fatal(err)
	}
	service := api.NewHandler(api.Config{})
	post := func(path string, example *openapi3.ExampleRef) *httptest.ResponseRecorder {
		body, _ := json.Marshal(example.Value.Value)
		reply := httptest.NewRecorder()
		service.ServeHTTP(reply, httptest.NewRequest(http.MethodPost, path, bytes.NewReader(body)))
		return reply
	}
	examples := func(path string) openapi3.Examples {
		return spec.Paths.Find(path).Post.RequestBody.Value.Content["application/json"].Examples
	}
	for name, game := range examples("/games") {
		for _, move := range examples("/games/{id}/moves") {
			if reply := post("/"+post("/games", game).Header().Get("Location")+"/moves", move); reply.Code != http.StatusOK {
				t.Errorf("%s: got %s", name, reply.Body)
			}
		}
	}
}
