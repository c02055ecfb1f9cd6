package retrieval

import (
	"math"

	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// viewer is the one player as whom every position is embedded, so that embeddings differ only as the
// positions do.
var viewer = human.Player{Rating: 1500}

// Embed returns the model's embedding of each position, as its side to move sees it.
func Embed(model *human.Model, positions ...*rules.Position) [][]float32 {
	queries := make([]human.Query, len(positions))
	for i, p := range positions {
		queries[i] = human.Query{Position: p, Player: viewer}
	}
	predictions := make([]human.Prediction, len(positions))
	model.Predict(queries, predictions)
	embeddings := make([][]float32, len(positions))
	for i, p := range predictions {
		embeddings[i] = p.Embedding
	}
	return embeddings
}

// cosine returns 0 for vectors that are empty, zero or of different sizes.
func cosine(a, b []float32) float64 {
	if len(a) != len(b) {
		return 0
	}
	var ab, aa, bb float32
	for i := range a {
		ab, aa, bb = ab+a[i]*b[i], aa+a[i]*a[i], bb+b[i]*b[i]
	}
	if aa == 0 || bb == 0 {
		return 0
	}
	return float64(ab) / math.Sqrt(float64(aa)*float64(bb))
}
