// Package retrieval finds the documents that bear on a question or a position.
//
// A document is some text, and perhaps the facts and embedding of a position. A query ranks the
// documents in up to three ways: by words (BM25, with a chess thesaurus), by shared facts, and by
// embedding. The rankings are merged by reciprocal rank, and then reranked by the facts.
package retrieval

import (
	"cmp"
	"slices"
)

// Document is something to be found. Any field may be empty.
type Document struct {
	Title     string // its words count for more than the Text's
	Cues      string // other words for its subject, which count for more than the Text's and less than the Title's
	Text      string
	Facts     []Fact
	Embedding []float32 // from Embed
}

// Query is what to look for. Any field may be empty.
type Query struct {
	Words     string // only the first 200 are read
	Facts     []Fact
	Embedding []float32 // from Embed, with the documents' model
}

// The merge is set so that words lead: a position can lift the words' second or third choice to the
// top, but not their tenth. Without words, facts lead and the embedding breaks their ties.
const (
	rankOffset      = 1
	wordsWeight     = 1
	factsWeight     = 0.25
	embeddingWeight = 0.08
	rerankBonus     = 0.5 // for a document that has all the query's facts
)

// Index is a fixed list of documents, ready to search. It is safe for concurrent use.
type Index struct {
	words      *wordIndex
	facts      factIndex
	embeddings [][]float32
}

// New indexes documents. It keeps their embeddings, which must not change afterwards.
func New(documents []Document) *Index {
	x := &Index{words: newWordIndex(documents), facts: newFactIndex(documents)}
	for _, d := range documents {
		x.embeddings = append(x.embeddings, d.Embedding)
	}
	return x
}

// Search returns the places of at most limit documents in the list given to New, best first. One that has no word or
// fact of the query is left out, unless its embedding is like the query's.
func (x *Index) Search(q Query, limit int) []int {
	byWords := x.words.score(q.Words)
	byFacts := x.facts.score(q.Facts)
	byEmbedding := make([]float64, len(x.embeddings))
	for i, e := range x.embeddings {
		byEmbedding[i] = cosine(q.Embedding, e)
	}

	merged := make([]float64, len(x.embeddings))
	addReciprocalRanks(merged, byWords, wordsWeight)
	addReciprocalRanks(merged, byFacts, factsWeight)
	addReciprocalRanks(merged, byEmbedding, embeddingWeight)
	for i := range merged {
		merged[i] *= 1 + rerankBonus*byFacts[i]
	}

	order := ranking(merged)
	return order[:min(max(limit, 0), len(order))]
}

// ranking returns the documents whose score is positive, best first, and in their own order on a tie.
func ranking(scores []float64) []int {
	var order []int
	for i, s := range scores {
		if s > 0 {
			order = append(order, i)
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), a-b) })
	return order
}

// addReciprocalRanks adds one ranking's votes to merged. Equal scores share a rank.
func addReciprocalRanks(merged, scores []float64, weight float64) {
	rank, last := 0, 0.0
	for place, i := range ranking(scores) {
		if scores[i] != last {
			rank, last = place+1, scores[i]
		}
		merged[i] += weight / float64(rankOffset+rank)
	}
}
