package assets

import _ "embed"

// Practice lists the practice positions, one a row: level, name, goal, FEN, moves in SAN, plan and any method,
// between tabs. A middlegame has no goal and no FEN, and an endgame no moves.
//
//go:embed practice.tsv
var Practice string
