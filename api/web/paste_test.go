package web_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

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
		{`{"board":["EEM"],"mines":1,"flags":[[0,0],[0,2]],"moves":[]}`, "/update-board", "wrong flag, on a safe cell|hidden|flagged"},
		{"My game\n4x1x1,,\n1,f,#,F\nGame created by me", "/analyze", "1|flagged|hidden, safe|wrong flag"},
		{`{"board":["1 # # #"]，"mines":"1","flags":[[0,1],[0,3]]}`, "/analyze", "1|flagged|hidden, safe|wrong flag"},
	} {
		p.paste(test[0])
		p.want(test[0], p.text("#paste .error")+p.text("#paste .status"), "("+test[1]+")")
		p.want(test[0], p.labels("#paste [role=gridcell]"), test[2])
	}
	p.paste("3x2x1\n1F#\n###")
	p.want("a flag in doubt", p.labels(cell("paste", 0, 1)), "flagged, 33% chance")
	p.choose("#route", "/risk")
	p.paste(`{"board":["0q","z0"]}`)
	p.want("the error", p.text("#paste .error"), `/board/1/0: found "z"`)
}

// runCommand runs what the page shows in a shell, in which curl may be defined first.
func (p *page) runCommand(view, prelude string) string {
	p.t.Helper()
	for _, program := range []string{"sh", "curl"} {
		if _, err := exec.LookPath(program); err != nil {
			p.t.Skipf("no %s to run the command", program)
		}
	}
	shell := exec.CommandContext(p.t.Context(), "sh")
	shell.Stdin, shell.Env = strings.NewReader(prelude+p.text(view+" code")), append(os.Environ(), "no_proxy=*")
	output, err := shell.Output()
	if err != nil {
		p.t.Fatal(err)
	}
	return string(output)
}

func TestPastedTextStaysText(t *testing.T) {
	const hostile = "@<img src=x>'$(echo no)`echo no`\nno!"
	p := openPage(t, "/#paste")
	p.choose("#route", "/reveal")
	p.paste(hostile)
	p.want("the error", p.text("#paste .error"), "<img src=x>")
	if got := strings.Split(p.runCommand("#paste", `curl() { printf '%s\0' "$@"; }; `), "\x00"); !slices.Equal(got, []string{p.url + "/reveal", "--data-raw", hostile, ""}) {
		t.Errorf("a shell reads the command as %q", got)
	}
}

func TestLargeAnswerCanBeFetched(t *testing.T) {
	matrix := func(cell string) string {
		row := "[" + strings.Repeat(cell+",", 199) + cell + "]"
		return "[" + strings.Repeat(row+",", 199) + row + "]"
	}
	p, folder, want := openPage(t, "/#paste"), t.TempDir(), matrix(`"B"`)+"\n"
	p.paste(matrix(`'E'`) + " [0,0]")
	if got := p.runCommand("#paste", ""); got != want || len(p.text("#paste code")) < 128<<10 {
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

// outputs returns all that the page shows below the box.
func (p *page) outputs() string {
	p.t.Helper()
	return p.eval(`[".error", ".stage", "code"].map((part) => document.querySelector("#paste " + part).textContent).join("") +
		[download.hidden, document.querySelector("#paste .retry").hidden]`)
}

func TestAnswerGoesWithItsText(t *testing.T) {
	p := openPage(t, "/#paste")
	for _, fault := range []meddler{nil, fail} {
		p.meddle("/risk", fault)
		p.paste("1 2\n1 0")
		p.wantNo("the outputs", "="+p.outputs(), "=true,true")
		p.choose("#input", "1 2\n1 2")
		p.want("the outputs under new text", "="+p.outputs(), "=true,true")
	}
	p.meddle("", nil)
	p.click("#samples button:nth-of-type(1)")
	p.click("#samples button:nth-of-type(2)")
	p.click("#undo")
	p.want("the text after Undo", p.eval("input.value + undo.hidden"), "1 2\n1 2true")
}

func TestTextThatNoRouteAcceptsIsNotBlamedOnOne(t *testing.T) {
	p := openPage(t, "/#paste")
	for _, text := range []string{"Please solve this for me.", "01H\n01H"} {
		p.paste(text)
		p.want(text, p.text("#paste .error")+"|"+p.text("#paste .status")+p.text("#paste code")+"|", "to see what is wrong.||")
	}
	p.choose("#route", "/analyze")
	p.settle()
	p.want("the chosen format's error", p.text("#paste .error"), "WIDTHxHEIGHTxMINES")

	p.choose("#route", "")
	p.paste("2x1x0\n1H")
	p.want("a position that was read", p.text("#paste .status")+p.text("#paste .error"), "(/analyze).no layout")
	p.paste(`{"board":["X"],"click":[0,0]}`)
	p.want("a text with two readers", p.text("#paste .status"), "(/reveal). It also fits LeetCode")
}

func TestHugeInputIsAnsweredAndNotLaidOutTwice(t *testing.T) {
	p := openPage(t, "/#paste")
	p.eval(`void (input.value = "1000 1000\n" + ("0 ".repeat(1000) + "\n").repeat(1000))`)
	p.fire("click", "#send")
	p.settle()
	p.want("the messages", "|"+p.text("#paste .error")+"|"+p.text("#paste .status"), "||Accepted as ZeroJudge")
	p.want("the command", p.text("#paste code"), "/risk' --data-binary @input.txt")
}
