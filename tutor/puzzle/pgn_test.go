package puzzle

import (
	"strings"
	"testing"

	"kibitz/analysis/motif"
	"kibitz/store/puzzles"
)

func TestPuzzlesFromPGNJoinThePoolInEitherLayout(t *testing.T) {
	const file = "\ufeff" + `[FEN "8/6k1/8/2r5/3N4/8/P7/4K3 w - - 1 32"] [PuzzleRating "2000"] 32. Ne6+ Kf6 33. Nxc5 Ke5 *

[FEN "8/6k1/2r5/8/3N4/8/1P6/4K3 b - - 0 31"] [PuzzleRating "2000"] 31... Rc5 32. Ne6+ Kf6 33. Nxc5 *

[Event "A whole game"] 1. e4 e5 *

[FEN "7k/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Ra8# 1-0

[FEN "7k/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Rb8# 1-0
`
	pool := In(t.TempDir())
	result, err := pool.Import(t.Context(), strings.NewReader(file), 0, nil)
	if err != nil || result.Added != 3 || result.Skipped != 2 || result.Faults[0].Error() != "line 5: a game with no FEN tag is not a puzzle" {
		t.Fatalf("%+v, error %v", result, err)
	}
	forks, err := pool.file.Nearest(puzzles.Query{Motifs: []motif.Kind{motif.Fork}, Rating: 2000, Count: 5})
	if err != nil || len(forks) != 2 {
		t.Fatalf("%+v, error %v", forks, err)
	}
	for _, fork := range forks {
		if p, solution, err := fork.Open(); err != nil || p.LineSAN(solution...) != "32.Ne6+ Kf6 33.Nxc5" {
			t.Errorf("%+v, error %v", fork, err)
		}
	}
}

func FuzzReadPGN(f *testing.F) {
	f.Add(`[FEN "8/6k1/2r5/8/3N4/8/1P6/4K3 b - - 0 31"] [PuzzleRating "2000"] 31... Rc5 32. Ne6+ Kf6 33. Nxc5 *`)
	f.Add(`[FEN "7k/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Ra8# (1. Ra7 h6) 1-0`)
	f.Fuzz(func(t *testing.T, text string) {
		for row, err := range readPGN(strings.NewReader(text)) {
			if err != nil {
				continue
			}
			if _, err := row.Position.PlayLine(row.Solution); err != nil || len(row.Solution)%2 == 0 || row.Motifs() == nil {
				t.Errorf("accepted %+v: %v", row, err)
			}
		}
	})
}
