package profile

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/analysis/pace"
	"kibitz/engine/pgn"
	"kibitz/store"
)

// clocked returns games as White in which each side runs short at its own rate.
func clocked(random *rand.Rand, games int, own, other float64, edit func(*store.Entry)) (all []Game) {
	for range games {
		g := Game{Entry: store.Entry{Student: "white", Speed: pgn.Blitz, Ratings: [2]int{1500, 1520}, Origin: store.FromLichess}}
		g.Clock = pace.Sheet{Control: pgn.TimeControl{Base: 3 * time.Minute}}
		for side, rate := range []float64{own, other} {
			g.Clock.Sides[side] = pace.Use{Moves: 30, Short: random.Float64() < rate, Forfeit: 50}
		}
		if edit != nil {
			edit(&g.Entry)
		}
		all = append(all, g)
	}
	return all
}

func TestRunningShortIsMeasuredAgainstOpponentsOfTheSameRatingAndSpeed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	p := Profile{Games: slices.Concat(
		clocked(random, 20, 1, 0, nil),
		clocked(random, 20, 0, 1, func(e *store.Entry) { e.Ratings[1] = 900 }),
		clocked(random, 20, 0, 1, func(e *store.Entry) { e.Origin = store.Played }),
		clocked(random, 10, 1, 1, func(e *store.Entry) { e.Speed = pgn.Bullet }),
	)}.ranked()
	if len(p.Blindspots) != 1 {
		t.Fatalf("%+v", p.Blindspots)
	}
	if b := p.Blindspots[0]; b.Key != RunningShort || b.Misses != 30 || b.Chances != 70 || b.Peers != 10 || b.Urgency == 0 || p.UsualControl(b).Base != 3*time.Minute {
		t.Errorf("%+v, urgency %v", b.Tally, b.Urgency)
	}
}

func TestWithNobodyToCompareWithTheClaimSaysSo(t *testing.T) {
	p := Profile{Games: clocked(rand.New(rand.NewPCG(1, 1)), 12, 1, 0, func(e *store.Entry) { e.Origin = store.Played })}.ranked()
	if b := p.Blindspots[0]; b.Compared || b.WorseThanPeers || !strings.Contains(b.Claim(), "12 of 12 games; too few") {
		t.Error(b.Claim())
	}
}

func TestAStudentLikeTheirPeersIsSeldomCalledWorse(t *testing.T) {
	const students = 400
	random := rand.New(rand.NewPCG(2, 2))
	called := func(own float64) (n int) {
		for range students {
			if b, _ := (Profile{Games: clocked(random, 100, own, 0.2, nil)}).Find(RunningShort); b.WorseThanPeers {
				n++
			}
		}
		return n
	}
	alike, twice := called(0.2), called(0.4)
	if t.Logf("of %d: %d like their peers, %d at twice the rate", students, alike, twice); alike > students/40 || twice < students/2 {
		t.Fail()
	}
}
