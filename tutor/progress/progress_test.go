package progress

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/tutortest"
)

func TestTheDashboardCountsWhatHappened(t *testing.T) {
	tu := tutortest.New(t)
	const moves = "1. e4 {[%clk 0:10:00]} e5 2. Nf3 {[%clk 0:00:50]} Nc6 3. Ng5 {[%clk 0:00:40]} Qxg5 4. d4 Qg6 "
	for _, c := range []struct {
		control, result string
		seat            store.Seat
	}{{"600", "1/2-1/2", "white"}, {"600", "0-1", "white"}, {"600", "0-1", "black"}, {"60", "0-1", "white"}, {"600", "0-1", ""}} {
		g := tutortest.Store(t, tu, `[TimeControl "`+c.control+`"] `+moves+c.result, c.seat)
		if _, err := tu.Review(t.Context(), g, tutor.ReviewOptions{Effort: review.Quick}); err != nil {
			t.Fatal(err)
		}
	}
	d, err := Read(t.Context(), tu, NoBullet, nil)
	if err != nil || d.Games != 3 || d.LeftOut != 1 || d.Causes.Sample != 2 || d.Accuracy.Claim+d.Causes.Claim+d.Phases.Claim+d.Turns.Claim != "" {
		t.Fatalf("%+v, %v", d, err)
	}
	want := []Bucket{{"Wins converted", 1, 1, true}, {"Losses saved", 1, 2, true}, {"Errors punished", 1, 1, true}, {"under 10%", 2, 2, true}}
	if diff := cmp.Diff(want, append(d.Turns.Buckets, d.Clocks.Buckets[4])); diff != "" {
		t.Error(diff)
	}
	if r := d.Openings[0]; r.Drawn != 1 || r.Lost != 1 || r.Repeat != "3. Ng5" && r.Repeat != "3.Ng5" || r.Repeats != 2 || !r.Thin {
		t.Errorf("%+v", r)
	}
	if again, err := Read(t.Context(), tu, NoBullet, func(int, int) { t.Error("a game was read twice") }); err != nil || again.Phases.Sample != 12 {
		t.Error(again.Phases, err)
	}
}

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
