package review

import (
	"encoding/json"
	"testing"

	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
)

func TestAScoreIsDrawnTowardADeeperSearchThatExpectedTheMove(t *testing.T) {
	p := rulestest.Position(t, rules.StartFEN, "e4")
	score := func(expected string, own uci.Score) uci.Score {
		parent := uci.Line{Score: uci.Score{Centipawns: 60}, Moves: rulestest.Line(t, rules.Start(), expected)}
		return Estimate([]Evaluation{{Best: parent, Nodes: 500_000}, {Best: uci.Line{Score: own}, Nodes: 10_000}}, 1, p).Score
	}
	if alone, drawn := score("d4", uci.Score{Centipawns: -5}), score("e4", uci.Score{Centipawns: -5}); alone.Centipawns < -25 || drawn.Centipawns > -55 {
		t.Errorf("the score is %v alone and %v drawn", alone, drawn)
	}
	for _, sure := range []uci.Score{{}, {Mate: 3}} {
		if got := score("e4", sure); got != sure {
			t.Errorf("%v became %v", sure, got)
		}
	}
}

func TestAnAnalysisStoredWithRungsIsStillJudged(t *testing.T) {
	var a Analysis
	stored := `{"positions": [{"best": "cp 30 12 e2e4", "rung": 3, "effort": 2}, {"best": "cp 150 12 d7d5", "rung": 3}]}`
	if err := json.Unmarshal([]byte(stored), &a); err != nil {
		t.Fatal(err)
	}
	f := compare(a.Positions, 0, rulestest.Position(t, rules.StartFEN, "g4"))
	if fall := f.Best.Score.Centipawns - f.Played.Score.Centipawns; fall < 170 || fall > 190 {
		t.Errorf("the score falls by %d", fall)
	}
}
