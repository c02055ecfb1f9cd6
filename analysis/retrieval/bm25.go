package retrieval

import (
	"maps"
	"math"
	"slices"
)

// saturation and lengthEffect are BM25's k1 and b. All five were chosen on the lessons' tuning
// questions, where no value nearby does much better or worse.
const (
	saturation   = 2
	lengthEffect = 0.4
	titleWeight  = 4 // a word of the title counts as this many of the text
	cueWeight    = 2.5
	pairWeight   = 0.5 // for two senses that are neighbours in both query and document
)

const longestQuery = 200 // words

// A feature is what BM25 counts: a sense, or two neighbouring senses.
type feature struct{ sense, next string }

// features lists the features of a run of senses, with their repeats.
func features(senses []string) []feature {
	var all []feature
	for i, sense := range senses {
		all = append(all, feature{sense: sense})
		if i > 0 {
			all = append(all, feature{senses[i-1], sense})
		}
	}
	return all
}

type posting struct {
	document int
	count    float64
}

// wordIndex scores documents by BM25.
type wordIndex struct {
	postings   map[feature][]posting
	lengths    []float64
	meanLength float64
	spellings  spellings
}

func newWordIndex(documents []Document) *wordIndex {
	x := &wordIndex{postings: map[feature][]posting{}}
	vocabulary := maps.Clone(chess().vocabulary)
	for i, d := range documents {
		counts := map[feature]float64{}
		length := 0
		read := func(text string, weight float64) {
			stems := Stems(text)
			length += len(stems)
			for _, s := range stems {
				vocabulary[s] = true
			}
			for _, f := range features(chess().senses(stems)) {
				counts[f] += weight
			}
		}
		read(d.Title, titleWeight)
		read(d.Cues, cueWeight)
		read(d.Text, 1)
		for f, count := range counts {
			x.postings[f] = append(x.postings[f], posting{i, count})
		}
		x.lengths = append(x.lengths, float64(length))
		x.meanLength += x.lengths[i] / float64(len(documents))
	}
	x.spellings = newSpellings(vocabulary)
	return x
}

// score returns each document's BM25 score for a question.
func (x *wordIndex) score(question string) []float64 {
	stems := Stems(question)
	stems = stems[:min(len(stems), longestQuery)]
	for i, s := range stems {
		stems[i] = x.spellings.correct(s)
	}
	senses := chess().senses(stems)
	scores := make([]float64, len(x.lengths))
	x.add(scores, senses)
	for _, d := range chess().described(senses) {
		x.add(scores, d.term)
	}
	return scores
}

// add adds the scores for a run of senses, counting each feature once.
func (x *wordIndex) add(scores []float64, senses []string) {
	wanted := features(senses)
	for i, f := range wanted {
		if slices.Contains(wanted[:i], f) {
			continue
		}
		worth := rarity(len(x.postings[f]), len(scores))
		if f.next != "" {
			worth *= pairWeight
		}
		for _, p := range x.postings[f] {
			length := 1 - lengthEffect + lengthEffect*x.lengths[p.document]/x.meanLength
			scores[p.document] += worth * p.count * (saturation + 1) / (p.count + saturation*length)
		}
	}
}

// rarity is BM25's inverse document frequency, of something that some of all the documents have.
func rarity(some, all int) float64 {
	return math.Log(1 + (float64(all-some)+0.5)/(float64(some)+0.5))
}
