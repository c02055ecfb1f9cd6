package assets

import _ "embed"

// Practice lists the practice middlegames, one a row: level, name, moves in SAN and plan, between tabs.
//
//go:embed practice.tsv
var Practice string
