package assets

import _ "embed"

// Foresight holds the weights that correct the human model for captures, threats and mates.
//
//go:embed foresight.bin
var Foresight []byte
