package lesson

import (
	"regexp"
	"sync"

	"kibitz/analysis/retrieval"
	"kibitz/engine/rules"
)

var index = sync.OnceValue(newIndex)

func newIndex() *retrieval.Index {
	var documents []retrieval.Document
	for _, l := range library() {
		documents = append(documents, retrieval.Document{Title: l.Title, Cues: l.cues, Text: l.Text + "\n" + l.Example.Note})
	}
	return retrieval.New(documents)
}

// Search returns at most limit lessons for some words, best first.
func Search(words string, limit int) (found []*Lesson) {
	for _, i := range index().Search(retrieval.Query{Words: words + "\n" + openingPlayed(words)}, limit) {
		found = append(found, library()[i])
	}
	return found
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
