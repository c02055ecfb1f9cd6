package play

import (
	"slices"
	"testing"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/practice"
)

func TestAPracticeEndgameEndsAtItsGoalAndIsFoundByItsKey(t *testing.T) {
	tu := student(t, noEngine)
	e, _ := practice.Named("Pawn breakthrough")
	o := Options{}.Practising(e)
	o.Line, _ = e.Position.PlayText("b6 axb6 c6 bxc6 a6 Kg7 a7 Kf7")
	s := start(t, tu, o).plays("b6", "c6", "a6", "a7", "a8=Q")
	attempts, err := Attempts(tu, "practice:")
	if err != nil || len(attempts) != 1 || attempts[0].Outcome != store.Reached || s.Result != rules.WhiteWins {
		t.Errorf("%s, with the attempts %+v, %v", s.Result, attempts, err)
	}
	if again := s.Rematch(false); again.Color != "white" || again.Goal != o.Goal || again.From.FEN() != e.Position.FEN() {
		t.Errorf("the rematch is %+v", again)
	}
}

func TestAWinThatIsThrownAwayEndsEarly(t *testing.T) {
	from := rulestest.Position(t, "3r2k1/5ppp/8/8/8/8/5PPP/3Q2K1 w", "")
	thrown, _ := from.PlayText("Qd5 Rxd5 Kf1 Kf8 Ke1 Ke8")
	p := start(t, student(t, ""), Options{From: from, Line: thrown, Serious: true, Goal: store.Goal{Aim: store.Win}})
	p.plays("Qd5", "Kf1", "Ke1")
	if s := p.until(State.Over); s.Outcome != store.Missed || s.Ending != ByAdjudication || s.Rated {
		t.Errorf("%+v", s.Match)
	}
}

func TestWhenAGoalIsSettled(t *testing.T) {
	for _, c := range []struct {
		aim    store.Aim
		scores []int
		want   store.Outcome
	}{
		{store.Win, []int{400, 0, 0}, ""},
		{store.Win, []int{400, 0, 300, 0}, ""},
		{store.Win, []int{400, 20, 0, -50}, store.Missed},
		{store.Win, []int{400, 950, 1000, 1200}, store.Reached},
		{store.Win, []int{900, 950, 1000, 1200}, ""},
		{store.Hold, []int{0, 0, 0, 0}, ""},
		{store.Hold, slices.Repeat([]int{-20}, heldMoves+1), store.Reached},
		{store.Hold, []int{-40, -600, -700, -900}, store.Missed},
	} {
		var scores []uci.Score
		for _, centipawns := range c.scores {
			scores = append(scores, uci.Score{Centipawns: centipawns})
		}
		if got := settle(c.aim, scores); got != c.want {
			t.Errorf("%s at %v: %q, want %q", c.aim, c.scores, got, c.want)
		}
	}
}

func TestPacingGoals(t *testing.T) {
	for thought, want := range map[time.Duration]store.Outcome{8 * time.Minute: "", 9*time.Minute + time.Second: store.Missed} {
		tu := student(t, noEngine)
		pass := stopTime(tu)
		p := start(t, tu, Options{Clock: "10+5", Serious: true, Goal: store.Goal{Aim: store.KeepTime}})
		pass(thought)
		p.plays("e4")
		if must(t, p.Resign()); p.State().Outcome != want {
			t.Errorf("after a thought of %v: %q", thought, p.State().Outcome)
		}
	}
	s := sheet{position: line(t, "e4"), played: make([]pgn.Move, 1)}
	s.Control.Base, s.Goal.Aim, s.played[0].Clock, s.Left[0] = 10*time.Minute, store.KeepTime, 2*time.Minute, 2*time.Minute
	if got := s.outcome(nil); got != store.Reached {
		t.Errorf("with two minutes of ten left: %q", got)
	}
	s.Goal.Aim = store.TakeTime
	for spent, want := range map[time.Duration]store.Outcome{2 * time.Second: store.Missed, 20 * time.Second: store.Reached} {
		if got := s.outcome([]review.Move{{Position: rules.Start(), Verdict: review.Blunder, Spent: spent}}); got != want {
			t.Errorf("a blunder in %v: %q", spent, got)
		}
	}
}

func TestTheRatingFindsTheLevelOfTheResults(t *testing.T) {
	var matches []store.Match
	for i := range 60 { // three points in four is 191 above the opponent
		matches = append(matches, store.Match{Terms: store.Terms{Rating: 1400}, Points: min(float64(i%4), 1)})
	}
	if s := glicko(1200, matches); s.Rating < 1550 || s.Rating > 1620 || s.Deviation != leastDeviation {
		t.Errorf("%+v", s)
	}
}

func TestClocksAreReadOrRefused(t *testing.T) {
	for _, text := range append([]string{"0.5+0", "180+180"}, Clocks...) {
		if c, err := ParseClock(text); err != nil || ClockName(c) != text {
			t.Errorf("%s is read as %s, %v", text, ClockName(c), err)
		}
	}
	for _, text := range []string{"", "0+0", "0+5", "-1+0", "10+", "10+5+1", "ten", "NaN", "1e2", "181", "1+181"} {
		if _, err := ParseClock(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}
