package store

import (
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// OpeningLines holds the engine's lines for the moves that people play in some opening positions, the best first.
var OpeningLines = newTable[rules.Key, []uci.Line]("opening lines", tableKind{derived: true})
