package assets

import _ "embed"

// Foresight holds the weights that correct the human model for captures, threats and mates.
//
//go:embed foresight.json
var Foresight []byte
