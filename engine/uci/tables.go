package uci

import (
	"strings"

	"kibitz/engine/rules"
	"kibitz/engine/syzygy"
)

// TableWin is the centipawns of a win that the endgame tables prove. They give no distance.
const TableWin = 10_000

// leastTableWin is what no Stockfish reports but for a win in the tables: 15.1 gives some 8,790, and others more.
const leastTableWin = 8_700

// useTables has Stockfish probe some tables. Other engines report what they find there in ways of their own.
func (e *Engine) useTables(tables syzygy.Set) {
	if !strings.HasPrefix(e.name, "Stockfish") || tables.Men+e.tables.Men == 0 {
		return
	}
	if tables.Count() != e.tables.Count() {
		e.Set("SyzygyPath", "<empty>") // so that it looks again in a folder that has grown
	}
	if e.Set("SyzygyProbeLimit", tables.Men) && (tables.Men == 0 || e.Set("SyzygyPath", tables.Folder)) {
		e.tables = tables
	}
}

// Covers reports whether the engine has been given the tables for a position.
func (e *Engine) Covers(p *rules.Position) bool { return e.tables.Covers(p) }

// scoreOf returns a report's score: a result if it comes from the tables, and else on the common scale. An engine on
// another machine has none of the tables that it is given, and so no hits.
func (e *Engine) scoreOf(report info, isCovered bool) Score {
	s := report.Score
	switch probed := report.tableHits > 0 && e.tables.Men > 0 && !report.bound; {
	case probed && s.Centipawns >= leastTableWin:
		return Score{Centipawns: TableWin, Exact: true}
	case probed && s.Centipawns <= -leastTableWin:
		return Score{Centipawns: -TableWin, Exact: true}
	case probed && isCovered: // a win that the fifty-move rule spoils gets a few centipawns
		return Score{Mate: s.Mate, Exact: true}
	}
	return s.Times(e.factor)
}
