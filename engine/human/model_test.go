package human

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"kibitz/assets"
	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
)

func TestOddsListEveryLegalMoveLikeliestFirst(t *testing.T) {
	for _, fen := range []string{
		"r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6",                    // castling, en passant, promotions
		"r3k2r/8/8/8/3Pp3/8/1p6/R3K2R b KQkq d3",                    // the same for Black
		"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 9999 200", // the most moves known
	} {
		p := rulestest.Position(t, fen, "")
		odds, sum := Embedded().Odds(p, Player{Rating: 1500}), 0.0
		for _, m := range p.Moves() {
			sum += odds.Of(m)
		}
		if len(odds) != len(p.Moves()) || math.Abs(sum-1) > 1e-9 {
			t.Errorf("%s: %d odds add up to %g over %d moves", fen, len(odds), sum, len(p.Moves()))
		}
		for i := 1; i < len(odds); i++ {
			if odds[i].Probability > odds[i-1].Probability {
				t.Errorf("%s: %v is out of order", fen, odds[i].Move)
			}
		}
	}
	if odds := Embedded().Odds(rulestest.Position(t, "", "f3 e6 g4 Qh4#"), Player{}); len(odds) != 0 {
		t.Errorf("a mated player has odds %v", odds)
	}
}

func TestAnAnswerDependsOnNeitherTheBatchNorOtherCallers(t *testing.T) {
	queries := sampleQueries(t)
	together := make([]Prediction, len(queries))
	Embedded().Predict(queries, together)
	var callers sync.WaitGroup
	for i, q := range queries {
		callers.Go(func() {
			if alone := Embedded().Odds(q.Position, q.Player); !slices.Equal(alone, together[i].Odds) {
				t.Errorf("%s: alone %v, in a batch %v", q.Position.FEN(), alone, together[i].Odds)
			}
		})
	}
	callers.Wait()
}

func TestRatingsBeyondTheTrainedRangeAreHeldToIt(t *testing.T) {
	at := func(rating int) Odds { return Embedded().Odds(rules.Start(), Player{Rating: rating}) }
	if !slices.Equal(at(-5), at(minRating)) || !slices.Equal(at(9000), at(maxRating)) || slices.Equal(at(minRating), at(maxRating)) {
		t.Error("the odds should vary within the range of ratings, and only there")
	}
}

func TestPredictAllocatesNothing(t *testing.T) {
	queries := sampleQueries(t)
	into := make([]Prediction, len(queries))
	if n := testing.AllocsPerRun(2, func() { Embedded().Predict(queries, into) }); n != 0 {
		t.Errorf("%v allocations a call", n)
	}
}

func TestLoadNamesTheFileAndItsFault(t *testing.T) {
	path := filepath.Join(t.TempDir(), "half.pb.gz")
	if _, err := Load(path); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("a missing file: %v", err)
	}
	if err := os.WriteFile(path, assets.Network[:len(assets.Network)/2], 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(path); err == nil || !strings.Contains(err.Error(), path+": damaged network") {
		t.Errorf("half a file: %v", err)
	}
}

// BenchmarkPredict times one position from end to end: its planes, the network and the odds.
func BenchmarkPredict(b *testing.B) {
	queries, into := sampleQueries(b), make([]Prediction, 1)
	measure := func(b *testing.B, m *Model) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			m.Predict(queries[i%len(queries):][:1], into)
		}
	}
	b.Run("ours", func(b *testing.B) { measure(b, Embedded()) })
	b.Run("maia", func(b *testing.B) { measure(b, load(b, enginetest.Shared(b, "data/maia/maia-1500.pb.gz"))) })
}
