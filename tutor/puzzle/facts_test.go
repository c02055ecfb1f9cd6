package puzzle

import (
	"testing"

	"kibitz/analysis/motif"
	"kibitz/store/puzzles"
)

func TestAMateIsNeverSetAsAFork(t *testing.T) {
	forks := nearestStarters(puzzles.Query{Motifs: []motif.Kind{motif.Fork}, Rating: 1500, Band: 1500})
	if len(forks) < 100 {
		t.Fatalf("only %d forks", len(forks))
	}
	for _, p := range forks {
		if position, moves, _ := p.Open(); motif.NewLine(position, moves).End().IsCheckmate() {
			t.Errorf("%s ends in mate", p.ID)
		}
	}
}
