// Package assets embeds the data that kibitz ships. README.md beside this file gives the provenance
// of each file and the command that rebuilds it.
package assets

import _ "embed"

// Network is the human model: a gzipped Leela Chess Zero weights file.
//
//go:embed kibitz.pb.gz
var Network []byte

// Openings lists the named opening lines, one a row: ECO code, name and UCI moves, between tabs.
//
//go:embed openings.tsv
var Openings string
