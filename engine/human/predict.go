package human

import (
	"slices"
	"time"

	"kibitz/engine/nn"
	"kibitz/engine/rules"
)

// Player is whose move to predict.
type Player struct {
	// Rating is on Lichess's scale. The network sees it held within 500 to 2700.
	Rating int
	// ExpectedDuration is the base time plus 40 increments, held within 30 s to 30 min. Zero means untimed,
	// which counts as ten minutes.
	ExpectedDuration time.Duration
}

// Query is a position, with the moves that led to it, and the player to move there.
type Query struct {
	Position *rules.Position
	Player   Player
}

// Prediction is all that the network says about a Query.
type Prediction struct {
	// Odds is empty when there is no legal move.
	Odds Odds
	// Embedding describes the position as the mover sees it. It compares only with the same model's.
	Embedding []float32
	// Win, Draw and Loss are the mover's chances between people. They are too rough for verdicts.
	Win, Draw, Loss float64
}

// Odds returns a player's odds in one position, in a new slice. It is empty when there is no legal move.
func (m *Model) Odds(p *rules.Position, by Player) Odds {
	batch := m.borrow()
	defer m.release(batch)
	m.run(batch, []Query{{p, by}})
	return m.readOdds(nil, Query{p, by}, batch, 0)
}

// Predict answers queries[i] in into[i]; into must be at least as long as queries. It overwrites the
// slices that into already holds, and allocates nothing once they are large enough. An answer does
// not depend on the other queries.
func (m *Model) Predict(queries []Query, into []Prediction) {
	batch := m.borrow()
	defer m.release(batch)
	for len(queries) > 0 {
		count := min(len(queries), nn.BatchSize)
		m.run(batch, queries[:count])
		for i, q := range queries[:count] {
			out, value := &into[i], batch.Value(i)
			out.Odds = m.readOdds(out.Odds, q, batch, i)
			out.Embedding = append(out.Embedding[:0], batch.Embedding(i)...)
			results := Odds{{Probability: float64(value[0])}, {Probability: float64(value[1])}, {Probability: float64(value[2])}}
			results.softmax()
			out.Win, out.Draw, out.Loss = results[0].Probability, results[1].Probability, results[2].Probability
		}
		queries, into = queries[count:], into[count:]
	}
}

func (m *Model) run(batch *workspace, queries []Query) {
	for i, q := range queries {
		planes := encode(q)
		batch.Set(i, planes[:])
	}
	batch.Run(len(queries))
}

// readOdds reads a position's odds off one grid of a batch, reusing the memory of odds.
func (m *Model) readOdds(odds Odds, q Query, batch *workspace, grid int) Odds {
	const usualMoves = 48 // most positions have fewer, so one allocation serves
	odds = slices.Grow(odds[:0], usualMoves)
	for move := range q.Position.LegalMoves() {
		odds = append(odds, Choice{move, float64(logit(q.Position, move, batch.Batch, grid))})
	}
	odds.softmax()
	odds.Sort()
	if m.foresight != nil && len(odds) > 1 {
		batch.signs = Foresee(batch.signs[:0], q, odds)
		m.foresight.correct(batch, odds)
	}
	return odds
}
