package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/runtime"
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

func TestRiskView(t *testing.T) {
	p := openPage(t, "/")
	p.click("#risk-tab")
	p.click("#clear")
	p.click(cell("risk", 0, 1))
	p.click(`[name=mine-type][value="2"]`)
	p.click(cell("risk", 1, 2))
	p.want("the first row", p.labels("#risk [role=gridcell]"), "risk 1|risk 1, type 1 mine|risk 2|risk 0")
	p.want("the command", p.text("#risk code"), `/risk' --data-raw '{"board":["010000000","002000000",`)
}

func TestRiskAndPasteKeepTheirWork(t *testing.T) {
	p := openPage(t, "/#paste")
	p.choose("#input", "1 2\n1 0")
	p.click("#send")
	p.meddle("/risk", fail)
	p.click("#risk-tab")
	p.click(cell("risk", 0, 0))
	p.want("the error", p.text("#risk .error"), "502")
	p.want("the cell", p.labels(cell("risk", 0, 0)), "risk unknown, type 1 mine")
	p.meddle("", nil)
	p.reload()
	p.want("the cell", p.labels(cell("risk", 0, 0)), "risk 1, type 1 mine")
	p.back()
	p.want("the answer", p.labels("#paste:not([hidden]) [role=gridcell]"), "risk 1|risk 1")
}

func (p *page) paste(input string) {
	p.t.Helper()
	p.choose("#input", input)
	p.click("#send")
}

func TestPasteView(t *testing.T) {
	p := openPage(t, "/#paste")
	p.click("#send")
	p.want("the messages", p.text("#paste .error")+"|"+p.text("#paste .status"), "|Paste an input")
	for i, want := range []string{"1|hidden|hidden", "risk 0|risk 0|risk 3", "blank|1|mine|1|blank", "blank|blank|1|hidden, "} {
		p.click(fmt.Sprintf("#samples button:nth-of-type(%d)", i+1))
		p.want("the answer", p.labels("#paste [role=gridcell]"), want)
	}
	p.click("#samples button")
	p.want("the first case", p.text("#paste figure"), "Case 1it is a beiju!")
	for _, test := range [][3]string{
		{`"1","2"` + "\n" + `"1","0"`, "/risk", "risk 1|risk 1"},
		{"範例輸入 #1\n１　２\n１，０\n範例輸出 #1\n1 1", "/risk", "risk 1|risk 1"},
		{"[[1. 0.]]", "/risk", "risk 1|risk 1"},
		{`{"board":["10"]}`, "/risk", "risk 1|risk 1"},
		{"Sample Input\n2\nOO\nOX\n0 0\nSample Output\n1.\n..", "/reveal", "1|hidden"},
		{`{"click":[0,0],"board":["OX"]}`, "/reveal", "1|hidden"},
		{"char[][] board = {{'E','M'}}; // no more\nint[] click = {0, 0};", "/update-board", "1|mine"},
		{"Example 1:\nInput: [[E,M]] [0,0]\nOutput: [[1,M]]", "/update-board", "1|mine"},
		{`{"board":["EEM"],"mines":1,"flags":[[0,0],[0,2]],"moves":[]}`, "/update-board", "wrong flag|hidden|flagged"},
		{"My game\n4x1x1,,\n1,f,#,F\nGame created by me", "/analyze", "1|flagged|hidden, safe|wrong flag"},
		{`{"board":["1 # # #"]，"mines":"1","flags":[[0,1],[0,3]]}`, "/analyze", "1|flagged|hidden, safe|wrong flag"},
	} {
		p.paste(test[0])
		p.want(test[0], p.text("#paste .error")+p.text("#paste .status"), "("+test[1]+")")
		p.want(test[0], p.labels("#paste [role=gridcell]"), test[2])
	}
	p.paste(`{"board":["0q","z0"]}`)
	p.want("the error", p.text("#paste .error"), `/board/1/0: found "z"`)
}

// runCommand runs what the page shows in a shell, in which curl may be defined first.
func (p *page) runCommand(prelude string) string {
	p.t.Helper()
	if _, err := exec.LookPath("sh"); err != nil {
		p.t.Skip("no shell to run the command")
	}
	shell := exec.CommandContext(p.t.Context(), "sh")
	shell.Stdin, shell.Env = strings.NewReader(prelude+p.text("#paste code")), append(os.Environ(), "no_proxy=*")
	output, err := shell.Output()
	if err != nil {
		p.t.Fatal(err)
	}
	return string(output)
}

