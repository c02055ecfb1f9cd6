package retrieval

import (
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
)

// Aspect is what a fact is about.
type Aspect uint8

// The aspects, the most telling first.
const (
	Cause    Aspect = iota // a cause.Key
	Motif                  // a motif.Kind
	Opening                // an opening's family, while the game is still in the opening
	Material               // the kinds of piece left in an ending
	Shape                  // a feature of the pawns or the kings
	Phase                  // a rules.Phase
)

// aspectWeights are set so that a shared cause outweighs any likeness of the boards.
var aspectWeights = [...]float64{Cause: 8, Motif: 4, Opening: 2, Material: 2, Shape: 0.7, Phase: 0.5}

// Fact is one thing that is true of a position or of the error made there.
type Fact struct {
	Aspect Aspect
	Name   string
}

// CauseFacts returns a fact for each cause, except the zero Key.
func CauseFacts(keys ...cause.Key) []Fact { return named(Cause, keys) }

// MotifFacts returns a fact for each motif, except the zero Kind.
func MotifFacts(kinds ...motif.Kind) []Fact { return named(Motif, kinds) }

func named[S ~string](aspect Aspect, names []S) []Fact {
	var facts []Fact
	for _, name := range names {
		if name != "" {
			facts = append(facts, Fact{aspect, string(name)})
		}
	}
	return facts
}

// factIndex lists the documents that have each fact, in order.
type factIndex struct {
	having map[Fact][]int
	size   int
}

func newFactIndex(documents []Document) factIndex {
	x := factIndex{map[Fact][]int{}, len(documents)}
	for i, d := range documents {
		for _, f := range distinct(d.Facts) {
			x.having[f] = append(x.having[f], i)
		}
	}
	return x
}

// score returns the share of some facts, by weight, that each document has.
func (x factIndex) score(facts []Fact) []float64 {
	facts = distinct(facts)
	total := 0.0
	for _, f := range facts {
		total += aspectWeights[f.Aspect]
	}
	shares := make([]float64, x.size)
	for _, f := range facts {
		for _, i := range x.having[f] {
			shares[i] += aspectWeights[f.Aspect] / total
		}
	}
	return shares
}

func distinct(facts []Fact) []Fact {
	var once []Fact
	for _, f := range facts {
		if !slices.Contains(once, f) {
			once = append(once, f)
		}
	}
	return once
}
