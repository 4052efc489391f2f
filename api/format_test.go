package api

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
	"github.com/minesweeper/minesweeper/api/internal/render"
)

// shownCells reads a text reply back as "ab/cd", with blanks between the cells.
func shownCells(t *testing.T, reply string) (cells, facts string) {
	t.Helper()
	grid, facts, _ := strings.Cut(reply, "\n\n")
	lines := strings.Split(grid, "\n")
	var rows []string
	for r, line := range lines[1:] {
		row := strings.Fields(line)
		if row[0] != fmt.Sprint(r) || len(line) != len(lines[0]) || len(row) != 1+len(strings.Fields(lines[0])) {
			t.Errorf("row %d is out of line in\n%s", r, grid)
		}
		rows = append(rows, strings.Join(row[1:], " "))
	}
	return strings.Join(rows, "/"), facts
}

func TestTextShowsEachRoutesCells(t *testing.T) {
	id := startHeld(t, service, demoGame).ID
	for _, test := range []struct{ path, body, cells, fact string }{
		{"/reveal", "2\nOO\nOX\n0 0", "1 ./. .", "playing, 1 cell opened"},
		{"/reveal", `{"board":["OX"],"click":[0,1]}`, ". .", "it is a beiju!"},
		{"/risk", "2 3\n0 1 0\n0 0 2", "1 1 2/1 2 1", "highest is 2"},
		{"/risk", `{"board":["22222222222"]}`, strings.TrimSpace(strings.Repeat("11 ", 11)), "highest is 11"},
		{"/update-board", `{"board":["EEME"],"flags":[[0,3]],"click":[0,0]}`, "B 1 M F", "F flag"},
		{"/update-board", `[["E","M"]] [0,1]`, "E X", "lost"},
		{"/generate", `{"rows":1,"cols":2,"mines":2,"seed":"\u001b[31m"}`, "M M", `seed "\x1b[31m"`},
		{"/analyze", `{"board":["11F","..M"],"mines":1}`, "1 1 +/50% 50% +", "wrong flag"},
		{"/analyze", `{"board":["B1X` + strings.Repeat(".", 253) + `"],"mines":2}`, "0 1 X" + strings.Repeat(" 1%", 253), "0 safe"},
		{"/hint", "3x2x1\n11F\nHHH", "1 1 +/. . +", "safe"},
		{"/hint", `{"board":["01?","01M"],"mines":1}`, "0 1 ?/0 1 .", "50%"},
		{"/explain", `{"board":["1.1.?"],"mines":1,"cell":[0,3]}`, "1 * 1 + .", "Warning"},
		{"/games/" + id + "/moves", movesOf("flag 2,2"), "0 0 0 0 0/0 1 1 2 1/0 1 F . ./0 1 . . .", id},
	} {
		response := post(service, test.path+"?format=text", test.body)
		if response.Code != http.StatusOK || response.Header().Get("Content-Type") != render.TextType {
			t.Fatalf("%s: got %d %s", test.path, response.Code, response.Body)
		}
		checkReplyAgainstSpec(t, "POST "+strings.Replace(test.path, id, "{id}", 1), response)
		if cells, facts := shownCells(t, response.Body.String()); cells != test.cells || !strings.Contains(facts, test.fact) {
			t.Errorf("%s %s: got\n%s", test.path, test.body, response.Body)
		}
	}
}

func TestTextFoldsRoutineStepsIntoOneLine(t *testing.T) {
	// Three numbers show a mine each, and only then does the total prove the last cell safe.
	const position = `{"board":["1.11.11..."],"mines":3,"cell":[0,9]}`
	const want = "\n1. First mark the 3 mines that single numbers show.\n" +
		"2. The board has 3 mines, and they are all found. So [0,8] and [0,9] are safe.\n"
	_, facts := shownCells(t, post(service, "/explain?format=text", position).Body.String())
	if !strings.HasSuffix(facts, want) {
		t.Errorf("got\n%s", facts)
	}
}

func TestFormatIsCheckedFirstAndOnlyWhereItApplies(t *testing.T) {
	game := startHeld(t, service, demoGame)
	for _, query := range []string{"gif", "", "text&format=png"} {
		wantProblem(t, post(service, "/games/"+game.ID+"/moves?format="+query, movesOf("flag 2,2")), endpoint.InvalidRequest, "json, text or png")
	}
	if got := getHeld(t, service, game.ID); got.Version != game.Version {
		t.Errorf("the game became %+v", got)
	}
	fields(t, post(service, "/review?format=gif", `{"board":["EM"]}`))
	fields(t, post(service, "/reveal?format=json&other=1", smallBody))
	const twoCases = "1\nO\n0 0\n1\nX\n0 0\n"
	wantProblem(t, post(service, "/reveal?format=png", twoCases), endpoint.InvalidRequest, "one case")
	wantProblem(t, post(service, "/reveal?format=text", strings.Repeat(twoCases, mostShownCases)), endpoint.InvalidRequest, "cases")
	if got := post(service, "/reveal?format=text", twoCases).Body.String(); !strings.Contains(got, "won") || !strings.Contains(got, "lost") {
		t.Errorf("two cases gave\n%s", got)
	}
}

