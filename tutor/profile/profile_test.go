package profile

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/tutortest"
)

const (
	mated  = profiletest.Mated
	bullet = `[TimeControl "60+0"] ` + mated
)

var today = time.Date(2030, 5, 6, 22, 30, 0, 0, time.FixedZone("east", 9*3600))

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// student returns a tutor with some reviewed games, which are history and not new.
func student(t *testing.T, games ...string) *tutor.Tutor {
	t.Helper()
	tu := tutortest.New(t)
	tu.Now = func() time.Time { return today }
	for _, text := range games {
		profiletest.Add(t, tu, text, false)
	}
	return tu
}

func train(t *testing.T, tu *tutor.Tutor, key string, level float64) {
	t.Helper()
	check(t, tu.DB.Update(func(tx *store.Tx) error {
		_, err := ChangeMastery(tx, key, tu.Now(), func(m *store.Mastery) { m.Level, m.Interval, m.Due = level, 20, today.AddDate(0, 0, 20) })
		return err
	}))
}

func mastery(tu *tutor.Tutor, key string) store.Mastery {
	b, _ := must(Open(tu)).Find(key)
	return b.Mastery
}

func TestAProfileCountsMistakesButNotSlipsOrBullet(t *testing.T) {
	tu := student(t, mated, mated, bullet)
	if p := must(Open(tu)); !p.Stale || p.Unscored != 2 {
		t.Errorf("before scoring: %+v", p)
	}
	p := must(Refresh(t.Context(), tu, nil))
	if p.Stale || !p.Early || p.Mistakes != 2 || p.Bullet != 1 || len(p.Blindspots) != 1 {
		t.Fatalf("profile: %+v", p)
	}
	if b := p.Blindspots[0]; b.Key != "allowedMate" || b.Name != "Allowing checkmate" || b.Chances != 2 || b.WorseThanPeers ||
		b.Urgency != 1 || b.Events[0].Game != 2 || b.Typical().Missed || !strings.HasPrefix(b.Claim(), "2 times in 2 chances") {
		t.Errorf("blindspot: %+v", b)
	}
	check(t, MarkSlip(tu, 1, 5, true))
	if p := must(Open(tu)); p.Mistakes != 1 {
		t.Errorf("with a slip marked, %d mistakes", p.Mistakes)
	}
	check(t, MarkSlip(tu, 1, 5, false))
	check(t, tu.ChangeSettings(func(s *store.Settings) { s.CountBullet = true }))
	if p := must(Refresh(t.Context(), tu, nil)); p.Mistakes != 3 {
		t.Errorf("with bullet, %d mistakes", p.Mistakes)
	}
}

func withoutEngine(tu *tutor.Tutor) *tutor.Tutor {
	return must(tutor.Open(tutor.Options{Home: tu.Home, Engine: "/no/such/engine", Now: tu.Now}))
}

func TestANewRatingNeedsNoSearch(t *testing.T) {
	tu := student(t, mated)
	before := must(Refresh(t.Context(), tu, nil)).Blindspots[0].Events[0]
	tu = withoutEngine(tu)
	check(t, tu.ChangeSettings(func(s *store.Settings) { s.Rating = 2200 }))
	if !must(Open(tu)).Stale {
		t.Error("the profile is not stale")
	}
	p := must(Refresh(t.Context(), tu, nil))
	if after := p.Blindspots[0].Events[0]; p.Stale || after.Temptation == before.Temptation {
		t.Errorf("temptation went from %v to %v; stale: %v", before.Temptation, after.Temptation, p.Stale)
	}
}

