package strength

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// selfPlay returns a game in which each side draws its moves from the model's odds at a rating.
func selfPlay(dice *rand.Rand, ratings [2]int, plies int) (moves []review.Move) {
	for p := rules.Start(); len(moves) < plies && p.Ending() == ""; {
		odds, left := human.Embedded().Odds(p, human.Player{Rating: ratings[p.Turn()]}), dice.Float64()
		move := odds[max(slices.IndexFunc(odds, func(c human.Choice) bool { left -= c.Probability; return left < 0 }), 0)].Move
		moves, p = append(moves, review.Move{Position: p, Move: move, Verdict: review.Good}), p.Play(move)
	}
	return moves
}

func TestTheEstimatorWasFittedToTheEmbeddedNetwork(t *testing.T) {
	if got, want := Fitted().Network, human.Embedded().ID(); got != want {
		t.Errorf("it was fitted to network %s, not %s: refit it as docs/internals/model.md says", got, want)
	}
}

// No move here loses anything, so only the model's odds tell the sides apart.
func TestEachSideIsJudgedByItsOwnMoves(t *testing.T) {
	e, dice := Fitted(), rand.New(rand.NewPCG(1, 2))
	var white, black []Evidence
	for range 4 {
		moves := selfPlay(dice, [2]int{800, 2400}, 50)
		white, black = append(white, e.Weigh(Observe(moves, rules.White, 0))), append(black, e.Weigh(Observe(moves, rules.Black, 0)))
	}
	if weaker, stronger := e.Pool(white...), e.Pool(black...); weaker.Rating+200 > stronger.Rating {
		t.Errorf("800 is estimated at %v and 2400 at %v", weaker, stronger)
	}
}

func TestLossesCountButTheTaggedRatingDoesNot(t *testing.T) {
	moves := selfPlay(rand.New(rand.NewPCG(3, 4)), [2]int{1500, 1500}, 40)
	after := func(change func(*review.Move)) Evidence {
		changed := slices.Clone(moves)
		for i := range changed {
			change(&changed[i])
		}
		return Fitted().Weigh(Observe(changed, rules.White, 0))
	}
	plain := after(func(*review.Move) {})
	if got := after(func(m *review.Move) { m.Rating, m.Loss, m.Chance, m.Temptation = 2800, 9, 0.9, 0.5 }); got != plain {
		t.Errorf("figures that follow the tagged rating moved %v to %v", plain, got)
	}
	if got := after(func(m *review.Move) { m.Played.Score.Centipawns = -150 }); got.Rating >= plain.Rating {
		t.Errorf("a blunder on every move gives %v, and none %v", got, plain)
	}
	if got := after(func(m *review.Move) { m.Verdict = "" }); got != (Evidence{}) {
		t.Errorf("moves that are not judged give %v", got)
	}
}

func TestMoreMovesNarrowTheIntervalButNeverCloseIt(t *testing.T) {
	game, last := Evidence{Rating: 1100, Moves: 35}, Estimate{Rating: usualRating + 1, High: math.MaxInt}
	for _, games := range [][]Evidence{{{}}, {{1100, 3}}, {game}, {game, game}, slices.Repeat([]Evidence{game}, 1000)} {
		got := Fitted().Pool(games...)
		if width := got.High - got.Low; width >= last.High-last.Low || width < 100 || got.Rating >= last.Rating || got.Rating < 1100 {
			t.Errorf("%d games of %d moves give %v after %v", len(games), games[0].Moves, got, last)
		}
		last = got
	}
}

func TestAFitOnMadeUpPlayersHasIntervalsThatHold(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	players := func(count int) (examples []Example) {
		for player := range count {
			rating, style := usualRating+usualSpread*dice.NormFloat64(), 150*dice.NormFloat64()
			for range 2 {
				moves := make([]Signs, 20+dice.IntN(20))
				for i := range moves {
					moves[i].move = [moveSigns]float64{1, (rating + style - usualRating + 1500*dice.NormFloat64()) / 1000}
				}
				examples = append(examples, Example{strconv.Itoa(player), int(rating), moves})
			}
		}
		return examples
	}
	e, err := Fit(players(2000))
	if err != nil {
		t.Fatal(err)
	}
	held, trials := 0.0, players(1000)
	for _, x := range trials {
		if got := e.Pool(e.Weigh(x.Moves)); got.Low <= x.Rating && x.Rating <= got.High {
			held += 1 / float64(len(trials))
		}
	}
	if style := math.Sqrt(e.Style); math.Abs(held-coverage) > 0.04 || math.Abs(style-150) > 40 {
		t.Errorf("the interval holds %.2f of the time, and the spread of style is %.0f, not 150", held, style)
	}
}

// BenchmarkObserve times both sides of a game that is long enough to cost the most.
func BenchmarkObserve(b *testing.B) {
	moves := selfPlay(rand.New(rand.NewPCG(7, 8)), [2]int{2000, 2000}, 2*mostMoves)
	for b.Loop() {
		Observe(moves, rules.White, 0)
		Observe(moves, rules.Black, 0)
	}
	b.ReportMetric(float64(len(moves)), "plies")
}
