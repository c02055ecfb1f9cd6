package blindspot

import (
	"context"
	"math"
	"slices"
	"testing"
	"time"

	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// surveyed reviews a game between beginners with the real engine, and surveys one side.
func surveyed(t *testing.T, fen, text string, side rules.Color) ([]review.Move, Survey) {
	t.Helper()
	start, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	final, err := start.PlayText(text)
	if err != nil {
		t.Fatal(err)
	}
	pool, game := enginetest.Pool(t), review.Game{Final: final, Ratings: [2]int{900, 900}}
	judge := review.Judge{Curve: chance.Fitted(), Model: human.Embedded()}
	analysis, err := review.Analyst{Engines: pool, Judge: judge}.Review(t.Context(), game, review.Analysis{}, review.Quick, nil)
	if err != nil {
		t.Fatal(err)
	}
	moves, survey := Judge(judge, game, analysis, side), Survey{}
	if err := pool.With(t.Context(), uci.Live, func(ctx context.Context, e *uci.Engine) error { return survey.Extend(ctx, e, moves, side) }); err != nil {
		t.Fatal(err)
	}
	return moves, survey
}

func TestAMateAllowedIsAnEventAndAChance(t *testing.T) {
	moves, survey := surveyed(t, rules.StartFEN, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", rules.Black)
	o := Observe(moves, rules.Black, survey)
	if len(o.Events) != 1 {
		t.Fatalf("events: %+v", o.Events)
	}
	e := o.Events[0]
	if e.Cause != cause.AllowedMate || e.Actor != rules.Queen || e.Direction != Forward || e.Distance != 2 || e.Index != 5 {
		t.Errorf("event: %+v", e)
	}
	if p, err := e.Position(); err != nil || p.FEN() != moves[5].Position.FEN() || p.LastMove().String() != "d1h5" {
		t.Errorf("position %v, %v", p, err)
	}
	if got := o.Tally(ofCause(cause.AllowedMate)); got.Misses != 1 || got.Chances != 1 || got.Peers > 0.6 {
		t.Errorf("tally: %+v", got)
	}

	for name, spoil := range map[string]func(*review.Move){
		"hopeless":   func(m *review.Move) { m.Chance = 0.02 },
		"unfindable": func(m *review.Move) { m.Peers = human.Odds{{Move: m.Move, Probability: 1}} },
		"inaccuracy": func(m *review.Move) { m.Verdict = review.Inaccuracy },
	} {
		spoilt := slices.Clone(moves)
		spoil(&spoilt[5])
		if got := Observe(spoilt, rules.Black, survey); len(got.Events) > 0 {
			t.Errorf("%s, but an event", name)
		}
	}

	moves[1].HasClock, moves[1].Clock = true, 5*time.Minute
	moves[5].HasClock, moves[5].Clock = true, 4*time.Second
	if got := Observe(moves, rules.Black, nil); len(got.Events) != 0 || len(got.Scrambles) != 1 {
		t.Errorf("with 4 seconds left: %+v", got)
	}
}

func TestAForkFoundIsAChanceAndNoMiss(t *testing.T) {
	moves, survey := surveyed(t, "8/6k1/8/2r5/3N4/8/P7/4K3 w", "Ne6+ Kf6 Nxc5", rules.White)
	fork, _ := ParsePattern("missedFork.by-knight")
	if got := Observe(moves, rules.White, survey).Tally(fork); got.Misses != 0 || got.Chances != 1 || got.Peers == 0 {
		t.Errorf("tally: %+v", got)
	}
	// No engine is needed for what has been surveyed.
	if err := survey.Extend(t.Context(), nil, moves, rules.White); err != nil {
		t.Error(err)
	}
}

func TestTheSampleStandsForAllPeers(t *testing.T) {
	var total, positions float64
	for _, first := range rules.Start().Moves() {
		for _, second := range rules.Start().Play(first).Moves()[:5] {
			m := review.Move{Position: rules.Start().Play(first).Play(second)}
			m.Peers = human.Embedded().Odds(m.Position, human.Player{Rating: 800})
			for move, drawn := range draw(m) {
				total += m.Peers.Of(move) / drawn
			}
			positions++
		}
	}
	if mean := total / positions; math.Abs(mean-1) > 0.02 {
		t.Errorf("the sample stands for %.3f of them", mean)
	}
}

func TestARiskReadsBack(t *testing.T) {
	want := Risk{Description{cause.MissedFork, "fork", true, rules.Knight, rules.Queen, Backward, 2, rules.Endgame}, 41, 0.1234, true}
	var got Risk
	text, _ := want.MarshalText()
	if err := got.UnmarshalText(text); err != nil || got != want {
		t.Errorf("%s reads as %+v, %v", text, got, err)
	}
	if got.UnmarshalText(text[:len(text)-2]) == nil {
		t.Error("a risk cut short was read")
	}
}
