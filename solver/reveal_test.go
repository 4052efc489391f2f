package solver

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestRevealEqualsModel(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	toGame := strings.NewReplacer("O", "E", "X", "M")
	toView := strings.NewReplacer("E", ".", "M", ".", "X", ".", "B", "0")
	for range 5000 {
		field := randomGrid(rng, 'O', "X")
		click := randomPoint(rng, field.size)
		want := newModel(Grid[byte]{field.size, []byte(toGame.Replace(string(field.cells)))})
		want.open(click)

		got, err := Reveal(field, click)
		if err != nil || got.Status != want.status() || got.Opened != want.opened ||
			string(got.View.cells) != toView.Replace(string(want.letters())) {
			t.Fatalf("Reveal(%q, %v) = %q %v %d %v, want %q", Lines(field), click, Lines(got.View), got.Status, got.Opened, err, want.board)
		}
	}
}
