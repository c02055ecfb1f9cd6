package human

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"testing"

	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
)

// goldenCase is a line of what assets/recipe/golden.py prints: PyTorch's output for one position.
type goldenCase struct {
	Model, FEN, Moves string
	Rating            int
	Probabilities     map[rules.Move]float64
	WinDrawLoss       [3]float64 `json:"win_draw_loss"`
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func load(t testing.TB, path string) *Model {
	t.Helper()
	m, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func goldenCases(t testing.TB, path, model string) (cases []goldenCase, queries []Query) {
	t.Helper()
	for line := range bytes.Lines(readFile(t, path)) {
		var c goldenCase
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		if c.Model == model {
			cases = append(cases, c)
			queries = append(queries, Query{rulestest.Position(t, c.FEN, c.Moves), Player{Rating: c.Rating}})
		}
	}
	if len(cases) == 0 {
		t.Fatalf("%s has no case for %s", path, model)
	}
	return cases, queries
}

func sampleQueries(t testing.TB) []Query {
	_, queries := goldenCases(t, "testdata/golden.jsonl", "kibitz.pb.gz")
	return queries
}

func checkGolden(t *testing.T, m *Model, path, model string) {
	const tolerance = 1e-4 // the reference is rounded to five places
	cases, queries := goldenCases(t, path, model)
	predictions := make([]Prediction, len(queries))
	m.Predict(queries, predictions)
	worst := 0.0
	for i, c := range cases {
		got := predictions[i]
		check := func(what any, got, want float64) {
			worst = max(worst, math.Abs(got-want))
			if math.IsNaN(got) || math.Abs(got-want) > tolerance {
				t.Errorf("%s: %v is %.5f, want %.5f", queries[i].Position.FEN(), what, got, want)
			}
		}
		check("the number of moves", float64(len(got.Odds)), float64(len(c.Probabilities)))
		for move, want := range c.Probabilities {
			check(move, got.Odds.Of(move), want)
		}
		check("win", got.Win, c.WinDrawLoss[0])
		check("draw", got.Draw, c.WinDrawLoss[1])
		check("loss", got.Loss, c.WinDrawLoss[2])
	}
	t.Logf("largest difference in %d positions: %.6f", len(cases), worst)
}

func TestEmbeddedNetworkMatchesPyTorch(t *testing.T) {
	checkGolden(t, Embedded().Raw(), "testdata/golden.jsonl", "kibitz.pb.gz")
}

func TestMaiaMatchesPyTorch(t *testing.T) {
	maia := load(t, enginetest.Shared(t, "data/maia/maia-1500.pb.gz"))
	checkGolden(t, maia, enginetest.Shared(t, "model/golden.jsonl"), "maia-1500.pb.gz")
}
