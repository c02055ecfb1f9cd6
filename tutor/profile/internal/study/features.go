package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/hdbscan"
	"kibitz/analysis/motif"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// Each student's games are resampled so many times, keeping this share of them.
const (
	resamples = 4
	keptShare = 0.8
)

type event = blindspot.Event

// candidates returns every feature that was tried, less those that are kept.
func candidates(kept []blindspot.Feature) []blindspot.Feature {
	feature := func(name string, columns func([]event) [][]float64) blindspot.Feature {
		return blindspot.Feature{Name: name, Weight: 1, Columns: columns}
	}
	return slices.DeleteFunc([]blindspot.Feature{
		feature("allowed or missed", blindspot.Categories(func(e event) bool { return e.Missed })),
		feature("actor", blindspot.Categories(func(e event) rules.Kind { return e.Actor })),
		feature("victim", blindspot.Categories(func(e event) rules.Kind { return e.Victim })),
		feature("motif", blindspot.Categories(func(e event) motif.Kind { return e.Motif })),
		feature("direction", blindspot.Categories(func(e event) blindspot.Direction { return e.Direction })),
		feature("distance", numbers(func(e event) []float64 { return []float64{float64(e.Distance)} })),
		feature("phase", blindspot.Categories(func(e event) rules.Phase { return e.Phase })),
		feature("clock", blindspot.Categories(func(e event) cause.TimePressure { return e.TimePressure })),
		feature("surprise", numbers(func(e event) []float64 { return []float64{e.Surprise} })),
		feature("embedding", numbers(embedding)),
	}, func(f blindspot.Feature) bool {
		return slices.ContainsFunc(kept, func(k blindspot.Feature) bool { return k.Name == f.Name })
	})
}

func numbers(of func(event) []float64) func([]event) [][]float64 {
	return func(events []event) [][]float64 {
		columns := make([][]float64, len(of(events[0])))
		for _, e := range events {
			for i, x := range of(e) {
				columns[i] = append(columns[i], x)
			}
		}
		return columns
	}
}

var embeddings = map[string][]float64{}

func embedding(e event) []float64 {
	if p, err := e.Position(); err == nil && embeddings[e.From] == nil {
		var answer [1]human.Prediction
		human.Embedded().Predict([]human.Query{{Position: p, Player: human.Player{Rating: 1500}}}, answer[:])
		for _, x := range answer[0].Embedding {
			embeddings[e.From] = append(embeddings[e.From], float64(x))
		}
	}
	return embeddings[e.From]
}

// features compares the kept features with each one fewer, each one more, and some extremes.
func features(students []student) {
	fmt.Println("| Features | Stability of clusters | Agreement with causes | Mistakes that keep their key |")
	row := func(name string, by []blindspot.Feature) {
		var measures [3][]float64
		for _, s := range students {
			if s.Mistakes*4/5 >= blindspot.FewestEvents {
				for i, x := range measure(s, by) {
					measures[i] = append(measures[i], x)
				}
			}
		}
		fmt.Printf("| %s | %.2f | %.2f | %.0f%% |\n", name, stat.Mean(measures[0], nil), stat.Mean(measures[1], nil), 100*stat.Mean(measures[2], nil))
	}
	kept := blindspot.Features()
	others := candidates(kept)
	row("kept", kept)
	for i, f := range kept {
		row("less "+f.Name, slices.Delete(slices.Clone(kept), i, i+1))
	}
	for _, f := range others {
		row("plus "+f.Name, append(slices.Clone(kept), f))
	}
	row("all", slices.Concat(kept, others))
	row("embedding alone", others[len(others)-1:])
}

// measure sets the fit of all a student's games against those of samples of them, and against the causes.
func measure(s student, by []blindspot.Feature) [3]float64 {
	var (
		events []event
		games  []int
		causes []cause.Key
	)
	for i, g := range s.Games {
		for _, e := range g.Events {
			events, games, causes = append(events, e), append(games, i), append(causes, e.Cause)
		}
	}
	whole, random := blindspot.FindBy(events, by), rand.New(rand.NewPCG(1, 2))
	var stability, sameKey []float64
	for range resamples {
		var (
			order  = random.Perm(len(s.Games))
			sample []event
			was    []int
		)
		for i, e := range events {
			if float64(order[games[i]]) < keptShare*float64(len(order)) {
				sample, was = append(sample, e), append(was, whole.Clusters[i])
			}
		}
		part := blindspot.FindBy(sample, by)
		if part.Clusters == nil {
			continue
		}
		stability = append(stability, adjustedRand(apart(was), apart(part.Clusters)))
		for _, e := range sample {
			if e.Cause != "" {
				sameKey = append(sameKey, map[bool]float64{true: 1}[keyOf(e, whole) == keyOf(e, part)])
			}
		}
	}
	return [3]float64{stat.Mean(stability, nil), adjustedRand(apart(whole.Clusters), causes), stat.Mean(sameKey, nil)}
}

func keyOf(e event, fit blindspot.Fit) string {
	return fit.Patterns[slices.IndexFunc(fit.Patterns, func(p blindspot.Pattern) bool { return p.Matches(e.Description) })].Key()
}

// apart gives each point of noise a cluster of its own.
func apart(clusters []int) []int {
	clusters = slices.Clone(clusters)
	for i, c := range clusters {
		if c == hdbscan.Noise {
			clusters[i] = -1 - i
		}
	}
	return clusters
}

// adjustedRand is 1 if two labellings group the points alike, and near 0 if they are unrelated.
func adjustedRand[A, B comparable](a []A, b []B) float64 {
	var pairs, inA, inB, inBoth float64
	one := map[bool]float64{true: 1}
	for i := range a {
		for j := range i {
			pairs, inA, inB, inBoth = pairs+1, inA+one[a[i] == a[j]], inB+one[b[i] == b[j]], inBoth+one[a[i] == a[j] && b[i] == b[j]]
		}
	}
	byLuck := inA * inB / pairs
	return (inBoth - byLuck) / ((inA+inB)/2 - byLuck)
}
