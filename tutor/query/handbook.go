package query

import (
	"context"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"kibitz/assets"
)

// entry is a fixed answer: a rule, a term, or how to do something in kibitz.
type entry struct {
	Key, Text string
	May       *bool  // whether what it is about is allowed, if it is about one such thing
	Lesson    string // to read next
	Page      string // to open
}

var rulebook, manual = entriesIn(assets.Rules), entriesIn(assets.Help)

func entriesIn(file []byte) func() []entry {
	return sync.OnceValue(func() (entries []entry) {
		if err := yaml.Unmarshal(file, &entries); err != nil {
			panic(err) // a test reads them all
		}
		return entries
	})
}

func keysOf(entries []entry) string {
	keys := make([]string, len(entries))
	for i, e := range entries {
		keys[i] = e.Key
	}
	return strings.Join(keys, " ")
}

func (q *inquiry) onRule(context.Context) (Answer, error) { return q.fromEntries(rulebook()), nil }

func (q *inquiry) onHelp(context.Context) (Answer, error) { return q.fromEntries(manual()), nil }

func (q *inquiry) fromEntries(entries []entry) Answer {
	e := entries[max(slices.IndexFunc(entries, func(e entry) bool { return e.Key == q.Topic }), 0)]
	if e.May != nil {
		e.Text = sentences(q.yesOrNo(truths{Can: *e.May, Legal: *e.May}), e.Text)
	}
	return saying(e.Text).teaching(e.Lesson).on(e.Page, "")
}
