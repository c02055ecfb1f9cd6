package main

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/stat/distuv"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/peer"
	"kibitz/analysis/review"
	"kibitz/analysis/skill"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/tutor/puzzle"
)

// set gives a variable a value until the test ends.
func set[T any](t *testing.T, variable *T, value T) {
	was := *variable
	t.Cleanup(func() { *variable = was })
	*variable = value
}

// recovers simulates a sample with the true values in use, and checks that a fit finds each within a share of itself.
func recovers[V, S any](t *testing.T, values *V, truth V, share float64, simulate func(*rand.Rand) []S, find func([]S) error) {
	t.Helper()
	set(t, values, truth)
	sample := simulate(rand.New(rand.NewPCG(1, 2)))
	*values = *new(V)
	if err := find(sample); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(truth, *values, cmpopts.EquateApprox(share, 0)); diff != "" {
		t.Error(diff)
	}
}

// simulatedExcerpts returns excerpts of one move with random short searches, whose deep scores are near an estimate.
func simulatedExcerpts(t *testing.T, dice *rand.Rand, estimate func(e excerpt, i int) uci.Score) (excerpts []excerpt) {
	positions := rulestest.Position(t, rules.StartFEN, "e4").History()
	line := func(centipawns, spread float64) uci.Line {
		score := uci.Score{Centipawns: int(centipawns + spread*dice.NormFloat64())}
		return uci.Line{Score: score, Moves: []rules.Move{positions[1].LastMove()}}
	}
	for range 300 {
		e, lead := excerpt{positions: positions, passes: []pass{nil}}, 200*dice.NormFloat64()
		for _, own := range []float64{lead, -lead} {
			searched := found{Bounded: line(own, 40), Trace: []uci.Line{line(own, 60), line(own, 60)}}
			e.passes[0] = append(e.passes[0], shortSearch{searched, passNodes[dice.IntN(len(passNodes))], true})
		}
		for i := range positions {
			e.deep = append(e.deep, line(float64(estimate(e, i).Centipawns), 3))
		}
		excerpts = append(excerpts, e)
	}
	return excerpts
}

func TestTheDepthCorrectionIsRecovered(t *testing.T) {
	truth := chance.DepthCorrection{Understated: 0.2, Flattered: 20, Shrinkage: 0.5}
	recovers(t, &chance.FittedDepth, truth, 0.05, func(dice *rand.Rand) []excerpt {
		return simulatedExcerpts(t, dice, func(e excerpt, i int) uci.Score {
			return chance.Deepened(e.passes[0][i].Bounded.Score, e.passes[0][i].nodes)
		})
	}, findDepth)
}

func TestThePoolingIsRecovered(t *testing.T) {
	truth := review.Pooling{EarlierShare: 0.5, ParentWeight: 2, WidestNoise: 60}
	recovers(t, &review.FittedPooling, truth, 0.1, func(dice *rand.Rand) []excerpt {
		return simulatedExcerpts(t, dice, func(e excerpt, i int) uci.Score {
			return review.Estimate(e.passes[0].evaluations(), i, e.positions[i]).Score
		})
	}, findPooling)
}

func TestTheRiskModelIsRecoveredAndItsBudgetMeetsTheDemand(t *testing.T) {
	truth := review.RiskModel{
		Degrees: 3, Base: -1, Severity: 0.4, Openness: 0.4, Unsteadiness: 0.8, Size: -0.3, Earliness: -0.8, OwnChoice: -0.7, Budget: 2,
	}
	var wanted float64
	recovers(t, &review.FittedRisk, truth, 0.3, func(dice *rand.Rand) (moves []doubtedMove) {
		for range 1500 {
			d := review.Doubt{
				Severity: 8 * dice.ExpFloat64(), Openness: -3 * dice.Float64(), Unsteadiness: 5 * dice.Float64(),
				Size: 4*dice.Float64() - 2, Earliness: dice.Float64(), OwnChoice: float64(dice.IntN(2)),
			}
			d.Grade = float64(errorRank(d.Severity))
			deeper := truth.Deeper(d)
			deeper.Src = dice
			moves = append(moves, doubtedMove{d, max(deeper.Rand(), 0)})
		}
		wanted = demand(moves)
		return moves
	}, func(moves []doubtedMove) error { return findRisk(moves, wanted) })
}

