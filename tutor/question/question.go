// Package question reads a question in a student's words as a call of the catalogue, with no language model.
//
// A small classifier, fitted to the wordings in the folder "examples", says which query is meant, and tables of phrases
// give its arguments. To teach it a wording, add an example and run go generate.
package question

import (
	"cmp"
	"strings"
	"time"

	"kibitz/store"
	"kibitz/tutor/query"
)

// Reader reads questions.
type Reader struct {
	Now        time.Time
	IsOpponent func(word string) bool // may be nil
	Board      bool                   // the student is looking at a position
	InGame     bool                   // and it is from a stored game

	Before     Reading      // of the last question that was answered, if any
	BeforeGame store.GameID // the game that its answer named, or 0

	model *model
}

// Reading is what a question asks.
type Reading struct {
	query.Call
	// Nearest has the questions that may have been meant, the likeliest first, if it is not sure which. There is then no Call.
	Nearest []string

	label, text string
}

// The names of the calls that are no query.
const (
	Other = "other" // nothing that kibitz knows of
	Why   = "why"   // more on the last answer
	Fix   = "fix"   // how to train what the last answer was about
)

// sure is the probability from which a question is answered, and faint that under which a label is not even offered.
const sure, faint = 0.5, 0.02

// parsed is a question in words.
type parsed struct {
	text  string // with its slips put right
	words []word
	moves []query.Mention
}

func (r Reader) parse(text string, known vocabulary) (p parsed) {
	p.words, p.text = r.split(text, known)
	markDetails(p.words, r.Now)
	p.moves = query.MovesIn(p.text)
	return p
}

// Read reads a question.
func (r Reader) Read(text string) Reading {
	if r.model == nil {
		r.model = fitted()
	}
	return r.read(text, "")
}

// read favours the labels of the query with a name, if one is given.
func (r Reader) read(text, favoured string) Reading {
	p := r.parse(text, r.model.Words)
	ranked := r.rank(p, favoured)
	label := r.model.Labels[ranked[0].label]
	if !r.Board && r.Before.Name == "game" { // that game stands in for the board
		label = cmp.Or(map[string]string{"opening_name": "game/opening", "last_move": "game/turning_point", "standing": "game/chances"}[label], label)
	}
	switch {
	case len(p.words) == 0:
		return Reading{Call: query.Call{Name: Other}}
	case has(p.words, "difference,differ,differs,different") && areLessons(label, r.model.Labels[ranked[1].label]) && ranked[0].odds+ranked[1].odds >= sure:
		call := r.call(label, p)
		call.Also = strings.TrimPrefix(r.model.Labels[ranked[1].label], "lesson/")
		return Reading{Call: call, label: label, text: p.text}
	case ranked[0].subject < sure:
		return Reading{Nearest: r.offers(p, ranked)}
	case label == "follow/change" && r.Before.label != "":
		return r.follow(p)
	case label == "follow/change":
		return Reading{Nearest: r.offers(p, ranked)}
	}
	before, _ := query.Named(r.Before.Name)
	wasOnBoard := before.OnBoard && before.Name != "last_move"
	if label == "follow/fix" && wasOnBoard && !has(p.words, "practice,train,drill,future,again") {
		label = "best_move" // a trouble on the board is met with a move
	}
	return Reading{Call: r.call(label, p), label: label, text: p.text}
}

func areLessons(a, b string) bool {
	return strings.HasPrefix(a, "lesson/") && strings.HasPrefix(b, "lesson/")
}
