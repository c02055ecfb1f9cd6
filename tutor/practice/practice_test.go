package practice_test

import (
	"testing"

	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/practice"
)

func TestEveryLevelHasMiddlegamesAndEndgames(t *testing.T) {
	for level := coach.Beginner; level <= coach.Advanced; level++ {
		count := map[bool]int{}
		for _, e := range practice.For(level) {
			count[e.IsEndgame()]++
			if found, _ := practice.Named(e.Name); found.Position != e.Position || e.Plan == "" || e.IsEndgame() == (e.Goal.Task() == "") {
				t.Errorf("%s needs a name of its own, a plan, and a task if it has a goal", e.Name)
			}
			if !e.IsEndgame() && e.Position.Opening().Name == "" {
				t.Errorf("%s does not come from a named opening", e.Name)
			}
		}
		if count[false] < 8 || count[true] < 4 {
			t.Errorf("%v: %d middlegames and %d endgames", level, count[false], count[true])
		}
	}
}

func TestTheEngineAgreesWithEveryExercise(t *testing.T) {
	pool := enginetest.Pool(t)
	for _, e := range practice.All() {
		request, least, most := uci.Request{Position: e.Position, Nodes: 8_000}, -130, 130
		switch e.Goal {
		case practice.Mate, practice.Promote:
			request.Nodes, least, most = 60_000, 200, uci.Score{Mate: 1}.Worth()
		case practice.Draw:
			request.Nodes, least, most = 60_000, -100, 100
		}
		result, err := pool.Search(t.Context(), uci.Live, request)
		if err != nil {
			t.Fatal(err)
		}
		if score := result.Best().Score; score.Worth() < least || score.Worth() > most {
			t.Errorf("%s scores %v for the student", e.Name, score)
		}
	}
}

func TestOutcome(t *testing.T) {
	const shuffle = "Kf7 Kb2 Kg7 Kc2 Kh7 Kd2 "
	for _, c := range []struct {
		name       string
		goal       practice.Goal
		fen, moves string
		want       practice.Outcome
	}{
		{"mate", practice.Mate, "7k/8/5K2/8/8/8/8/6Q1 w", "Qg7#", practice.Reached},
		{"stalemate", practice.Mate, "7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", practice.Missed},
		{"not yet", practice.Mate, "7k/8/5K2/8/8/8/8/6Q1 w", "Qg2", practice.Open},
		{"a safe queen", practice.Promote, "8/P7/8/8/8/8/8/K5k1 w", "a8=Q", practice.Reached},
		{"a queen that can be taken", practice.Promote, "8/Pk6/8/8/8/8/8/K7 w", "a8=Q+", practice.Open},
		{"a queen that is taken", practice.Promote, "8/Pk6/8/8/8/8/8/K7 w", "a8=Q+ Kxa8", practice.Missed},
		{"the pawn is caught", practice.Draw, "8/8/8/8/1Pk5/8/8/K7 b", "Kxb4", practice.Reached},
		{"too soon to call it held", practice.Draw, "6k1/8/8/8/8/8/P7/K7 b", shuffle, practice.Open},
		{"a middlegame", "", rules.StartFEN, "f3 e6 g4 Qh4#", practice.Open},
	} {
		start, err := rules.ParseFEN(c.fen)
		if err != nil {
			t.Fatal(c.name, err)
		}
		now, err := start.PlayText(c.moves)
		if err != nil {
			t.Fatal(c.name, err)
		}
		if got := (practice.Exercise{Position: start, Goal: c.goal}).Outcome(now); got != c.want {
			t.Errorf("%s: got outcome %d, want %d", c.name, got, c.want)
		}
	}
}

func TestADrawIsHeldOnlyWithNothingLost(t *testing.T) {
	start, _ := rules.ParseFEN("4k3/7R/8/3KP3/8/8/r7/8 b - - 0 1")
	for fen, want := range map[string]practice.Outcome{
		"4k3/7R/8/3KP3/8/8/r7/8 b - - 0 26": practice.Reached,
		"4k3/7R/8/3KP3/8/8/8/8 b - - 0 26":  practice.Open,
	} {
		now, _ := rules.ParseFEN(fen)
		if got := (practice.Exercise{Position: start, Goal: practice.Draw}).Outcome(now); got != want {
			t.Errorf("%s: got outcome %d, want %d", fen, got, want)
		}
	}
}
