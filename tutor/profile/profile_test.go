package profile_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/jobs"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/progress"
	"kibitz/tutor/schedule"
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
func student(t *testing.T, games ...string) *tutortest.Tutor {
	t.Helper()
	tu := tutortest.New(t)
	tu.Now = func() time.Time { return today }
	for _, text := range games {
		profiletest.Add(t, tu, text, false)
	}
	return tu
}

func refreshed(t *testing.T, tu *tutortest.Tutor) profile.Profile {
	t.Helper()
	p, err := tu.Worker.Refresh(t.Context(), func(jobs.Progress) {})
	check(t, err)
	return p
}

// answer logs so many right answers, an hour ago, to cards that were drawn for a key and show a mistake.
func answer(t *testing.T, tu *tutortest.Tutor, times int, key string, mistake blindspot.Description) {
	t.Helper()
	day := schedule.DayOf(tu.Now())
	must(store.DrillDays.Change(tu.DB, day, func(d *store.DrillDay) {
		for range times {
			card := fmt.Sprint("own:", day, len(d.Answers))
			d.Day, d.Answers = day, append(d.Answers, store.Answer{Card: card, Blindspot: key, Grade: store.Good, Time: tu.Now().Add(-time.Hour), Mistake: mistake})
		}
	}))
}

func wantLevel(t *testing.T, tu *tutortest.Tutor, key string, want float64) schedule.Mastery {
	t.Helper()
	b, _ := must(tu.Profiles.Open()).Find(key)
	if math.Abs(b.Mastery.Level-want) > 1e-9 {
		t.Errorf("the mastery of %s is %v, want %v", key, b.Mastery.Level, want)
	}
	return b.Mastery
}

func TestAProfileCountsMistakesButNotSlipsOrBullet(t *testing.T) {
	tu := student(t, mated, mated, bullet)
	if p := must(tu.Profiles.Open()); p.Mistakes != 2 || p.Unscored != 2 {
		t.Errorf("before scoring: %+v", p)
	}
	p := refreshed(t, tu)
	if !p.Early || p.Mistakes != 2 || p.Bullet != 1 || len(p.Blindspots) != 1 {
		t.Fatalf("profile: %+v", p)
	}
	if b := p.Blindspots[0]; b.Key != "allowedMate" || b.Name != "Allowing checkmate" || b.Chances != 2 || b.WorseThanPeers ||
		b.Urgency != 1 || b.Events[0].Game != 2 || b.Typical().Missed || !strings.HasPrefix(b.Claim(), "2 times in 2 games") {
		t.Errorf("blindspot: %+v", b)
	}
	must(tu.Library.MarkMouseSlip(1, 5, true))
	if p := must(tu.Profiles.Open()); p.Mistakes != 1 || p.Blindspots[0].Chances != 1 {
		t.Errorf("with a slip marked: %+v", p.Blindspots[0].Tally)
	}
	must(tu.Library.MarkMouseSlip(1, 5, false))
	check(t, tu.Settings.Change(func(s *store.Settings) { s.CountBullet = true }))
	if p := refreshed(t, tu); p.Mistakes != 3 {
		t.Errorf("with bullet, %d mistakes", p.Mistakes)
	}
}

func TestANewRatingNeedsNoSearch(t *testing.T) {
	tu := student(t, mated)
	before := refreshed(t, tu).Blindspots[0].Events[0]
	tu = tutortest.Open(t, tu.Home, "no-such-engine")
	check(t, tu.Settings.Change(func(s *store.Settings) { s.Rating = 2200 }))
	if after := refreshed(t, tu).Blindspots[0].Events[0]; after.Temptation == before.Temptation {
		t.Errorf("the temptation is still %v", after.Temptation)
	}
}

