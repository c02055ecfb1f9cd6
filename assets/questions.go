package assets

import _ "embed"

// Questions is the classifier that says which query a question means.
//
//go:embed questions.gob
var Questions []byte