func TestLichessFactorIsRecovered(t *testing.T) {
	recovers(t, &review.FittedLichessFactor, 0.6, 0.03, func(dice *rand.Rand) (leads []lead) {
		for range 200 {
			lichess := 400 * dice.NormFloat64()
			leads = append(leads, lead{lichess, 0.6*lichess + 20*dice.NormFloat64()})
		}
		return leads
	}, findLichessFactor)
}

func TestTheCurveOfWinChancesIsRecovered(t *testing.T) {
	truth, dice := chance.Logistic{{-0.7}, {-1.8}, {-1.8}}, rand.New(rand.NewPCG(1, 2))
	in := chance.Situation{Rating: 1500, Material: 50, Ply: 40}
	var outcomes []chance.Outcome
	for game := range 4000 {
		o := chance.Outcome{Game: game, Score: uci.Score{Centipawns: int(400 * dice.NormFloat64())}, In: in}
		if dice.Float64() < truth.Chance(o.Score, in) {
			o.Points = 1
		}
		outcomes = append(outcomes, o)
	}
	curve := fitLogistic(outcomes)
	for _, lead := range []uci.Score{{Centipawns: 150}, {Centipawns: 500}} {
		if got, want := curve.Chance(lead, in), truth.Chance(lead, in); math.Abs(got-want) > 0.02 {
			t.Errorf("%v has the chance %.3f, want %.3f", lead, got, want)
		}
	}
}

// simulatedDecisions returns choices among three moves with random losses, by players who follow a policy. Each
// position comes once for each move, weighted by its odds, so that luck plays no part.
func simulatedDecisions(dice *rand.Rand, pace time.Duration, choose policy) (decisions []decision) {
	for range 150 {
		d := decision{drawn: map[rules.Move]float64{}, check: peer.Losses{Known: map[rules.Move]float64{}}}
		d.Player, d.judged = human.Player{Rating: peer.Weakest + dice.IntN(peer.Strongest-peer.Weakest), ExpectedDuration: pace}, d.check
		for i, share := range []float64{0.5, 0.3, 0.2} {
			m := rules.Start().Moves()[i]
			d.raw = append(d.raw, human.Choice{Move: m, Probability: share})
			d.drawn[m], d.check.Known[m] = 1, float64(10*(i+1))*dice.Float64()
		}
		for _, c := range choose(d) {
			d.played, d.weight = c.Move, c.Probability
			decisions = append(decisions, d)
		}
	}
	return decisions
}

func TestCareIsRecovered(t *testing.T) {
	truth := peer.Curve{Weakest: 0.3, Middle: 1, Strongest: 1.8}
	recovers(t, &peer.FittedCare, truth, 0.05, func(dice *rand.Rand) []decision { return simulatedDecisions(dice, 0, withCheck) }, findCare)
}

func TestTheUnaidedSharpnessIsRecovered(t *testing.T) {
	truth := peer.Curve{Weakest: 1.5, Middle: 2.5, Strongest: 6}
	recovers(t, &peer.FittedUnaided, truth, 0.05, func(dice *rand.Rand) []decision {
		return simulatedDecisions(dice, 0, withoutEngine)
	}, findUnaided)
}

func TestThePaceExponentIsRecovered(t *testing.T) {
	recovers(t, &peer.FittedPaceExponent, 0.8, 0.02, func(dice *rand.Rand) []decision {
		return simulatedDecisions(dice, 3*time.Minute, atOwnPace)
	}, findPaceExponent)
}

