package lesson

import (
	"regexp"
	"slices"
	"sync"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/analysis/retrieval"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// Query is what a student wants a lesson on. Any field may be empty.
type Query struct {
	Words    string
	Position *rules.Position // the one in front of them
	Cause    cause.Key       // of the error made there
	Motifs   []motif.Kind    // in its lines
}

// Match is a lesson that a search found.
type Match struct {
	*Lesson
	// Coverage is the share of the query's words, by rarity, that the lesson accounts for: 0 to 1.
	Coverage float64
}

// Finder searches the lessons. It builds its index at the first search, and is safe for concurrent use.
type Finder struct {
	model *human.Model
	index func() *retrieval.Index
}

// NewFinder returns a Finder that compares positions as a model sees them. With a nil model it
// compares only their facts.
func NewFinder(model *human.Model) *Finder {
	f := &Finder{model: model}
	f.index = sync.OnceValue(func() *retrieval.Index {
		var documents []retrieval.Document
		for _, l := range library() {
			documents = append(documents, retrieval.Document{
				Title:     l.Title,
				Cues:      l.cues,
				Text:      l.Text + "\n" + l.Example.Note,
				Facts:     l.facts(),
				Embedding: f.embed(l.Example.Position),
			})
		}
		return retrieval.New(documents)
	})
	return f
}

// Search returns at most limit lessons, best first, and none if nothing in the query matches.
func (f *Finder) Search(q Query, limit int) []Match {
	query := retrieval.Query{
		Words:     q.Words + "\n" + openingPlayed(q.Words),
		Facts:     slices.Concat(retrieval.CauseFacts(q.Cause), retrieval.MotifFacts(q.Motifs...), boardFacts(q.Position)),
		Embedding: f.embed(q.Position),
	}
	var matches []Match
	for _, hit := range f.index().Search(query, limit) {
		matches = append(matches, Match{library()[hit.Document], hit.Coverage})
	}
	return matches
}

func (f *Finder) embed(p *rules.Position) []float32 {
	if f.model == nil || p == nil {
		return nil
	}
	return retrieval.Embed(f.model, p)[0]
}

// facts returns what a lesson is about. The board of a tactic's example is only a stage for it, and an
// example's opening matters only in an opening's lesson.
func (l *Lesson) facts() []retrieval.Fact {
	facts := slices.Concat(retrieval.CauseFacts(l.Causes...), retrieval.MotifFacts(l.Motifs...))
	if l.Openings != nil {
		return append(facts, l.openingFact())
	}
	if l.Topic != endings && l.Topic != strategy {
		return facts
	}
	return append(facts, withoutOpening(retrieval.BoardFacts(l.Example.Steps().End()))...)
}

// The topics whose lessons are about a kind of position.
const endings, strategy = "Endings", "Pieces and pawns"

// boardFacts returns a position's facts, with its opening named by the lesson that covers it.
func boardFacts(p *rules.Position) []retrieval.Fact {
	if p == nil {
		return nil
	}
	facts := withoutOpening(retrieval.BoardFacts(p))
	if l, ok := ForOpening(p.Opening().Name); ok && p.Phase() != rules.Endgame {
		facts = append(facts, l.openingFact())
	}
	return facts
}

func (l *Lesson) openingFact() retrieval.Fact {
	return retrieval.Fact{Aspect: retrieval.Opening, Name: l.Key}
}

func withoutOpening(facts []retrieval.Fact) []retrieval.Fact {
	return slices.DeleteFunc(facts, func(f retrieval.Fact) bool { return f.Aspect == retrieval.Opening })
}

var moveInText = regexp.MustCompile(`(?i)\b(?:[nbrqk]?[a-h]?x?[a-h][1-8]|o-o(?:-o)?)\b`)

// longestOpening bounds the moves read from a question, in plies.
const longestOpening = 30

// openingPlayed returns the title of the lesson on the opening whose first moves a text gives, if it
// gives at least one for each side.
func openingPlayed(text string) string {
	p := rules.Start()
	for _, word := range moveInText.FindAllString(text, longestOpening) {
		m, err := p.ParseMove(word)
		if err != nil {
			break
		}
		p = p.Play(m)
	}
	if l, ok := ForOpening(p.Opening().Name); ok && p.Ply() >= 2 {
		return l.Title
	}
	return ""
}
