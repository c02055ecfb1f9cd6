package retrieval

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"kibitz/assets"
)

// phraseSlack is how many other words may stand among those of a phrase.
const phraseSlack = 2

// thesaurus relates learners' words to those of chess writing. A sense is the stem that stands for a
// group of synonyms; a word with no synonym is its own sense.
type thesaurus struct {
	ignored      map[string]bool   // words
	sense        map[string]string // by stem
	descriptions []description     // those of one term are together
	vocabulary   map[string]bool   // every stem that it knows
}

// description is a phrase that means a term. Both are senses.
type description struct{ phrase, term []string }

// chess returns the embedded thesaurus.
var chess = sync.OnceValue(func() *thesaurus {
	var file struct {
		Ignored      string
		Terms        string
		Synonyms     []string
		Descriptions map[string][]string
	}
	if err := yaml.Unmarshal(assets.Thesaurus, &file); err != nil {
		panic("the embedded thesaurus is damaged: " + err.Error())
	}
	t := &thesaurus{ignored: map[string]bool{}, sense: map[string]string{}, vocabulary: map[string]bool{}}
	for _, word := range words(file.Ignored) {
		t.ignored[word] = true
	}
	for _, line := range file.Synonyms {
		group := t.learn(line)
		for _, s := range group {
			t.sense[s] = group[0]
		}
	}
	t.learn(file.Terms)
	for _, term := range slices.Sorted(maps.Keys(file.Descriptions)) {
		for _, phrase := range file.Descriptions[term] {
			t.descriptions = append(t.descriptions, description{t.senses(t.learn(phrase)), t.senses(t.learn(term))})
		}
	}
	return t
})

// learn adds a text's stems to the vocabulary, and returns them.
func (t *thesaurus) learn(text string) []string {
	stems := t.stems(text)
	for _, s := range stems {
		t.vocabulary[s] = true
	}
	return stems
}

func (t *thesaurus) stems(text string) []string {
	var stems []string
	for _, word := range words(text) {
		if !t.ignored[word] {
			stems = append(stems, stem(word))
		}
	}
	return stems
}

func (t *thesaurus) senses(stems []string) []string {
	senses := make([]string, len(stems))
	for i, s := range stems {
		senses[i] = cmp.Or(t.sense[s], s)
	}
	return senses
}

// described returns the descriptions that a run of senses fits, at most one for each term.
func (t *thesaurus) described(senses []string) []description {
	var found []description
	for _, d := range t.descriptions {
		if d.fits(senses) {
			found = append(found, d)
		}
	}
	return slices.CompactFunc(found, func(a, b description) bool { return slices.Equal(a.term, b.term) })
}

// fits reports whether the phrase's senses stand close together, in any order.
func (d description) fits(senses []string) bool {
	for start, first := range senses {
		if !slices.Contains(d.phrase, first) {
			continue
		}
		missing := slices.Clone(d.phrase)
		for _, s := range senses[start:min(start+len(d.phrase)+phraseSlack, len(senses))] {
			if i := slices.Index(missing, s); i >= 0 {
				missing = slices.Delete(missing, i, i+1)
			}
		}
		if len(missing) == 0 {
			return true
		}
	}
	return false
}
