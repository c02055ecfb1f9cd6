package drill_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"kibitz/analysis/cause"
	"kibitz/analysis/pace"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/jobs"
	"kibitz/tutor/profile"
	"kibitz/tutor/profile/profiletest"
)

// dealt returns the cards of one kind in the day's usual session.
func dealt(s *drilltest.Student, kind string) []drill.Card {
	return slices.DeleteFunc(must(s.Drills.Deal(drill.Request{})).Cards, func(c drill.Card) bool { return c.Kind != kind })
}

func TestAboutHalfOfTheMovesAskedAboutAreSafeAndEitherAnswerIsProved(t *testing.T) {
	s := drilltest.New(t)
	profiletest.Add(t, s.Tutor, profiletest.Mated, false)
	b := must(s.Worker.Refresh(t.Context(), func(jobs.Progress) {})).Blindspots[0]
	draw, cards, safe := must(s.Drills.DrawSafe(b)), map[bool]store.Card{}, 0
	for range 60 {
		c, ok := draw()
		if !ok {
			t.Fatal("no card")
		}
		if cards[c.Question.Yes] = c; c.Question.Yes {
			safe++
		}
	}
	if safe < 20 || safe > 40 {
		t.Errorf("%d of 60 are safe", safe)
	}
	for yes, c := range cards {
		c.Kind = "safe"
		a := shown(must(begin(s, c).Answer(yes)))
		if headline, _ := a.Task(); !yes {
			if a.Stage != drill.Thinking || headline != "Right: it is not safe" {
				t.Fatalf("stage %d: %s", a.Stage, headline)
			}
			a = tryAll(t, a, "Qxf7#")
		} else {
			if a.Stage != drill.Thinking || a.Grade != 0 || a.Position.LastMove() != c.Question.Reply {
				t.Fatalf("a yes was enough: stage %d, grade %d", a.Stage, a.Grade)
			}
			a = must(a.Try(t.Context(), a.Rest().First()))
		}
		if !a.Grade.Solved() || strings.Contains(a.Remark.Text, "is not safe") == yes {
			t.Errorf("grade %d: %s", a.Grade, a.Remark.Text)
		}
	}
}

func TestALeakIsOneCardLedIntoByItsMoves(t *testing.T) {
	s := drilltest.New(t)
	for range 3 {
		profiletest.Add(t, s.Tutor, profiletest.Mated, false)
	}
	cards := dealt(s, drill.LeakKind)
	if len(cards) != 1 || len(cards[0].Lead) != 5 {
		t.Fatalf("%+v", cards)
	}
	if a := tryAll(t, shown(s.Drills.Begin(cards[0])), "Nf6", "g6"); a.Grade != store.Lapse || !strings.Contains(a.Remark.Text, "Your habit here is 3...Nf6") {
		t.Errorf("grade %d: %s", a.Grade, a.Remark.Text)
	}
	if s.Time = s.Time.AddDate(0, 0, 1); len(dealt(s, drill.LeakKind)) != 1 {
		t.Error("it is not back the next day")
	}
}

// playFor finishes a game for a card, and settles it.
func playFor(t *testing.T, s *drilltest.Student, c drill.Card, outcome store.Outcome) drill.Attempt {
	a := s.Drills.Begin(c)
	if must(a.Settle()).Stage != drill.Playing {
		t.Fatal("settled before its game")
	}
	must(store.Matches.Change(s.DB, store.GameID(s.Time.Unix()), func(m *store.Match) {
		m.Goal, m.Ending, m.Ended, m.Outcome = c.PlayOut.GoalFor(c.ID), "resignation", s.Time, outcome
	}))
	return must(a.Settle())
}

func TestPlayOutsComeTwiceAWeekAndAFailedOneIsRepeated(t *testing.T) {
	s := drilltest.New(t)
	ending := drilltest.Mistake(t, cause.PassiveKing, false, "8/8/4k3/4p3/8/4K3/8/8 b - - 0 50", "Kd5", "Kd3", "Kf3")
	ending.Best.Score.Centipawns, ending.Played.Score.Centipawns = 0, -600
	s.Lose(ending)
	s.Lose(drilltest.Mistake(t, cause.LoosePiece, false, "6k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 30", "Kf8", "Kf1", "Ra7"))
	var got []string
	outcomes := []store.Outcome{store.Missed, store.Reached, store.Reached}
	for day := range 16 {
		for _, c := range dealt(s, "playout") {
			if a := playFor(t, s, c, outcomes[len(got)]); a.Grade.Solved() != (outcomes[len(got)] == store.Reached) || c.PlayOut.Rating <= s.Settings.Rating() {
				t.Errorf("grade %d against %d", a.Grade, c.PlayOut.Rating)
			}
			got = append(got, strconv.Itoa(day)+string(c.PlayOut.Aim))
		}
		s.Time = s.Time.AddDate(0, 0, 1)
	}
	if want := []string{"0win", "4win", "8hold"}; !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestRunningShortPrescribesAPacedGameAtTheUsualControl(t *testing.T) {
	s := drilltest.New(t)
	if err := s.Settings.Change(func(set *store.Settings) { set.Minutes = 15 }); err != nil {
		t.Fatal(err)
	}
	for range 3 {
		must(store.Observations.Change(s.DB, s.Lose(), func(o *store.Derived[store.Observation]) {
			o.Value.Clock = pace.Sheet{Control: pgn.TimeControl{Base: 5 * time.Minute, Increment: 3 * time.Second}, Sides: [2]pace.Use{{Short: true}}}
		}))
	}
	cards := must(s.Drills.Deal(drill.Request{})).Cards
	c := cards[len(cards)-1]
	if _, task := s.Drills.Begin(c).Task(); c.Kind != "paced" || c.PlayOut.Clock != "5+3" || !strings.Contains(task, "Keep over 30 seconds") {
		t.Fatalf("%+v: %s", c, task)
	}
	if a := playFor(t, s, c, store.Reached); !strings.Contains(a.Remark.Text, "1 of 1 paced game") {
		t.Error(a.Remark.Text)
	}
	s.Time = s.Time.AddDate(0, 0, 1)
	if len(dealt(s, "paced")) != 0 || len(must(s.Drills.Deal(drill.Request{Blindspot: profile.RunningShort})).Cards) != 1 {
		t.Error("the next day it should come only when asked for")
	}
}
