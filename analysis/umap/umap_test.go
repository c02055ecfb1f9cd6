package umap

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gonum.org/v1/gonum/stat"
)

// reference is what umap-learn made of some points; testdata/reference.py writes it.
type reference struct {
	Points, Layout     [][]float64
	Neighbours, Epochs int
	A, B               float64
	Edges              [][3]float64
	Trustworthiness    []float64
}

func readReference(t *testing.T) (r reference) {
	t.Helper()
	text, err := os.ReadFile("testdata/reference.json")
	if err == nil {
		err = json.Unmarshal(text, &r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestGraphAndCurveMatchUmapLearn(t *testing.T) {
	r := readReference(t)
	if math.Abs(r.A-curveA) > 1e-5 || math.Abs(r.B-curveB) > 1e-5 {
		t.Errorf("umap-learn's curve is %v, %v", r.A, r.B)
	}
	weights := map[[2]int]float64{}
	for _, e := range fuzzyGraph(r.Points, r.Neighbours) {
		weights[[2]int{e.from, e.to}] = e.weight
	}
	if len(weights) != 2*len(r.Edges) {
		t.Errorf("%d edges, want %d", len(weights), 2*len(r.Edges))
	}
	for _, e := range r.Edges {
		got := weights[[2]int{int(e[0]), int(e[1])}]
		if got < 1/float64(r.Epochs) { // too weak to be used, which umap-learn records as 0
			got = 0
		}
		if math.Abs(got-e[2]) > 1e-3 {
			t.Errorf("edge %v weighs %.4f", e, got)
		}
	}
}

// trustworthiness is scikit-learn's measure of how few strangers a layout brings together.
func trustworthiness(points, places [][]float64, k int) float64 {
	n, penalty := len(points), 0
	for i := range points {
		ranked := nearest(points, i, n-1)
		for _, near := range nearest(places, i, k) {
			rank := 1 + slices.IndexFunc(ranked, func(r neighbour) bool { return r.index == near.index })
			penalty += max(rank-k, 0)
		}
	}
	return 1 - 2*float64(penalty)/float64(n*k*(2*n-3*k-1))
}

func TestLayoutIsAsTrustworthyAsUmapLearns(t *testing.T) {
	r := readReference(t)
	if got := trustworthiness(r.Points, r.Layout, r.Neighbours); math.Abs(got-r.Trustworthiness[0]) > 1e-3 {
		t.Fatalf("the measure itself gives %.4f, and scikit-learn's %.4f", got, r.Trustworthiness[0])
	}
	var ours []float64
	for seed := range uint64(5) {
		ours = append(ours, trustworthiness(r.Points, Embed(r.Points, Options{r.Neighbours, 2, r.Epochs, seed}), r.Neighbours))
	}
	got, want := stat.Mean(ours, nil), stat.Mean(r.Trustworthiness, nil)
	t.Logf("trustworthiness %.4f; umap-learn %.4f", got, want)
	if got < want-0.005 {
		t.Error("the layout is less trustworthy")
	}
}

func TestTheSeedDecidesTheLayout(t *testing.T) {
	points := readReference(t).Points
	embed := func(seed uint64) [][]float64 { return Embed(points, Options{10, 2, 20, seed}) }
	if diff := cmp.Diff(embed(1), embed(1)); diff != "" {
		t.Error(diff)
	}
	if cmp.Equal(embed(1), embed(2)) {
		t.Error("two seeds gave one layout")
	}
}

func TestFewOrEqualPointsGetFinitePlaces(t *testing.T) {
	for _, points := range [][][]float64{nil, {{1}}, {{}, {}}, {{1, 2}, {3, 4}}, slices.Repeat([][]float64{{1, 2}}, 30)} {
		places := Embed(points, Options{10, 3, 20, 1})
		if len(places) != len(points) {
			t.Fatalf("%d places for %v", len(places), points)
		}
		for _, p := range places {
			if sum := p[0] + p[1] + p[2]; math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Fatalf("%v is placed at %v", points, places)
			}
		}
	}
}
