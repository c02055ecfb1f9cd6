package endgame_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/analysis/ending"
	"kibitz/engine/rules"
	"kibitz/tutor/drill"
	"kibitz/tutor/endgame"
	"kibitz/tutor/jobs"
	"kibitz/tutor/tutortest"
)

func TestATopicIsPassedOnNewPositionsAndComesBackInTheSession(t *testing.T) {
	const topic = "stopping-pawns"
	tu, seen := withAnyTables(t), map[rules.Key]bool{}
	must(must(tu.Course.Begin(topic)).Hint(t.Context()))
	for i := range endgame.PassStreak {
		if got := must(tu.Course.Topic(topic)); got.IsPassed() || got.Streak != i {
			t.Fatalf("after %d: %+v", i, got)
		}
		a, _ := byHints(t, tu, must(tu.Course.Begin(topic)))
		if !a.IsSolved() || seen[a.Position.Key()] {
			t.Fatalf("%+v", a)
		}
		seen[a.Position.Key()] = true
	}
	isEnding := func(c drill.Card) bool { return c.Ending() == topic }
	if !must(tu.Course.Topic(topic)).IsPassed() || slices.ContainsFunc(must(tu.Drills.Deal(drill.Request{})).Cards, isEnding) {
		t.Fatal("it is not passed, or is due at once")
	}
	tu.Now = func() time.Time { return time.Now().AddDate(0, 0, 4) }
	cards := must(tu.Drills.Deal(drill.Request{})).Cards
	card := cards[slices.IndexFunc(cards, isEnding)]
	if must(tu.Drills.Begin(card).Settle()).Stage != drill.Playing {
		t.Fatal("the card is over before it is played")
	}
	a, _ := byHints(t, tu, must(tu.Course.Begin(topic)))
	if over := must(tu.Drills.Begin(card).Settle()); a.Position.Key() != card.Position.Key() || !over.Grade.Solved() || must(tu.Course.Topic(topic)).IsDue {
		t.Errorf("%+v", over)
	}
}

func TestTheCourseStartsWhereTheTestOrTheStudentsGamesSay(t *testing.T) {
	tu, test, knows := tutortest.New(t), endgame.Placement{}, 12
	for !test.IsOver() {
		test = test.After(slices.Index(ending.Topics(), must(tu.Course.Question(test)).Topic) < knows)
	}
	if err := tu.Course.Place(test); err != nil {
		t.Fatal(err)
	}
	if next, _ := must(tu.Course.Open()).Next(); next < knows-1 || next > knows {
		t.Errorf("it starts at %d", next)
	}
	tutortest.Store(t, tu, `[FEN "8/8/8/4k3/4p3/8/4K3/8 w - - 0 60"] 60. Kd1 Kd4 61. Kd2 e3+ 62. Ke2 Ke4 63. Kd1 Kd3 64. Ke1 e2 65. Kf2 Kd2 0-1`, "white")
	must(tu.Worker.ReviewAll(t.Context(), func(jobs.Progress) {}))
	must(tu.Worker.Refresh(t.Context(), func(jobs.Progress) {}))
	syllabus := must(tu.Course.Open())
	next, _ := syllabus.Next()
	if got := syllabus[next]; got.Key != "holding-pawn-ending" || got.Index != 6 || got.Peers <= 0 || !strings.Contains(got.Experience(), "1 game, and gave away 1 half point") {
		t.Errorf("%+v: %s", got, got.Experience())
	}
}
