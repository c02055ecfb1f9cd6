package uci_test

import (
	"encoding/json"
	"testing"

	"kibitz/engine/enginetest"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/syzygy"
	"kibitz/engine/uci"
)

func TestScoresFromTheTablesAreResults(t *testing.T) {
	tables, pool := syzygy.Open(enginetest.Shared(t, "data/syzygy"), syzygy.File.Check), uci.NewPool(enginetest.Stockfish(t), 1)
	defer pool.Close()
	pool.Tables = func() syzygy.Set { return tables }
	for fen, want := range map[string]uci.Score{
		"8/8/8/4k3/8/8/8/2B1KN2 w":          {Centipawns: uci.TableWin, Exact: true},
		"8/8/8/4k3/8/8/8/2B1KN2 b":          {Centipawns: -uci.TableWin, Exact: true},
		"8/8/8/4k3/8/8/8/2B1KN2 w - - 70 1": {Exact: true}, // too late for the fifty-move rule
		"7k/8/6K1/7P/8/3B4/8/8 w":           {Exact: true},
		"6k1/8/6K1/8/8/8/8/R7 w":            {Mate: 1, Exact: true},
	} {
		r, err := pool.Search(t.Context(), uci.Live, uci.Request{Position: rulestest.Position(t, fen, ""), Depth: 4})
		if err != nil {
			t.Fatal(err)
		}
		var stored uci.Line
		text, _ := json.Marshal(r.Best())
		if err := json.Unmarshal(text, &stored); err != nil || stored.Score != want {
			t.Errorf("%s is stored as %s: %v", fen, text, err)
		}
	}
}
