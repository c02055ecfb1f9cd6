package chance

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"kibitz/engine/uci"
)

func cp(n int) uci.Score { return uci.Score{Centipawns: n} }

func TestLichessCurve(t *testing.T) {
	for score, want := range map[uci.Score]float64{cp(100): 0.5910, cp(300): 0.7511, cp(5000): 0.9754, {Mate: 3}: 0.9754} {
		if got := Lichess.Chance(score, Situation{}); math.Abs(got-want) > 1e-4 {
			t.Errorf("%v has the chance %.4f, want %.4f", score, got, want)
		}
	}
}

func TestBothSidesAddUpAndABetterScoreIsNeverWorse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, fmt.Sprint(low, " to ", high)) }
		in, low := Situation{number(0, 4000), number(0, 200), number(0, 9000)}, number(-3000, 3000)
		last := 0.0
		for _, s := range []uci.Score{{Mate: -1}, cp(low), cp(low + number(0, 500)), {Mate: 30}, {Mate: 1}} {
			got := Fitted().Chance(s, in)
			if got < last || math.Abs(got+Fitted().Chance(s.Negated(), in)-1) > 1e-12 {
				t.Fatalf("%v has the chance %v, after %v", s, got, last)
			}
			last = got
		}
	})
}

func TestALeadIsWorthMoreToStrongerPlayers(t *testing.T) {
	at := func(rating int) float64 { return Fitted().Chance(cp(300), Situation{rating, 60, 30}) }
	if at(800) < 0.55 || at(800) >= at(1500) || at(1500) >= at(2400) {
		t.Errorf("three pawns are worth %.2f, %.2f and %.2f at 800, 1500 and 2400", at(800), at(1500), at(2400))
	}
}

// simulate returns games of a few positions each, whose results follow a curve.
func simulate(truth Curve, games int) (outcomes []Outcome) {
	dice := rand.New(rand.NewPCG(1, 2))
	for game := range games {
		o := Outcome{Game: game, Score: cp(dice.IntN(2000) - 1000), In: Situation{800 + dice.IntN(1400), 10 + dice.IntN(68), dice.IntN(100)}}
		if dice.Float64() < truth.Chance(o.Score, o.In) {
			o.Points = 1
		}
		outcomes = append(outcomes, o, o)
	}
	return outcomes
}

func TestARefitFindsTheCurveBehindTheResults(t *testing.T) {
	truth := Logistic{{-0.7, 0.3}, {-1, 0.3}, {-2}}
	found := Fitted().Refit(simulate(truth, 4000), Loose)
	for _, in := range []Situation{{1000, 45, 50}, {2000, 45, 50}} {
		for _, s := range []uci.Score{cp(100), cp(400), cp(900)} {
			if got, want := found.Chance(s, in), truth.Chance(s, in); math.Abs(got-want) > 0.03 {
				t.Errorf("%v in %v has the chance %.3f, want %.3f", s, in, got, want)
			}
		}
	}
	if found.ID() == Fitted().ID() || Fitted().Refit(nil, Firm) != Fitted() {
		t.Error("a curve and its ID should change with evidence, and only with it")
	}
}

func TestNoGameIsForecastByACurveThatSawIt(t *testing.T) {
	outcomes := simulate(Lichess, 23)
	for i := range outcomes {
		outcomes[i].In.Ply = outcomes[i].Game
	}
	for _, f := range HeldOut(outcomes, func(seen []Outcome) Curve { return memory(seen) }) {
		if f.Chance != 0.5 {
			t.Fatalf("game %d has the chance %v", f.Game, f.Chance)
		}
	}
}

// memory recalls the result of a game that it has seen, which it knows by the ply.
type memory []Outcome

func (memory) ID() string { return "memory" }

func (m memory) Chance(_ uci.Score, in Situation) float64 {
	for _, o := range m {
		if o.In.Ply == in.Ply {
			return o.Points
		}
	}
	return 0.5
}

func TestReliabilityByHand(t *testing.T) {
	forecasts := []Forecast{
		{Outcome{Game: 1, Score: cp(400), Points: 1}, 0.8}, {Outcome{Game: 2, Score: cp(400), Points: 0}, 0.8},
		{Outcome{Game: 1, Score: cp(-400), Points: 0}, 0.2}, {Outcome{Game: 3, Score: cp(0), Points: 0.5}, 0.5},
	}
	r, drift := Assess(forecasts), Drift(forecasts)
	got := fmt.Sprintf("%d games, %d bins: %.2f %.3f %.1f; drift %.2f ± %.3f", r.Games, len(r.Bins), r.Brier, r.LogLoss, r.Error, drift.Value, drift.Error)
	if want := "3 games, 3 bins: 0.18 0.687 20.0; drift -0.10 ± 0.284"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if Drift(forecasts[:1]).Clear() {
		t.Error("one game shows a clear drift")
	}
}
