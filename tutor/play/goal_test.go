package play_test

import (
	"testing"
	"time"

	"kibitz/engine/rules/rulestest"
	"kibitz/store"
	"kibitz/tutor/play"
)

func TestAWinThatIsThrownAwayEndsEarly(t *testing.T) {
	from := rulestest.Position(t, "3r2k1/5ppp/8/8/8/8/5PPP/3Q2K1 w", "")
	thrown, _ := from.PlayText("Qd5 Rxd5 Kf1 Kf8 Ke1 Ke8")
	p := start(t, student(t, ""), play.Options{From: from, Line: thrown, Serious: true, Goal: store.Goal{Aim: store.Win}})
	p.plays("Qd5", "Kf1", "Ke1")
	if s := p.until(play.State.Over); s.Outcome != store.Missed || s.Ending != play.ByAdjudication || s.Rated {
		t.Errorf("%+v", s.Match)
	}
}

func TestPacingGoals(t *testing.T) {
	for thought, want := range map[time.Duration]store.Outcome{8 * time.Minute: "", 9*time.Minute + time.Second: store.Missed} {
		tu := student(t, noEngine)
		pass := stopTime(tu)
		p := start(t, tu, play.Options{Clock: "10+5", Serious: true, Goal: store.Goal{Aim: store.KeepTime}})
		pass(thought)
		p.plays("e4")
		if must(t, p.Resign()); p.State().Outcome != want {
			t.Errorf("after a thought of %v: %q", thought, p.State().Outcome)
		}
	}
}

func TestClocksAreReadOrRefused(t *testing.T) {
	for _, text := range append([]string{"0.5+0", "180+180"}, play.Clocks...) {
		if c, err := play.ParseClock(text); err != nil || play.ClockName(c) != text {
			t.Errorf("%s is read as %s, %v", text, play.ClockName(c), err)
		}
	}
	for _, text := range []string{"", "0+0", "0+5", "-1+0", "10+", "10+5+1", "ten", "NaN", "1e2", "181", "1+181"} {
		if _, err := play.ParseClock(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}
