// Package question reads a question in a student's words as a call of the catalogue, with no language model.
//
// A small classifier, fitted to the wordings in the folder "examples", says which query is meant, and tables of phrases
// give its arguments. To teach it a wording, add an example and run go generate.
package question

import (
	"cmp"
	"regexp"
	"slices"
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

const mostOffers = 3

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
	if before, _ := query.Named(r.Before.Name); label == "follow/fix" && before.OnBoard && r.Before.Name != "last_move" && !has(p.words, "practice,train,drill,future,again") {
		label = "best_move" // a trouble on the board is met with a move
	}
	return Reading{Call: r.call(label, p), label: label, text: p.text}
}

func areLessons(a, b string) bool {
	return strings.HasPrefix(a, "lesson/") && strings.HasPrefix(b, "lesson/")
}

// guess is a label with its probability, and that of all the labels on its subject.
type guess struct {
	label         int
	odds, subject float64
}

// subjectOf returns what a label shares with those whose answers would also do: its query, unless each topic is a subject.
func subjectOf(label string) string {
	name, _, _ := strings.Cut(label, "/")
	if slices.Contains([]string{"rule", "lesson", "help", "skill", "board", "follow"}, name) {
		return label
	}
	return name
}

func (r Reader) rank(p parsed, favoured string) []guess {
	odds := r.model.odds(features(p.words, p.moves))
	priors := r.priors(p)
	for i, label := range r.model.Labels {
		if odds[i] *= priors(label); strings.HasPrefix(label+"/", favoured+"/") {
			odds[i] *= 10
		}
	}
	bySubject := map[string]float64{}
	for i, share := range normalised(odds) {
		bySubject[subjectOf(r.model.Labels[i])] += share
	}
	ranked := make([]guess, len(odds))
	for i, label := range r.model.Labels {
		ranked[i] = guess{i, odds[i], bySubject[subjectOf(label)]}
	}
	slices.SortStableFunc(ranked, func(a, b guess) int { return cmp.Or(cmp.Compare(b.subject, a.subject), cmp.Compare(b.odds, a.odds)) })
	return ranked
}

// priors returns how much likelier each label is for what the examples do not show: the board, the conversation, and the
// arguments that its query needs.
func (r Reader) priors(p parsed) func(label string) float64 {
	lacks := map[string]bool{
		"judge_move": len(p.moves) == 0, "game/move": moveNumber(p.words) == 0, "piece": find(p.words, piece) < 0 && find(p.words, square) < 0,
		"square": find(p.words, square) < 0 && !has(p.words, "squares,outpost,outposts,holes"),
	}
	namesMove := slices.ContainsFunc(p.words, func(w word) bool { return shapeOf(w.text) == "MOVE" })
	refersBack, personal := has(p.words, "it,that,there,them"), has(p.words, "my,his,her,their,this,here,now")
	return func(label string) float64 {
		name, _, _ := strings.Cut(label, "/")
		switch q, _ := query.Named(name); {
		case lacks[label], name == "follow" && r.Before.label == "":
			return 0.02
		case q.OnBoard && !r.Board:
			return 0.15
		case name == "judge_move" && namesMove:
			return 20
		case q.OnBoard && personal:
			return 8
		case q.OnBoard, name == "follow":
			return 3
		case refersBack && subjectOf(label) == subjectOf(r.Before.label):
			return 30
		}
		return 1
	}
}

// offers returns the questions of the likeliest labels, with the details of the one that was asked.
func (r Reader) offers(p parsed, ranked []guess) (questions []string) {
	ranked = slices.Clone(ranked)
	slices.SortStableFunc(ranked, func(a, b guess) int { return cmp.Compare(b.odds, a.odds) })
	for _, g := range ranked {
		label := r.model.Labels[g.label]
		if len(questions) == mostOffers || g.odds < faint && len(questions) > 1 {
			break
		} else if label == Other || strings.HasPrefix(label, "follow/") || r.priors(p)(label) < 0.1 {
			continue
		}
		offer := r.parse(r.model.Questions[g.label], nil)
		switch name, _, _ := strings.Cut(label, "/"); name {
		case "judge_move":
			offer.text = `Judge the move "` + p.text[p.moves[0].Start:p.moves[len(p.moves)-1].End] + `".`
		case "piece", "square":
			offer.text = severalPieces.ReplaceAllString(replaced(offer, p, false), "$1")
		case "game", "games", "results":
			if name := valueOf(p.words, opponent); name != "" {
				offer.text = strings.TrimRight(offer.text, ".?") + " against " + name + "?"
			}
		}
		questions = append(questions, offer.text)
	}
	return questions
}

// severalPieces would not suit an offer, which asks of one.
var severalPieces = regexp.MustCompile(`(?i)\b(pawn|knight|bishop|rook|queen)s\b`)

// follow reads a question that only changes a detail of the one before.
func (r Reader) follow(p parsed) Reading {
	before := r.Before
	r.Before = Reading{}
	if before.Name == "game" && has(p.words, "before,previous,earlier") {
		before.Game, before.Back = 0, before.Back+1
		return before
	}
	next := r.read(replaced(r.parse(before.text, r.model.Words), p, true), before.Name)
	if q, _ := query.Named(next.Name); q.OnBoard && q.Takes("side") {
		if side := cmp.Or(valueOf(p.words, colour), valueOf(p.words, owner)); side != "" {
			next.Side, next.Color = side, before.Color
		}
	}
	return next
}

// replaced returns a question with the details of another in place of its own of the same kinds. Those that it lacks may be added.
func replaced(question, other parsed, add bool) string {
	span := func(p parsed, k kind) (start, end int) {
		i := find(p.words, k)
		if k == square && len(p.moves) > 0 && !p.moves[0].Vague {
			return p.moves[0].Start, p.moves[len(p.moves)-1].End
		} else if i < 0 {
			return 0, 0
		}
		start, end = p.words[i].start, p.words[i].end
		for i++; i < len(p.words) && p.words[i].kind == k && p.words[i].value == ""; i++ {
			end = p.words[i].end
		}
		return start, end
	}
	text, extra := question.text, ""
	for _, d := range []detail{
		{result, " "}, {gameKind, " "}, {extreme, " "}, {piece, " with the "}, {square, " "}, {colour, " as "}, {speed, " in "},
		{phase, " in the "}, {opening, " in the "}, {opponent, " against "}, {period, " "},
	} {
		k, preposition := d.kind, d.value
		from, to := span(other, k)
		if start, end := span(question, k); to > 0 && end > 0 {
			text = strings.Replace(text, question.text[start:end], other.text[from:to], 1)
		} else if to > 0 && add {
			extra += preposition + other.text[from:to]
		}
	}
	if n := numberAfter(other.words, "last,past,move"); add && n > 0 {
		extra += " " + other.text
	}
	if extra == "" {
		return text
	}
	return strings.TrimRight(text, ".?! ") + extra
}