func pictureOf(t testing.TB, path, body string) image.Image {
	t.Helper()
	response := post(service, path+"?format=png", body)
	picture, err := png.Decode(bytes.NewReader(response.Body.Bytes()))
	if err != nil || response.Header().Get("Content-Type") != render.PictureType {
		t.Fatalf("%s: got %d %.200s, %v", path, response.Code, response.Body, err)
	}
	return picture
}

// coloursIn counts the pixels of each colour in a cell of a board of up to 12 a side.
func coloursIn(picture image.Image, row, col int) map[uint32]int {
	const left, top, pitch = 36, 24, 40
	counts := map[uint32]int{}
	for i := range (pitch - 1) * (pitch - 1) {
		c := color.RGBAModel.Convert(picture.At(left+col*pitch+i%(pitch-1), top+row*pitch+i/(pitch-1))).(color.RGBA)
		counts[uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B)]++
	}
	return counts
}

func TestPixelsShowEachCell(t *testing.T) {
	const hidden, open, ink, red, safe, clue = 0xa9b4c4, 0xedeff2, 0x1b1f27, 0xd7191c, 0x8fd6f7, 0xffe066
	for _, test := range []struct {
		path, body string
		want       [][2]uint32 // the background and the mark of each cell of the first row
	}{
		{"/update-board", `{"board":["B12EMEX"],"flags":[[0,5]],"moves":[]}`,
			[][2]uint32{{open, open}, {open, 0x0000ff}, {open, 0x007b00}, {hidden, hidden}, {hidden, ink}, {hidden, red}, {0xf4574b, ink}}},
		{"/explain", `{"board":["1M1E"],"mines":1}`, [][2]uint32{{clue, 0x0000ff}, {ink, 0xffffff}, {clue, 0x0000ff}, {safe, ink}}},
		{"/hint", `{"board":["ME"],"mines":1}`, [][2]uint32{{0xfdb45f, ink}, {hidden, hidden}}},
		{"/risk", `{"board":["1100"]}`, [][2]uint32{{0x3b0f70, 0xffffff}, {0x3b0f70, 0xffffff}, {0xe35d52, ink}, {0xfcf4b6, ink}}},
	} {
		picture := pictureOf(t, test.path, test.body)
		for col, want := range test.want {
			colours := coloursIn(picture, 0, col)
			isPlain := want[0] == want[1]
			if colours[want[0]] < 900 || colours[want[1]] < 20 || isPlain && len(colours) > 1 {
				t.Errorf("%s: cell %d has the colours %x, want %x", test.path, col, colours, want)
			}
		}
	}
}

func TestLargestPicturesFitTheirLimits(t *testing.T) {
	for _, size := range [][2]int{{1000, 1000}, {1, 1000}, {256, 256}, {102, 3}, {1, 1}} {
		bounds := pictureOf(t, "/generate", fmt.Sprintf(`{"rows":%d,"cols":%d,"mines":1}`, size[0], size[1])).Bounds()
		if max(bounds.Dx(), bounds.Dy()) > 4096 {
			t.Errorf("%v: the picture is %v", size, bounds)
		}
	}
	tight := newRouter(Config{}, gate.New(12<<20, 1))
	const board = `{"rows":600,"cols":600,"mines":1}`
	fields(t, post(tight, "/generate", board))
	wantProblem(t, post(tight, "/generate?format=png", board), endpoint.Overloaded)
}

func TestMoveWhosePictureHasNoRoomIsNotPlayed(t *testing.T) {
	handler := newRouter(Config{}, gate.New(8<<20, 1))
	game := startHeld(t, handler, `{"rows":60,"cols":60,"mines":9}`)
	wantProblem(t, post(handler, "/games/"+game.ID+"/moves?format=png", movesOf("flag 0,0")), endpoint.Overloaded)
	if got := getHeld(t, handler, game.ID); got.Version != 0 {
		t.Errorf("the game is at version %d", got.Version)
	}
}

func BenchmarkPictures(b *testing.B) {
	expert := post(service, "/generate", `{"preset":"expert","click":[8,15],"seed":"picture"}`).Body.Bytes()
	for _, test := range []struct {
		name, path string
		body       []byte
	}{
		{"expert", "/analyze", expert},
		{"1000x1000 risk", "/risk", boardBody("/risk", 1000, 1000, sprinkle(0.25))},
		{"1000x1000 game", "/update-board", boardBody("/update-board", 1000, 1000, sprinkle(0.08))},
	} {
		b.Run(test.name, func(b *testing.B) {
			var size int
			for b.Loop() {
				size = post(service, test.path+"?format=png", string(test.body)).Body.Len()
			}
			b.ReportMetric(float64(size)/1000, "KB")
		})
	}
}
