package api

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
)

var cleanText = map[string]string{
	"/reveal":       "2\nOO\nOX\n0 0\n",
	"/risk":         "2 3\n0 1 0\n0 0 2\n",
	"/update-board": "[[\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\"]]\n[1,0]\n",
	"/analyze":      "3x2x1\n01H\n01H\n",
}

func wantSameAnswer(t *testing.T, path, body, clean string) {
	t.Helper()
	if got, want := post(service, path, body), post(service, path, clean); got.Code != http.StatusOK || got.Body.String() != want.Body.String() {
		t.Errorf("%s %q: got %s, want %s", path, body, got.Body, want.Body)
	}
}

func TestCasesBetweenHeadings(t *testing.T) {
	for _, frame := range []string{
		"Sample Input\n%s\nSample Output\n%s",
		"Sample Input 2\n%s\nExpected Output for that input\n%s\nHint\nMind the size of the input.",
		"529. Minesweeper\nk554\n\nExample 1:\nInput: %s\nOutput: %s\nExplanation: the click at [1,0] opens the input board.",
		"**Input:** %s**Output:** %s",
		"# Mines\n\nInput\n-----\n```text\n%s```\n\n### Output\n```\n%s```\n",
		"範例輸入 #1\n%s範例輸出 #1\n%s",
		"示例 1：\n输入：%s输出：%s解释：",
		"Пример ввода\n%s%.0s",
		"\"Exported December 25, 2026\",,\n,,\n%s%.0s",
		"%sGame created by Minesweeper Explorer\nSeed 12\n%.0s",
	} {
		for path, clean := range cleanText {
			pasted := fmt.Sprintf(frame, clean, post(service, path, clean).Body)
			wantSameAnswer(t, path, pasted, clean)
			for _, heading := range []string{"", "Sample Input 2\n", "输入："} {
				wantProblem(t, post(service, path, pasted+"\nOutput:\n"+heading+clean), endpoint.MalformedBody, "second input")
			}
		}
	}
}

func TestPastedSpellings(t *testing.T) {
	for path, bodies := range map[string][]string{
		"/update-board": {
			"board = [\n    ['E', 'E', 'E'],  # the top\n    ['E', 'E', 'M'],\n]\nclick = (1, 0)",
			"board: List[List[str]] = [\"EEE\", \"EEM\"]\nclick: List[int] = [1, 0]",
			"[['E' 'E' 'E']\n ['E' 'E' 'M']]\n[1 0]",
			"board = np.array([['E', 'E', 'E'],\n ['E', 'E', 'M']], dtype='<U1')\nclick = np.array([1, 0])",
			"array([['E', 'E', 'E'],\n ['E', 'E', 'M']], dtype='<U1')\narray([1, 0])",
			"[[E, E, E], [E, E, M]]\n[1, 0]",
			"char[][] board = new char[][] {\n{'E','E','E'}, // row 0\n{'E','E','M'}\n};\nint[] click = new int[]{1, 0};",
			"std::vector<std::vector<char>> board{{'E','E','E'},{'E','E','M'}};\nstd::vector<int> click{1, 0}; // row, col",
			"char board[2][3] = {{'E','E','E'},{'E','E','M'}}; const int click[2] = {1,0};",
			"{ {'E','E','E'}, {'E','E','M'} }, {1,0}",
			"［［“Ｅ”，“E”，“E”］，【“E”，“E”，“M”】］，点击：［１，０］",
			"**Input:** `board = [[\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\"]], click = [1,0]`",
			"Input\nboard =\n[[\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\"]]\nclick =\n[1,0]\nOutput\n[[\"B\"]]\nExpected\n[[\"B\"]]",
		},
		"/risk":    {"[[0,1,0],[0,0,2]]", "[[0. 1. 0.]\n [0. 0. 2.]]", "int[][] field = {{0,1,0},{0,0,2}};", "２　３\n０，１，０\n０、０、２", "Sample Input 2 3 0 1 0 0 0 2"},
		"/reveal":  {"grid = ['OO', 'OX']\nclick = (0, 0)", "\"2\",\"\"\n\"O\",\"O\"\n\"O\",\"X\"\n\"0\",\"0\""},
		"/analyze": {"3×2×1\n0;1;#\n0, 1, ?", `｛"board"：["０１H"，"0 1 #"]，"mines"：" 01 "｝`, `{"board":["01H","01H"],"mines":"1.0"}`},
	} {
		for _, body := range bodies {
			wantSameAnswer(t, path, body, cleanText[path])
		}
	}
	wantSameAnswer(t, "/generate", `{"preset":"EXPERT"，"first_click":"Safe","difficulty":"Medium","click":["1","2"],"seed":"Ａ，\"，b"}`,
		`{"preset":"expert","first_click":"safe","difficulty":"medium","click":[1,2],"seed":"Ａ，\"，b"}`)
	wantSameAnswer(t, "/update-board", `{"board":["EM"],"moves":[{"action":"Flag","cell":[0,1]}]}`, `{"board":["EM"],"flags":[[0,1]],"moves":[]}`)
}