func TestScoringResumes(t *testing.T) {
	tu := student(t, mated, mated)
	p, err := Refresh(t.Context(), withoutEngine(tu), nil)
	if err == nil || p.Mistakes != 2 || p.Unscored != 2 || p.Blindspots[0].Compared {
		t.Errorf("with no engine: %+v, %v", p, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Refresh(cancelled, tu, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if p := must(Refresh(t.Context(), tu, nil)); p.Unscored != 0 || !p.Blindspots[0].Compared {
		t.Errorf("at last: %+v", p)
	}
}

func TestOnlyANewGameIsARelapseAndOnlyOnce(t *testing.T) {
	tu := student(t, mated, mated)
	train(t, tu, "allowedMate", 0.5)
	must(Refresh(t.Context(), tu, nil))
	if m := mastery(tu, "allowedMate"); m.Level != 0.5 || m.Interval != 20 {
		t.Errorf("old games left %+v", m)
	}
	id := profiletest.Add(t, tu, mated, true)
	check(t, Score(t.Context(), tu, id))
	check(t, Score(t.Context(), tu, id))
	if m := mastery(tu, "allowedMate"); m.Level != 0.4 || m.Interval != 1 || !m.Due.Equal(today.Add(90*time.Minute)) {
		t.Errorf("a new game left %+v", m)
	}
	if said := Remarks(tu, must(tu.OpenReview(id)))[5].Text; !strings.Contains(said, "allowing checkmate, seen 2 times") {
		t.Errorf("the review says %q", said)
	}
}

func TestTheCoachNoticesARelapseOnceAGame(t *testing.T) {
	tu := student(t, mated, mated)
	must(Refresh(t.Context(), tu, nil))
	train(t, tu, "allowedMate", 0.5)
	id := profiletest.Add(t, tu, mated, true)
	moves := must(tu.OpenReview(id)).Moves
	if sound, first, again := must(Notice(tu, id, moves, 1)), must(Notice(tu, id, moves, 5)), must(Notice(tu, id, moves, 5)); sound != "" || !strings.Contains(first, "2 times") || again != "" {
		t.Errorf("said %q, %q, %q", sound, first, again)
	}
	check(t, Score(t.Context(), tu, id))
	if m := mastery(tu, "allowedMate"); m.Level != 0.4 {
		t.Errorf("after the review too: %+v", m)
	}
}

func TestPlayingMoreDoesNotWearMasteryDown(t *testing.T) {
	miss, pass, none := blindspot.Tally{Misses: 1, Chances: 2}, blindspot.Tally{Chances: 1}, blindspot.Tally{}
	tu := student(t)
	train(t, tu, "allowedMate", DrilledLevel)
	for i, step := range []struct {
		game blindspot.Tally
		want float64
	}{{none, 0.8}, {pass, 0.8}, {miss, 0.7}, {miss, 0.6}, {none, 0.6}, {pass, 0.8}, {miss, 0.7}, {pass, 0.8}} {
		b, _ := must(Open(tu)).Find("allowedMate")
		b.ByGame = []blindspot.Tally{step.game, {Misses: 9 - step.game.Misses}}
		check(t, tu.DB.Update(func(tx *store.Tx) error { return settle(tx, &store.Reckoning{}, b, 0, 1, today) }))
		if got := mastery(tu, b.Key).Level; math.Abs(got-step.want) > 1e-9 {
			t.Errorf("after game %d: %v, want %v", i+1, got, step.want)
		}
	}
}

func TestMasteryOutlastsARefitAndDrillsCannotFinishIt(t *testing.T) {
	tu := student(t)
	train(t, tu, "missedPin", 0.5)
	for key, want := range map[string]float64{"missedPin.by-rook": 0.5, "missedLineTactics": 0.5, "missedSkewer": 0} {
		if got := mastery(tu, key).Level; got != want {
			t.Errorf("%s starts at %v", key, got)
		}
	}
	tu.Now = func() time.Time { return today.Add(time.Hour) }
	train(t, tu, "missedPin.by-rook", 1)
	if joined, other := mastery(tu, "missedPin").Level, mastery(tu, "missedPin.not-by-rook").Level; joined != DrilledLevel || other != 0.5 {
		t.Errorf("joined again: %v; the other part: %v", joined, other)
	}
}

func TestEveryPatternHasWords(t *testing.T) {
	for _, p := range blindspot.Find(nil).Patterns {
		for _, key := range []string{p.Key(), string(blindspot.FamilyOf(p.Causes[0]))} {
			if s, ok := subjectOf(key); key != "" && (!ok || s.name == "" || s.advice == "") {
				t.Errorf("%s has no words", key)
			}
		}
	}
	if got := Name("missedFork.by-knight.not-in-endgame"); got != "Missing a fork: knight moves, outside the endgame" {
		t.Errorf("name: %q", got)
	}
}
