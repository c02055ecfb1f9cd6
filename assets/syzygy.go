package assets

import _ "embed"

// Syzygy lists the files of the endgame tables up to five pieces, one a row: name, size and SHA-256 digest, between
// tabs. A file that is in circulation in two builds has two rows.
//
//go:embed syzygy.tsv
var Syzygy string
