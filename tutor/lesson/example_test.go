package lesson

import (
	"flag"
	"slices"
	"testing"

	"kibitz/analysis/chance"
	"kibitz/analysis/motif"
	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

var nodes = flag.Int("nodes", 4000, "how far to search each position of an example")

// holds reports whether a score, for the side that starts an example, bears a claim out. A draw is within a margin.
func (c Claim) holds(s uci.Score, drawn int) bool {
	within := func(centipawns int) bool { return max(s.Worth(), -s.Worth()) <= centipawns }
	return map[Claim]bool{
		Mates: s.Mate > 0, Wins: s.Worth() >= 200, Better: s.Worth() >= 50,
		Level: within(100), Playable: within(180), Draws: within(drawn),
	}[c]
}

// Every position of the line must bear the claim out, so neither side's moves can have changed it. A
// quick search misses some sacrifices, so a doubt goes to a longer one.
func TestExamplesAreSound(t *testing.T) {
	engine, err := uci.Start(t.Context(), enginetest.Stockfish(t))
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	drawn := chance.DrawnLead
	if engine.Name() != chance.ReferenceEngine {
		drawn = 100 // Stockfish 17.1 gives the stronger side of some book draws 85
	}
	score := func(p *rules.Position, side rules.Color, nodes int) uci.Score {
		var s uci.Score
		switch {
		case p.IsCheckmate():
			s.Mate = -1
		case p.Ending() == "":
			result, err := engine.Search(t.Context(), uci.Request{Position: p, Nodes: nodes})
			if err != nil {
				t.Fatal(err)
			}
			s = result.Best().Score
		}
		if p.Turn() != side {
			return s.Negated()
		}
		return s
	}
	for _, l := range All() {
		e := l.Example
		for _, p := range slices.Backward(e.Steps()) {
			if e.Claim.holds(score(p, e.Position.Turn(), *nodes), drawn) {
				continue
			}
			if s := score(p, e.Position.Turn(), max(*nodes, 100_000)); !e.Claim.holds(s, drawn) {
				t.Errorf("%s claims %q, but %s scores %s", l.Key, e.Claim, p.FEN(), s)
			}
		}
		if e.Claim != Mates {
			continue
		}
		if s := score(e.Position, e.Position.Turn(), *nodes); !e.Steps().End().IsCheckmate() || 2*s.Mate-1 != len(e.Moves) {
			t.Errorf("%s does not show the shortest mate, %s", l.Key, s)
		}
	}
}

func TestExamplesShowTheirMotifs(t *testing.T) {
	for _, l := range All() {
		found := motif.Themes(l.Example.Steps().Motifs())
		for _, kind := range l.Motifs {
			if !slices.Contains(found, string(kind)) {
				t.Errorf("%s has no %s, only %v", l.Key, kind, found)
			}
		}
	}
}
