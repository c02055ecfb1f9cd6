package assets

import "embed"

// Lessons holds the folder "lessons", with one YAML file for each topic, in teaching order.
//
//go:embed lessons/*.yaml
var Lessons embed.FS

// Thesaurus relates the words that learners use to those of chess writing, in YAML.
//
//go:embed thesaurus.yaml
var Thesaurus []byte

// Rules holds the rules of chess and the terms that no lesson teaches, in YAML.
//
//go:embed rules.yaml
var Rules []byte

// Help says how to do things in kibitz, in YAML.
//
//go:embed help.yaml
var Help []byte
