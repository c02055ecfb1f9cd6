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
