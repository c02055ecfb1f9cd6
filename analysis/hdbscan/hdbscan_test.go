package hdbscan

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

// The fixture is written by ../umap/testdata/reference.py.
func TestLabelsMatchScikitLearn(t *testing.T) {
	var fixtures []struct {
		Name   string
		Points [][]float64
		Runs   []struct {
			Options
			Labels []int
		}
	}
	text, err := os.ReadFile("testdata/reference.json")
	if err == nil {
		err = json.Unmarshal(text, &fixtures)
	}
	if err != nil || len(fixtures) == 0 {
		t.Fatal("no fixtures:", err)
	}
	for _, f := range fixtures {
		for _, run := range f.Runs {
			got, want := Cluster(f.Points, run.Options), renumbered(run.Labels)
			differ := 0
			for i := range want {
				if got[i] != want[i] {
					differ++
				}
			}
			if differ > 0 {
				t.Errorf("%s, %+v: %d labels differ\n got %v\nwant %v", f.Name, run.Options, differ, got, want)
			}
		}
	}
}

// renumbered numbers clusters in the order of their first points.
func renumbered(labels []int) []int {
	seen := []int{Noise}
	numbers := make([]int, len(labels))
	for i, label := range labels {
		if !slices.Contains(seen, label) {
			seen = append(seen, label)
		}
		numbers[i] = slices.Index(seen, label) - 1
	}
	return numbers
}

func TestEqualPointsCluster(t *testing.T) {
	points := [][]float64{{0}, {0}, {0}, {9}, {9}, {9}}
	if got := Cluster(points, Options{MinSize: 3, MinSamples: 2}); !slices.Equal(got, []int{0, 0, 0, 1, 1, 1}) {
		t.Errorf("labels %v", got)
	}
}

func TestTooFewPointsAreNoise(t *testing.T) {
	points := [][]float64{{0}, {1}, {2}}
	for n := range len(points) + 1 {
		if got := Cluster(points[:n], Options{MinSize: 5, MinSamples: 5}); !slices.Equal(got, slices.Repeat([]int{Noise}, n)) {
			t.Errorf("%d points are labelled %v", n, got)
		}
	}
}