func TestTheLossesOfUnscoredMovesAreRecovered(t *testing.T) {
	truth := peer.Unscored{Prior: 0.8, PriorMoves: 2, PerSurprise: 0.15}
	recovers(t, &peer.FittedUnscored, truth, 0.15, func(dice *rand.Rand) (positions []partlyScored) {
		moves := rules.Start().Moves()[:4]
		for i := range 400 {
			p := partlyScored{best: moves[0], shown: peer.Losses{Known: map[rules.Move]float64{moves[0]: 0}}}
			for _, m := range moves {
				p.raw = append(p.raw, human.Choice{Move: m, Probability: math.Exp(-5 * dice.Float64())})
			}
			for _, m := range moves[1 : 1+i%3] {
				p.shown.Known[m] = 40 * dice.Float64()
			}
			assumed := discounts(p.raw, p.shown)
			p.hidden = []hiddenMove{{moves[3], 1, (0.8 + 0.4*dice.Float64()) * assumed.Of(moves[3]) / assumed.Of(p.best)}}
			positions = append(positions, p)
		}
		return positions
	}, findUnscored)
}

// simulatedSides returns sides of games that make mistakes of some causes, at rates that go by their rating.
func simulatedSides(dice *rand.Rand, causes []cause.Key, add func(side *observedSide, d blindspot.Description) (rate float64)) (all []observedSide) {
	for range 3000 {
		side := observedSide{Observation: blindspot.Observation{Choices: 20 + dice.IntN(200), Rating: 800 + dice.IntN(1600)}}
		for _, k := range causes {
			d := blindspot.Description{Cause: k, Phase: rules.Middlegame}
			if k == cause.PassiveKing {
				d.Phase = rules.Endgame
			}
			for range int(distuv.Poisson{Lambda: add(&side, d), Src: dice}.Rand()) {
				side.Events = append(side.Events, blindspot.Event{Description: d, Loss: 20})
			}
		}
		all = append(all, side)
	}
	return all
}

func TestTheUndercountOfEachCauseIsRecovered(t *testing.T) {
	truth := map[cause.Key]float64{}
	for i, k := range cause.Keys() {
		truth[k] = 0.7 + float64(i%4)/3
	}
	recovers(t, &blindspot.FittedUndercount, truth, 0.15, func(dice *rand.Rand) []observedSide {
		return simulatedSides(dice, cause.Keys(), func(side *observedSide, d blindspot.Description) float64 {
			side.Risks = append(side.Risks, blindspot.Risk{Description: d, Share: 0.3})
			return 0.3 * truth[d.Cause]
		})
	}, findUndercount)
}

func TestTheNormsOfSkillsAreRecovered(t *testing.T) {
	truth := map[skill.Key]skill.Norm{}
	for i, k := range skill.OnBoard {
		truth[k] = skill.Norm{Rate: 8 + 3*float64(i), Slope: []float64{-1, 0.7}[i%2], Loss: 20, Kept: 0.75}
	}
	causes := []cause.Key{cause.AllowedFork, cause.LoosePiece, cause.MissedFork, cause.AllowedMate, cause.BadTrade, cause.PassiveKing}
	recovers(t, &skill.FittedNorms, truth, 0.15, func(dice *rand.Rand) []observedSide {
		return simulatedSides(dice, causes, func(side *observedSide, d blindspot.Description) float64 {
			side.Risks, side.stronger = append(side.Risks, blindspot.Risk{Description: d, Share: 0.4}), append(side.stronger, blindspot.Risk{Description: d, Share: 0.3})
			return truth[skill.Of(d)].Expected(side.Rating, side.Choices)
		})
	}, findNorms)
}

func TestPuzzleDifficultyIsRecovered(t *testing.T) {
	truth := puzzle.Difficulty{Base: 700, Slope: 650, Mate: -450, Error: 200}
	recovers(t, &puzzle.FittedDifficulty, truth, 0.05, func(dice *rand.Rand) (puzzles []ratedPuzzle) {
		for i := range 10_000 {
			p := ratedPuzzle{rarity: 3 * dice.Float64(), mates: i%3 == 0}
			p.rating = p.estimate() + truth.Error*dice.NormFloat64()
			puzzles = append(puzzles, p)
		}
		return puzzles
	}, findDifficulty)
}
