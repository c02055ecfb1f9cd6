package assets

import _ "embed"

// Replies is the evaluation set of the language model's gate, in YAML: questions, the coach's answers, and fair and
// unfair replies.
//
//go:embed replies.yaml
var Replies []byte

// PlainWords lists the words that a language model may use of its own, in YAML.
//
//go:embed plain_words.yaml
var PlainWords []byte
