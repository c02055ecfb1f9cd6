package skill

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/engine/rules"
)

func TestATacticIsATacticInAnyPhaseAndAQuietMistakeGoesByIt(t *testing.T) {
	for k, want := range map[cause.Key][2]Key{
		cause.LoosePiece: {Safety, Safety}, cause.IgnoredThreat: {Threats, Threats}, cause.MissedFork: {Tactics, Tactics},
		cause.KingSafety: {King, King}, cause.MissedAttack: {Tactics, Tactics}, cause.MissedTrade: {Position, Endings},
		cause.AllowedStalemate: {Threats, Endings}, "": {Position, Endings},
	} {
		got := [2]Key{Of(blindspot.Description{Cause: k, Phase: rules.Middlegame}), Of(blindspot.Description{Cause: k, Phase: rules.Endgame})}
		if got != want {
			t.Errorf("%q: %v, want %v", k, got, want)
		}
	}
}

func TestNoSkillHasTheKeyOfABlindspot(t *testing.T) {
	for _, k := range append(slices.Clip(OnBoard), Clock) {
		if _, taken := blindspot.ParsePattern(string(k)); taken {
			t.Error(k)
		}
	}
}

// played returns the evidence of so many games of a 1500 player, who errs by some ratio to their peers.
func played(dice *rand.Rand, games int, ratio func(Key) float64) map[Key]Evidence {
	evidence := map[Key]Evidence{}
	for _, k := range OnBoard {
		expected := FittedNorms[k].Expected(1500, 30*games)
		evidence[k] = Evidence{float64(games), distuv.Poisson{Lambda: ratio(k) * expected, Src: dice}.Rand(), expected}
	}
	return evidence
}

func TestClaimsAreRareWithoutCauseAndAMarkedWeaknessIsFound(t *testing.T) {
	dice, slandered, found := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range 500 {
		for _, e := range Assess(played(dice, 100, func(Key) float64 { return 1 })) {
			if e.Standing != Usual {
				slandered++
			}
		}
		weak := Assess(played(dice, 100, func(k Key) float64 { return map[bool]float64{true: 2.5, false: 1}[k == King] }))
		if weak[King].Standing == Worse && weak[King].Cost > weak[Tactics].Cost {
			found++
		}
	}
	t.Logf("%d of 3,000 skills like their peers' get a claim; %d of 500 weaknesses are found", slandered, found)
	if slandered > 90 || found < 400 {
		t.Fail()
	}
}

func TestIntervalsHoldTheTrueCostFourTimesInFive(t *testing.T) {
	dice, held := rand.New(rand.NewPCG(3, 4)), 0
	for range 500 {
		truth := map[Key]float64{}
		for _, k := range OnBoard {
			truth[k] = math.Exp(0.1 * dice.NormFloat64())
		}
		evidence := played(dice, 100, func(k Key) float64 { return truth[k] })
		for k, e := range Assess(evidence) {
			if cost := max(truth[k]-FittedNorms[k].Kept, 0) * FittedNorms[k].Loss * evidence[k].Expected / 100; e.Low <= cost && cost <= e.High {
				held++
			}
		}
	}
	if share := float64(held) / 3000; share < 0.72 || share > 0.9 {
		t.Errorf("%.2f hold", share)
	}
}

func TestTheClockCostsWhatOpponentsDoNotLoseToIt(t *testing.T) {
	level := ClockEvidence{Games: 100, Timed: 100, Costly: 10, Loss: 500, Peers: 100, PeerCostly: 10}
	slow := ClockEvidence{Games: 100, Timed: 100, Costly: 25, Loss: 1250, Peers: 100, PeerCostly: 10}
	if e := level.Assess(); e.Cost > 0.01 || e.Standing != Usual {
		t.Errorf("level with them: %+v", e)
	}
	if e := slow.Assess(); e.Cost < 5 || e.Cost > 7.5 || e.Standing != Worse {
		t.Errorf("fifteen games worse: %+v", e)
	}
	if e := (ClockEvidence{Games: 100}).Assess(); e.High != 0 || e.Standing != Usual {
		t.Errorf("with no clocks: %+v", e)
	}
}
