package assets

import _ "embed"

// Strength holds the weights by which a rating is estimated from moves, as JSON.
//
//go:embed strength.json
var Strength []byte
