package judge

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
)

// readAs returns a text's cases as "EE/EM@0,1", or its error.
func readAs(route, input string) (string, error) {
	show := func(board solver.Grid[byte]) string { return strings.Join(solver.Lines(board), "/") }
	showCase := func(c Case) string { return fmt.Sprint(show(c.Board), "@", c.Click.Row, ",", c.Click.Col) }
	switch route {
	case "reveal":
		var cases []string
		for found, err := range ReadReveal([]byte(input)) {
			if err != nil {
				return "", err
			}
			cases = append(cases, showCase(found))
		}
		return strings.Join(cases, " "), nil
	case "risk":
		board, err := ReadRisk([]byte(input))
		return show(board), err
	case "update":
		found, err := ReadUpdate([]byte(input))
		return showCase(found), err
	default:
		view, mines, err := ReadPosition([]byte(input))
		return fmt.Sprint(show(view), "@", mines), err
	}
}

func TestSourceCode(t *testing.T) {
	for _, input := range []string{
		`val board = arrayOf(charArrayOf('E','E','E'), charArrayOf('E','E','M'))` + "\nval click = intArrayOf(1, 0)",
		`$board = array(array("E","E","E"), array("E","E","M")); $click = array(1, 0);`,
		`char[][] b = {"EEE".toCharArray(), "EEM".toCharArray()}; int[] c = {1, 0};`,
		`let b = vec![vec![b'E', b'E', b'E'], vec![b'E', b'E', b'M']]; let c = vec![1, 0];`,
		`b := [2][3]byte{[3]byte{'E','E','E'}, [3]byte{'E','E','M'}}; c := [2]int{1, 0}`,
		`List.of(new ArrayList<>(List.of('E','E','E')), new ArrayList<>(List.of('E','E','M'))), List.of(1, 0)`,
		`board = [list("EEE"), list("EEM")]` + "\nclick = [1, 0]\nprint(Solution().updateBoard(board, click))",
		`print(s.updateBoard([["E","E","E"],["E","E","M"]], [1,0]))`,
		"click = [1, 0]\nboard = ['EEE', 'EEM']",
		"int main() {\n  vector<vector<char>> b{{'E','E','E'},{'E','E','M'}};\n  vector<int> c{1,0};\n  return 0;\n}",
		"dirs = [(-1,0),(0,1)]\nfor i in range(0, 2):\n  if c in ('M','X'): pass\nboard = ['EEE','EEM']\nclick = (1,0)",
		"/*\n * [529] Minesweeper\n * Testcase Example:  '[[\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\"]]\\n[1,0]'\n */\nint d[] = {0, 1, 2};",
		"// @lcpr case=start\n// [[\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\"]]\\n[1,0]\\n\n// @lcpr case=end\nfor i in range(0, 2): pass",
		"-- [['E','E','E'],\n--  ['E','E','M']]\n-- [1,0]",
		"# board = ['EEE', 'EEM']\nclick = [1, 0]",
		"board = ['EEE', /* 'MMM', */ 'EEM'] // click = [0,0]\n# expected: two numbers\nclick = [1, 0] # or [0, 1]",
		"Case #1: [['E','E','E'],\n['E','E','M']] [1,0]",
		"Click at [1,0] to begin\n['EEE','EEM'] [1,0]\nexpected = [['B','1','E'],['B','1','M']]",
		"529\n['EEE','EEM'] [1,0]",
	} {
		if got, err := readAs("update", input); got != "EEE/EEM@1,0" {
			t.Errorf("%q: got %s, %v", input, got, err)
		}
	}
}

func TestOneReading(t *testing.T) {
	for _, test := range [][3]string{
		{"update", `board = ["E", "M"], click = [0,0]`, "E/M@0,0"},
		{"risk", "Input: 3 2\n2 2\n0 1\n1 0", "22/01/10"},
		{"risk", "Week 4 2\n2 2\n0 1\n1 0", "01/10"},
		{"risk", "2026-12-25\n1 2\n0 1\n// done", "01"},
		{"risk", "# 1 2\n# 0 1", "01"},
		{"risk", "Input: 1 2 0 1\nOutput:\n1 1\nExpected:\n1 1", "01"},
		{"risk", "2 2\n1 2\n0 0\nOutput\n1 2\n1 1", "12/00"},
		{"risk", "g = np.array([[0, 1]])\nOutput: [[1, 1]]\nExpected: [[1, 1]]", "01"},
		{"reveal", "Sample Input 2 OX OO 0 0 1 X 0 0 Sample Output 1. .. it is a beiju!", "OX/OO@0,0 X@0,0"},
		{"reveal", "/*\n2\nOX\nOO\n0 0\n*/\nint main() {}", "OX/OO@0,0"},
		{"reveal", "// 1\n// X\n// 0 0\n2\nOX\nOO\n0 0", "OX/OO@0,0"},
		{"mine", "Level 3: 2×1×1\n1#", "1#@1"},
	} {
		if got, err := readAs(test[0], test[1]); got != test[2] {
			t.Errorf("%q: got %s, %v, want %s", test[1], got, err, test[2])
		}
	}
}

