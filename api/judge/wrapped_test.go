package judge

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

var routes = []string{"reveal", "risk", "update", "mine"}

// writer makes random cases, and the text that people put around them.
type writer struct{ *rand.Rand }

func (w writer) oneOf(choices ...string) string { return choices[w.IntN(len(choices))] }

// numbered fills each % with a small number, so that titles often look like sizes.
func (w writer) numbered(choices ...string) string {
	text := w.oneOf(choices...)
	for strings.Contains(text, "%") {
		text = strings.Replace(text, "%", fmt.Sprint(w.IntN(5)), 1)
	}
	return text
}

func (w writer) title() string {
	return w.numbered("Week % %", "Test case: %", "Example %:", "Sample Input %", "Sample Input #%", "Day %, part %", "52%. Minesweeper",
		"## Level % (% x %)", "Problem % % % %", "第 % 题 % %", "Board %x%x%", "Run: % %", "Puzzle (%, %)", "Round % of %\n-----",
		"Homework %\nInput", "Input:", "Set %; try % %") + "\n"
}

func joinRows(rows []string, before, between, after, rowSeparator string) string {
	written := make([]string, len(rows))
	for i, row := range rows {
		written[i] = before + strings.Join(strings.Split(row, ""), between) + after
	}
	return strings.Join(written, rowSeparator)
}

func (w writer) code(rows []string, quote string) string {
	cells := func(open, end string) string {
		return joinRows(rows, open+quote, quote+w.oneOf(",", ", ")+quote, quote+end, w.oneOf(",", ",\n  "))
	}
	return w.oneOf(
		"["+cells("[", "]")+"]", "board = ["+cells("[", "]")+"]", "char[][] g = {"+cells("new char[] {", "}")+"};",
		"let g = vec!["+cells("vec![", "]")+"];", "g := [][]byte{"+cells("{", "}")+"}", "np.array(["+cells("[", "]")+"])")
}

// newCase returns a case, what readAs should make of it, and an answer of its shape.
func (w writer) newCase(route string) (text, want, answer string) {
	height, width := 1+w.IntN(3), 1+w.IntN(3)
	if route == "reveal" {
		width = height
	}
	letters := map[string]string{"reveal": "OOX", "risk": "012", "update": "EEEM1B", "mine": "?H012"}[route]
	rows, shown := make([]string, height), make([]string, height)
	for i := range height * width {
		rows[i/width] += string(letters[w.IntN(len(letters))])
		shown[i/width] += w.oneOf("1", "2", "3")
	}
	row, col := w.IntN(height), w.IntN(width)
	click := fmt.Sprintf(w.oneOf("\n[%d,%d]", "\nclick = (%d, %d)", "\nint[] at = {%d, %d};", ", [%d, %d]"), row, col)
	want = strings.Join(rows, "/")
	switch route {
	case "reveal":
		lines := fmt.Sprintf("%d\n%s\n%d %d", height, strings.Join(rows, "\n"), row, col)
		text = w.oneOf(lines, lines, strings.ReplaceAll(lines, "\n", " "), w.code(rows, "'")+click)
		return text + "\n", fmt.Sprint(want, "@", row, ",", col), strings.Join(shown, "\n")
	case "risk":
		lines := fmt.Sprintf("%d %d\n%s", height, width, joinRows(rows, "", " ", "", "\n"))
		text = w.oneOf(lines, lines, strings.ReplaceAll(lines, "\n", " "), w.code(rows, ""))
		return text + "\n", want, w.oneOf(joinRows(shown, "", " ", "", "\n"), "["+joinRows(shown, "[", ",", "]", ",")+"]")
	case "update":
		return w.code(rows, w.oneOf(`"`, "'")) + click + "\n", fmt.Sprint(want, "@", row, ",", col), "[" + joinRows(shown, `["`, `","`, `"]`, ",") + "]"
	default:
		return fmt.Sprintf("%dx%dx1\n%s\n", width, height, strings.Join(rows, "\n")), want + "@1", "Seed 12"
	}
}

func (w writer) commented(text string) string {
	marker := w.oneOf("// ", "# ", "/*")
	if marker == "/*" {
		return "/*\n * " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n * ") + "\n */\n"
	}
	return marker + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n"+marker) + "\n"
}

// wrap returns a case with random text around it, and what kind of text that is.
func (w writer) wrap(route string) (text, want, kind string) {
	text, want, answer := w.newCase(route)
	other, otherWant, _ := w.newCase(route)
	output := w.oneOf("Output:\n", "Sample Output\n", "Expected: ", "### Output\n", "输出：\n") + answer + "\n"
	kind = w.oneOf("title", "title", "output", "comment beside", "in comments", "second case", "second case after the output")
	switch {
	case kind == "title":
		return w.title() + text, want, kind
	case kind == "output":
		return w.title() + text + output + w.oneOf("", output, "Explanation: 1 cell at [0,0] opens.\n"), want, kind
	case kind == "comment beside" && route != "mine":
		return w.oneOf(w.commented(other)+text, text+w.commented(other), text+output+w.commented(other)), want, kind
	case kind == "in comments" && route != "mine":
		return w.commented(w.title() + text + w.oneOf("", output)), want, kind
	case kind == "second case":
		// Only HDU 3316 has several cases, and then both must be read.
		return text + w.oneOf("", w.title()) + other, want + " " + otherWant, kind
	default:
		return text + output + w.oneOf("", w.title()) + other, "a refusal", "second case after the output"
	}
}

func TestWrappedCasesGetTheirAnswerOrARefusal(t *testing.T) {
	w := writer{rand.New(rand.NewPCG(20, 20))}
	asked, answered := map[string]int{}, map[string]int{}
	wrong := 0
	for i := 0; i < 60_000 && wrong < 10; i++ {
		route := routes[i%len(routes)]
		text, want, kind := w.wrap(route)
		asked[route+" with "+kind]++
		got, err := readAs(route, text)
		if err != nil {
			continue
		}
		answered[route+" with "+kind]++
		if got != want {
			wrong++
			t.Errorf("%s %q: got %s, want %s", route, text, got, want)
		}
	}
	for kind, count := range asked {
		share := float64(answered[kind]) / float64(count)
		t.Logf("%s: %.1f%% answered", kind, 100*share)
		if !strings.Contains(kind, "second") && share < 0.95 {
			t.Errorf("%s: only %d of %d were answered", kind, answered[kind], count)
		}
	}
}
