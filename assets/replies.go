package assets

import _ "embed"

// Replies is the evaluation set of the language model's gate: positions with their engine lines, and
// replies in which each {true|false|...} gives a true wording and its false changes.
//
//go:embed replies.json
var Replies []byte
