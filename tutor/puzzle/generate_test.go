package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/motif"
	"kibitz/engine/enginetest"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/store/puzzles"
)

func withGenerator(t *testing.T, work func(Generator)) {
	_ = enginetest.Pool(t).With(t.Context(), uci.Live, func(_ context.Context, e *uci.Engine) error {
		e.Forget()
		work(Generator{human.Embedded(), e, rand.New(rand.NewPCG(1, 1))})
		return nil
	})
}

func TestCountingMaterialFindsTheOneForcedWin(t *testing.T) {
	for fen, want := range map[string]string{
		"8/6k1/8/2r5/3N4/8/P7/4K3 w":          "d4e6",
		"r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w":     "e2e8",
		"6k1/5ppp/8/8/8/8/5PPP/R2R2K1 w":      "", // two mates
		"4k3/5p2/4n3/8/8/8/4R3/4K3 w - - 0 1": "", // the knight is guarded, and cannot be attacked again
		rules.StartFEN:                        "",
	} {
		got := ""
		if line := tactic(rulestest.Position(t, fen, "")); line != nil {
			got = line.Step(0).String()
		}
		if got != want {
			t.Errorf("%s: %q, want %q", fen, got, want)
		}
	}
}

func TestTheEngineKeepsOnlyAnOnlyWin(t *testing.T) {
	withGenerator(t, func(g Generator) {
		for fen, want := range map[string]int{"r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w": 0, "r5k1/q4ppp/8/8/8/8/4RPPP/4R1K1 w": 3} {
			p := rulestest.Position(t, fen, "")
			if solution, err := solve(t.Context(), g.Engine, p, rulestest.Line(t, p, "Re8+")[0]); err != nil || len(solution) != want {
				t.Errorf("%s: %v, error %v", fen, solution, err)
			}
		}
	})
}

func TestAGeneratedPuzzleMeetsItsGoalAndJoinsThePool(t *testing.T) {
	pool, goal := In(t.TempDir()), Goal{Ratings: []int{1000}, Motifs: []motif.Kind{motif.HangingPiece}}
	withGenerator(t, func(g Generator) {
		if made, err := pool.Generate(t.Context(), g, nil, goal, 1, nil); made != 1 || err != nil {
			t.Fatal(made, err)
		}
	})
	found, err := pool.file.Nearest(puzzles.Query{Motifs: goal.Motifs, Rating: 1000, Count: 5})
	if err != nil || len(found) != 1 || !found[0].Generated {
		t.Fatal(found, err)
	}
	p, solution, _ := found[0].Open()
	odds := func(rating int) float64 {
		return human.Embedded().Odds(p, human.Player{Rating: rating}).Of(solution[0])
	}
	if odds(1000) >= hardBelow || odds(1300) < findable || odds(1300) <= odds(1000) {
		t.Errorf("%s: found by %.2f, and %.2f above", p, odds(1000), odds(1300))
	}
}

func TestALichessPuzzleBecomesADefenceOnceTheEngineHasLooked(t *testing.T) {
	pool, q := In(t.TempDir()), puzzles.Query{Motifs: []motif.Kind{motif.MateIn1}, Rating: 3000, Count: 5, Defensible: true}
	_, err := pool.Import(t.Context(), strings.NewReader("threat,"+rulestest.Position(t, "", "e4 e5 Bc4 Nc6 Qh5").FEN()+",g8f6 h5f7,3000\n"+
		"lost,7k/5ppp/8/8/8/8/5PPP/R2R2K1 b - - 0 1,h8g8 a1a8,3000\n"), 0, nil)
	if found, _ := pool.Nearest(q); err != nil || len(found) != 0 {
		t.Fatal(found, err)
	}
	withGenerator(t, func(g Generator) { err = pool.Defend(t.Context(), g, q) })
	found, _ := pool.Nearest(q)
	if err != nil || len(found) != 1 || !slices.ContainsFunc(found[0].Defence.Sound, func(m rules.Move) bool { return m.String() == "g7g6" }) {
		t.Errorf("%+v, error %v", found, err)
	}
}

func TestTheStarterSetIsLegalAndSpansMotifsAndRatings(t *testing.T) {
	choices := slices.Clone(CalmPositions())
	ids, motifs, ratings := map[string]bool{}, map[motif.Kind]int{}, map[int]int{}
	for _, p := range starter() {
		if _, _, err := p.Open(); err != nil || p.Defence == nil {
			t.Fatal(p.ID, err)
		}
		ids[p.ID] = true
		ratings[p.Rating]++
		for _, facts := range p.facts() {
			motifs[facts.Motif]++
		}
		if len(p.Defence.Sound) > 0 {
			choices = append(choices, *p.Defence)
		}
	}
	for _, c := range choices {
		if p, err := c.Open(); err != nil || len(c.Sound) == 0 || slices.ContainsFunc(c.Sound, func(m rules.Move) bool { return !p.Legal(m) }) {
			t.Fatal(c, err)
		}
	}
	t.Logf("%d puzzles, %d with a defence; %v; %v", len(ids), len(choices)-len(CalmPositions()), motifs, ratings)
	if len(ids) < 1000 || len(ids) != StarterCount() || len(motifs) < 15 || len(ratings) < 8 {
		t.Error("the set is too small or too narrow")
	}
}