func TestRefusalsNameTheLine(t *testing.T) {
	for _, test := range []struct {
		route, input string
		line         int
		mention      string
	}{
		{"risk", "Week 3 2\n2 2\n0 1\n1 0", 1, "title or the size"},
		{"risk", "Input: 1 1 2\n1 2\n0 1", 1, "size"},
		{"risk", "1 2\n0 1\nOutput:\n2 2 0 1 1 0", 4, "second input"},
		{"risk", "1 2\n0 1\nOutput:\n1 1\nExample 2\n[[2,0]]", 6, "second input"},
		{"risk", "[[0,1]]\nOutput:\nExample 2\n[[2,0]]", 4, "second input"},
		{"risk", "[[0,1]]\nOutput: [[1,1]]\nCase 2: 1 2 2 0", 3, "second input"},
		{"risk", "g = [[0,1]]\ng[0][1] = 2", 2, "left over"},
		{"risk", "g = np.array([[0,1]]).T", 1, "may change"},
		{"risk", "{vector<int>(2, 0), vector<int>(2, 0)}", 1, "expected"},
		{"risk", "1 2\n0️⃣ 1️⃣", 2, "emoji"},
		{"update", "grid[0] = new char[] {'M','E'};\nclick = {0,0}", 1, "one row"},
		{"update", "grid[0] = ['M','E']\nclick = [0,0]", 1, "one row"},
		{"update", "b = [['E','M']]\nb[0][0] = 'M'\nclick = [0,0]", 2, "click"},
		{"update", "b = [['E','M']] * 2\nclick = [0,0]", 1, "click"},
		{"update", "b = [['E'] for _ in range(3)]\nclick = [0,0]", 1, "comma"},
		{"update", "b = [top, ['E','M']]\nclick = [0,0]", 1, "one row"},
		{"update", "b = {string(1, 'E'), string(1, 'E')}\nclick = [0,0]", 1, "board"},
		{"update", "b := [][]byte{[]byte(\"EE\"),\n[]byte(\"E\")}\nc := []int{0,0}", 2, "row 2 has 1 cell"},
		{"update", "b := [][]byte{[]byte(\"EQ\"),\n[]byte(\"EE\")}\nc := []int{0,0}", 1, `"Q"`},
		{"update", "click = [0,1]\nb = ['EM']\nclick = [0,0]", 1, "left over"},
		{"update", "b = ['EM']\nfor i in range(0, 1): pass", 2, "click"},
		{"update", "['EM'] [0,0]\nOutput: ['1M']\nclick = [0,1]", 3, "second input"},
		{"update", "['EM'] [0,0]\nOutput: ['1M']\nsolve(['ME'], [0,1])", 3, "second input"},
		{"update", "# ['EM'] [0,0]\n# ['ME'] [0,1]", 2, "left over"},
		{"reveal", "1\nO\n0 0\nOutput\n0\nb = ['X']\nc = (0,0)", 6, "second input"},
		{"reveal", "['O'] (0,0)\nOutput\n0\nand 2 XO OO 1 1", 4, "second input"},
		{"reveal", "2 OOO X 0 0", 1, "should have 2"},
		{"mine", "3x2x1\n1 1\n???", 2, "blank"},
	} {
		got, err := readAs(test.route, test.input)
		broken, ok := errors.AsType[*Error](err)
		if !ok || broken.Line != test.line || !strings.Contains(broken.Detail, test.mention) {
			t.Errorf("%q: got %s, %v, want %q on line %d", test.input, got, err, test.mention, test.line)
		}
	}
}

// FuzzRead checks that every text gets a board or an error with one of its lines.
func FuzzRead(f *testing.F) {
	files, _ := filepath.Glob("../testdata/cases/*.jsonl")
	for _, file := range files {
		content, _ := os.ReadFile(file)
		for line := range bytes.Lines(content) {
			var c struct{ Text string }
			if json.Unmarshal(line, &c) == nil && c.Text != "" && len(c.Text) < 300 {
				f.Add(c.Text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, route := range routes {
			got, err := readAs(route, input)
			broken, isBroken := errors.AsType[*Error](err)
			if err == nil && (got == "" || got[0] == '@') || err != nil && (!isBroken || broken.Line < 1 || broken.Line > len(input)+1) {
				t.Fatalf("%s %q: got %q, %v", route, input, got, err)
			}
		}
	})
}

// BenchmarkLongTexts shows whether the time per byte stays the same as a text grows.
func BenchmarkLongTexts(b *testing.B) {
	for _, test := range []struct{ name, route, start, repeated string }{
		{"cases", "reveal", "", "1\nO\n0 0\n"},
		{"flat cases", "reveal", "", "1 O 0 0 "},
		{"output", "mine", "2x1x1\n1H\nOutput:\n", "x\n"},
		{"prose output", "reveal", "1\nO\n0 0\nOutput:\n", "a 1 b\n"},
		{"headings", "risk", "1 2\n0 1\n", "Output\n9 9 9\n"},
		{"boards", "update", "[[E]] [0,0] Output ", "[[E]]"},
		{"title", "risk", "", "a 1 1\n"},
		{"words", "risk", "", "a\n"},
		{"one line", "risk", "", "a 1 "},
		{"comments", "risk", "", "# 1 1 0\n"},
		{"blocks", "reveal", "1\nO\n0 0\n", "/**/"},
		{"brackets", "update", "", "["},
		{"numbers", "update", "[", "1,"},
		{"quotes", "update", "", "'"},
	} {
		for _, size := range []int{1 << 20, 16 << 20} {
			input := []byte(test.start + strings.Repeat(test.repeated, size/len(test.repeated)))
			b.Run(fmt.Sprint(test.name, "/", size>>20, "MiB"), func(b *testing.B) {
				for b.Loop() {
					_, _, _ = read(input, formats[test.route])
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/byte")
			})
		}
	}
}

var formats = map[string]*format{"reveal": revealFormat(), "risk": riskFormat(), "update": updateFormat(), "mine": mineFormat()}