func TestPastedTextStaysText(t *testing.T) {
	const hostile = "@<img src=x>'$(echo no)`echo no`\nno!"
	p := openPage(t, "/#paste")
	p.paste(hostile)
	p.want("the error", p.text("#paste .error"), "<img src=x>")
	if got := strings.Split(p.runCommand(`curl() { printf '%s\0' "$@"; }; `), "\x00"); !slices.Equal(got, []string{p.url + "/reveal", "--data-raw", hostile, ""}) {
		t.Errorf("a shell reads the command as %q", got)
	}
}

func TestLargeAnswerCanBeFetched(t *testing.T) {
	if _, err := exec.LookPath("curl"); err != nil {
		t.Skip("no curl")
	}
	matrix := func(cell string) string {
		row := "[" + strings.Repeat(cell+",", 199) + cell + "]"
		return "[" + strings.Repeat(row+",", 199) + row + "]"
	}
	p, folder, want := openPage(t, "/#paste"), t.TempDir(), matrix(`"B"`)+"\n"
	p.paste(matrix(`'E'`) + " [0,0]")
	if got := p.runCommand(""); got != want || len(p.text("#paste code")) < 128<<10 {
		t.Errorf("the command gives %.100q", got)
	}
	if _, err := chromedp.Call(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}); err != nil {
		t.Fatal(err)
	}
	p.click("#download")
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if got, err := os.ReadFile(filepath.Join(folder, "answer.json")); string(got) == want {
			break
		} else if time.Now().After(deadline) {
			t.Fatalf("the download has %.100q: %v", got, err)
		}
	}
}

func TestDocsSendTheirTextExamples(t *testing.T) {
	p := openPage(t, "/docs")
	for _, operation := range []string{"Play-reveal", "Play-risk", "Play-updateBoard", "Solve-analyze", "Solve-hint", "Solve-explain"} {
		within := "#operations-" + operation + " "
		p.do(chromedp.Click(chromedp.CSS(within+".opblock-summary-control")), chromedp.Click(chromedp.CSS(within+".try-out__btn")))
		p.choose(within+".body-param-content-type select", "text/plain")
		p.await(`!document.querySelector(%q).value.startsWith("{")`, within+"textarea")
		p.do(chromedp.Click(chromedp.CSS(within+".execute")), chromedp.WaitVisible(chromedp.CSS(within+".live-responses-table .highlight-code")))
		p.want(operation, p.text(within+".live-responses-table tbody .response-col_status"), "200")
	}
	p.emulate(true, "light")
	p.want("the page's width", p.eval("document.documentElement.scrollWidth"), "375")
	p.want("the link back", p.eval("document.querySelector('nav a').href + '$'"), p.url+"/$")
}

// TestEveryLook checks that no view is wider than its screen, and takes the screenshots.
func TestEveryLook(t *testing.T) {
	p := openPage(t, "/")
	for _, look := range []string{"desktop-light", "desktop-dark", "phone-light", "phone-dark"} {
		device, scheme, _ := strings.Cut(look, "-")
		p.emulate(device == "phone", scheme)
		check := func(name string) {
			p.screenshot(name + "-" + look)
			p.want(name+" on "+look, p.eval("document.documentElement.scrollWidth <= %d", map[string]int{"desktop": 1200, "phone": 375}[device]), "true")
		}
		p.visit(p.url + "/?preset=expert&seed=readme&click=7,14&no_guess=true")
		for range 5 {
			p.click("#hint")
			p.click("#follow")
		}
		p.click("#overlay")
		p.click("#why")
		p.click("#later")
		check("playground")
		p.visit(p.url + sharedGame)
		loseWithFlags(p)
		check("lost")
		p.click("#risk-tab")
		check("risk")
		p.click("#paste-tab")
		p.click("#samples button")
		check("paste")
		p.do(chromedp.Navigate(p.url+"/docs#/Play/reveal"), chromedp.WaitVisible(chromedp.CSS(".try-out__btn")))
		check("docs")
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
