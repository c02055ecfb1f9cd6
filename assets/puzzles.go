package assets

import _ "embed"

// Puzzles is the starter set of generated puzzles, a line of JSON each.
//
//go:embed puzzles.jsonl
var Puzzles string

// Calm lists generated positions with no tactic, a line of JSON each.
//
//go:embed calm.jsonl
var Calm string
