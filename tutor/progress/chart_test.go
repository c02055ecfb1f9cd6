package progress

import (
	"math/rand/v2"
	"strings"
	"testing"

	"kibitz/engine/rules"
	"kibitz/store"
)

// simulated returns 100 games, in which accuracy rises by a step halfway and endgame errors are so many times likelier.
func simulated(random *rand.Rand, step, endgame float64) []game {
	games := make([]game, 100)
	for i := range games {
		e := &store.Entry{Student: store.SeatOf(rules.White)}
		e.Tallies[rules.White].Accuracy = 70 + 10*random.NormFloat64() + step*float64(i/50)
		games[i] = game{e, store.Digest{Phases: make(store.Spread, 3)}}
		for move := range 30 {
			count(&games[i].Phases[move/10], random.Float64() < []float64{0.1, 0.1, 0.1 * endgame}[move/10])
		}
	}
	return games
}

func TestClaimsAreSeldomMadeOfNoiseAndUsuallyOfARealDifference(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	claims := func(step, endgame float64) (trends, phases int) {
		for range 200 {
			games := simulated(random, step, endgame)
			if !strings.HasPrefix(accuracySeries(games).Claim, "About") {
				trends++
			}
			if c, _, _ := rateCharts(games); strings.HasPrefix(c.Claim, "You err more") {
				phases++
			}
		}
		return trends, phases
	}
	if trends, phases := claims(0, 1); trends > 18 || phases > 18 {
		t.Errorf("%d and %d false claims in 200", trends, phases)
	}
	if trends, phases := claims(8, 1.6); trends < 180 || phases < 180 {
		t.Errorf("only %d and %d true claims in 200", trends, phases)
	}
}

func TestAnOpeningIsBlamedOnlyOnEnoughGames(t *testing.T) {
	colors := []Record{{Won: 60, Lost: 60}, {}}
	for want, r := range map[string]Record{"": {Lost: 6}, "No opening": {Won: 4, Lost: 7}, "As White, the French": {Won: 4, Lost: 21}} {
		r.Color, r.Opening = "white", "French"
		if got := openingClaim([]Record{r}, colors); !strings.HasPrefix(got, want) || (want == "") != (got == "") {
			t.Errorf("%+v: %q", r, got)
		}
	}
}
