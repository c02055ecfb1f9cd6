package assets

import _ "embed"

// Fitted holds the numbers that `go run ./tutor/fit` finds, each with what it was fitted on, as JSON.
//
//go:embed fitted.json
var Fitted []byte