func TestRefusalsGiveOnlyTrueAdvice(t *testing.T) {
	for _, test := range []struct{ path, body, mention, omit string }{
		{"/reveal", "XO\n1\nO\n0 0", "line 1", "title"},
		{"/reveal", "two\nOO\nOX\n0 0", "title that ends on line 1", "body"},
		{"/reveal", "2 OO OX 0", "click", "drops"},
		{"/risk", "05 02 00 01 04 01", "line 1", "drops"},
		{"/risk", "2x1x1\n1H", "/analyze", "drops"},
		{"/reveal", "1\nO\n0 0\nSample Input 2\n1\nO\n0 0", "line 4", "title"},
		{"/reveal", `C:\cases\new 1.txt`, `"@C:\cases\new 1.txt"`, "typed"},
		{"/reveal", "$(date).txt", "line 1", "@"},
		{"/reveal", "\x89PNG\r\n\x1a\n\x00\x00", "binary file", "UTF-16"},
		{"/reveal", "\x00\x01\x00\x00", "binary file", "UTF-16"},
		{"/reveal", "```\n2\nOO\n```", "line 4", "fence"},
		{"/update-board", "// a test\n{\"board\":[\"EM\"],\"click\":[0,0]}", "remove the lines above", "fence"},
		{"/hint", "My game:\r\n\r\n{\r\n  \"board\": [\"1.\"], \"mines\": 1}", "remove the lines above", "fence"},
		{"/generate", "# expert\n{\"preset\":\"expert\"}", "remove the lines above", "fence"},
		{"/update-board", "board = {\n{\"E\",\"Q\"}}; click = {0,0}", "line 2", "above"},
		{"/risk", "0 1 0\n2 3\n0 1 0\n0 0 2", `"N M"`, "0 rows"},
		{"/risk", "1 1 0\n0 0 2", `"N M"`, "ends after"},
		{"/risk", "2 3a\n1 2\n0 1", "line 1", "title"},
		{"/risk", "3 2\n0 1 0\n0 0 2", `these rows are "2 3"`, "N M"},
		{"/risk", "3 2\n0 1 0\n0 0", "line 2", "these rows"},
		{"/risk", "2 10 0 0 1", "20 cells", "drops"},
		{"/risk", "[[0,1],[0,12]]", "one-letter", "size"},
		{"/risk", "[[0,1]],[0,2]]", "left over", "object"},
		{"/analyze", "2x3x1\n01H\n01H", "these rows are 3x2x1", "body"},
		{"/analyze", "2x3x1\n01H\n01", "line 2", "width"},
		{"/analyze", "2x1x1\n1,,H", "empty", "width"},
		{"/analyze", "###\n3x1x1\n###", "line 1", "title"},
		{"/analyze", "3x2x101H01H", "drops", "name"},
		{"/analyze", "3x2x1", "row 1 of 2", "drops"},
		{"/analyze", `{"board":["1H"],"mines":-Infinity}`, "Infinity", "quotes"},
		{"/generate", `{"preset":"expert","no_guess":True}`, "lower case", "quotes"},
		{"/update-board", `[["E"]],["M"]] [0,0]`, "click", "object"},
		{"/update-board", `[["E"]], flag = [0,0]`, "click", "object"},
		{"/update-board", `[["E"]] [0,0] [0,0]`, "left over", "object"},
		{"/update-board", `[0,0] [["E"]] [0,0]`, "line 1", "object"},
		{"/update-board", `[["E",,"E"]] [0,0]`, "cell 2", "object"},
		{"/update-board", "[['E' ... 'E']] [0 0]", "...", "object"},
	} {
		t.Run(fmt.Sprintf("%s %.30q", test.path[1:], test.body), func(t *testing.T) {
			if p := wantProblem(t, post(service, test.path, test.body), endpoint.MalformedBody, test.mention); strings.Contains(p.Detail, test.omit) {
				t.Errorf("%q should not say %q", p.Detail, test.omit)
			}
		})
	}
	for _, body := range []string{`{"board":["1  H"],"mines":1}`, `{"board":["1 HH "],"mines":1}`, `{"board":["1H"],"mines":""}`, `{"board":["1H"],"mines":"1,0"}`} {
		wantProblem(t, post(service, "/analyze", body), endpoint.InvalidRequest)
	}
	if p := wantProblem(t, post(service, "/hint", `{"board":["0X."],"mines":1}`), endpoint.ImpossiblePosition); strings.Contains(p.Detail, "open mine") {
		t.Errorf("an X beside hidden cells is blamed: %s", p.Detail)
	}
}
