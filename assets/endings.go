package assets

import _ "embed"

// Endings lists the positions of the endgame course, one a row: topic, goal and FEN, between tabs.
//
//go:embed endings.tsv
var Endings string
