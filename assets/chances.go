package assets

import _ "embed"

// Chances holds the curve of win chances and its record on held-out games, as JSON.
//
//go:embed chances.json
var Chances []byte

// Probes lists the positions by which an engine's scale is measured, one a row: a FEN, a tab, and Stockfish
// 15.1's centipawns for the side to move.
//
//go:embed probes.tsv
var Probes string