func TestScoringResumesAndAClaimCountsOnlyTheScoredGames(t *testing.T) {
	tu := student(t, mated, mated)
	p, err := tutortest.Open(t, tu.Home, "no-such-engine").Worker.Refresh(t.Context(), func(jobs.Progress) {})
	if err == nil || p.Mistakes != 2 || p.Unscored != 2 || p.Blindspots[0].Compared {
		t.Errorf("with no engine: %+v, %v", p, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := tu.Worker.Refresh(cancelled, func(jobs.Progress) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	refreshed(t, tu)
	profiletest.Add(t, tu, mated, false)
	b := must(tu.Profiles.Open()).Blindspots[0]
	if !strings.HasPrefix(b.Claim(), "2 times in the 2 games counted so far") || b.Total() != 3 {
		t.Errorf("%d in all, and the claim: %s", b.Total(), b.Claim())
	}
}

func TestOnlyANewGameIsARelapseAndOnlyWhileItsMistakeStands(t *testing.T) {
	tu := student(t, mated, mated)
	answer(t, tu, 10, "allowedMate", blindspot.Description{})
	wantLevel(t, tu, "allowedMate", 0.5)

	id := profiletest.Add(t, tu, mated, true)
	refreshed(t, tu)
	if m := wantLevel(t, tu, "allowedMate", 0.4); m.Interval != 1 || schedule.DayOf(m.Due) != "2030-05-07" {
		t.Errorf("a new game left %+v", m)
	}
	if r := must(tu.Profiles.ReminderOn(must(tu.Library.Game(id)))); r.Index != 5 || !strings.Contains(r.Sentence, "allowing checkmate, seen 2 times") {
		t.Errorf("the reminder is %+v", r)
	}
	must(tu.Library.MarkMouseSlip(id, 5, true))
	wantLevel(t, tu, "allowedMate", 0.5)
}

func TestTheCoachNoticesARelapseAsItIsPlayed(t *testing.T) {
	tu := student(t, mated, mated)
	moves := must(tu.Library.Open(1)).Moves
	if sound, again := must(tu.Profiles.ReminderOnMove(moves, 1)), must(tu.Profiles.ReminderOnMove(moves, 5)); sound != "" || !strings.Contains(again, "2 times") {
		t.Errorf("said %q and %q", sound, again)
	}
}

func TestPlayingMoreDoesNotWearMasteryDown(t *testing.T) {
	const passed, noChance = `[BlackElo "600"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 g6 0-1`, `1. d4 d5 0-1`
	tu := student(t, mated, mated)
	answer(t, tu, 30, "allowedMate", blindspot.Description{})
	for _, step := range []struct {
		game string
		want float64
	}{{passed, schedule.DrilledLevel}, {mated, 0.7}, {mated, 0.6}, {noChance, 0.6}, {passed, schedule.DrilledLevel}} {
		profiletest.Add(t, tu, step.game, true)
		refreshed(t, tu)
		wantLevel(t, tu, "allowedMate", step.want)
	}
}

func TestMasteryStaysWithWhatWasTrainedWhateverARefitDoes(t *testing.T) {
	s := drilltest.New(t)
	byKnight := blindspot.Description{Cause: cause.AllowedFork, Actor: rules.Knight}
	byPawn := blindspot.Description{Cause: cause.AllowedFork, Actor: rules.Pawn}
	s.Lose(blindspot.Event{Description: byKnight}, blindspot.Event{Description: byKnight}, blindspot.Event{Description: byKnight}, blindspot.Event{Description: byPawn})
	tu := s.Tutor

	answer(t, tu, 8, "allowedFork.by-knight", byKnight)
	wantLevel(t, tu, "allowedFork.by-knight", 0.4)
	wantLevel(t, tu, "allowedFork", 0.3) // three of its four mistakes are trained
	wantLevel(t, tu, "allowedFork.by-pawn", 0)

	check(t, store.Focuses.Save(tu.DB, "allowedFork.by-knight", store.Focus{Key: "allowedFork.by-knight", Fixed: tu.Now()}))
	answer(t, tu, 2, "allowedFork", byPawn)
	for key, level := range map[string]float64{"allowedFork.by-knight": 1, "allowedFork": 0.4, "allowedFork.by-pawn": 0.1, "allowedFork.not-by-knight": 0.1} {
		if m := wantLevel(t, tu, key, level); m.Fixed != (level == 1) {
			t.Errorf("%s: fixed is %v", key, m.Fixed)
		}
	}
}

func TestAnswersUnderAWrongClockDoNotHoldTheSchedule(t *testing.T) {
	tu := student(t, mated)
	tu.Now = func() time.Time { return today.AddDate(3, 0, 0) }
	answer(t, tu, 1, "allowedMate", blindspot.Description{})
	tu.Now = func() time.Time { return today }
	day := schedule.Date(schedule.DayOf(today))
	if m := wantLevel(t, tu, "allowedMate", 0.05); !m.IsDue(day) {
		t.Errorf("it is not due: %+v", m)
	}
	answer(t, tu, 1, "allowedMate", blindspot.Description{})
	if m := wantLevel(t, tu, "allowedMate", 0.1); m.IsDue(day) {
		t.Errorf("it is still due: %+v", m)
	}
}

func TestOneGameMovesTheRankingByOneGamesWorthWhateverItsDate(t *testing.T) {
	const hungQueen = `1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0`
	for _, date := range []string{"2030.05.06", "????.??.??", "2201.01.01"} {
		tu := student(t, slices.Repeat([]string{`[Date "2021.11.03"] ` + mated}, 6)...)
		profiletest.Add(t, tu, `[Date "`+date+`"] `+hungQueen, false)
		all := refreshed(t, tu).Blindspots
		if len(all) != 2 || all[0].Key != "allowedMate" || all[0].Urgency < 0.8 || all[1].Urgency > 0.2 {
			t.Errorf("after a game of %s: %+v", date, all)
		}
	}
}

func TestExercisesAndGamesWithHelpAreNoEvidenceButAreDrilled(t *testing.T) {
	const fromBoard = `[Site "kibitz"] [Event "Serious game"] [Black "You"] [FEN "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"] Nf6 Qxf7# 1-0`
	const coached = `[Site "kibitz"] [Event "Coached game"] [Black "You"] 1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0`
	tu := student(t)
	for _, text := range []string{fromBoard, coached} {
		must(tu.Library.Review(t.Context(), tutortest.Store(t, tu, text, "black"), library.ReviewOptions{Effort: review.Quick}))
	}
	if p := refreshed(t, tu); len(p.Games)+p.Mistakes+len(p.Blindspots) != 0 || p.Assisted != 2 {
		t.Errorf("the profile: %+v", p)
	}
	if d := must(tu.Dashboards.Read(t.Context(), progress.AllSpeeds, nil)); d.Games != 0 || d.Assisted != 2 || must(tu.Books.Open()).Games() != 0 {
		t.Errorf("the dashboard: %+v", d)
	}
	if cards := must(tu.Drills.Deal(drill.Request{Kind: "own"})).Cards; len(cards) != 2 || cards[0].Blindspot == "" {
		t.Errorf("the cards: %+v", cards)
	}
}

// BenchmarkOpen opens a full profile, whose games have as many events and risks as a beginner's.
func BenchmarkOpen(b *testing.B) {
	s, keys := drilltest.New(b), cause.Keys()
	sample := drilltest.Mistake(b, cause.MissedFork, true, drilltest.ForkFEN, "Rc5", "Ne6+ Kf6 Nxc5 Ke5 a4", "a3")
	for game := range profile.MostGames {
		must(store.Observations.Change(s.DB, s.Lose(), func(o *store.Derived[store.Observation]) {
			for i := range 30 {
				sample.Cause, sample.Index = keys[(game+i)%len(keys)], i
				o.Value.Risks = append(o.Value.Risks, blindspot.Risk{Description: sample.Description, Index: i, Share: 1.0 / 3, Plain: true})
				if i < 4 {
					o.Value.Events = append(o.Value.Events, sample)
				}
			}
		}))
	}
	for b.Loop() {
		must(tutortest.Open(b, s.Home, "").Profiles.Open()) // with nothing in memory
	}
}
