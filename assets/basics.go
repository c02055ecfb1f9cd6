package assets

import _ "embed"

// Basics holds the steps of the course "Learn the moves", in YAML.
//
//go:embed basics.yaml
var Basics []byte
