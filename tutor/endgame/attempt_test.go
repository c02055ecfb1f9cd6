package endgame_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/analysis/ending"
	"kibitz/engine/human"
	"kibitz/engine/rules/rulestest"
	"kibitz/tutor/endgame"
	"kibitz/tutor/tutortest"
)

var every = flag.Int("every", 0, "play out every `n`th position of the course")

func practise(t *testing.T, tu *tutortest.Tutor, fen string, goal ending.Result) endgame.Attempt {
	return tu.Course.Practise(endgame.Exercise{Position: rulestest.Position(t, fen, ""), Goal: goal})
}

func try(t *testing.T, a endgame.Attempt, move string) endgame.Attempt {
	return must(a.Try(t.Context(), must(a.Now.ParseMove(move))))
}

func TestTheMoveThatThrowsTheResultAwayStopsTheGameWithItsPrinciple(t *testing.T) {
	for name, open := range map[string]func(*testing.T) *tutortest.Tutor{"tables": withTables, "search": func(t *testing.T) *tutortest.Tutor { return tutortest.New(t) }} {
		t.Run(name, func(t *testing.T) {
			a := try(t, practise(t, open(t), "8/4k3/8/8/3K4/4P3/8/8 w", ending.Win), "e4")
			sure := map[string]string{"tables": "it is a draw", "search": "should be a draw"}[name]
			if text := a.Remark.Text; !a.IsRefused() || a.Now != a.Position || !strings.Contains(text, "take the opposition") || !strings.Contains(text, sure) || strings.Contains(text, "Ke5") {
				t.Fatalf("%+v", a)
			}
			if a = try(t, a, "Ke5"); a.IsRefused() || a.Now.Ply() != a.Position.Ply()+2 || !a.Helped {
				t.Errorf("the second try gives %+v", a)
			}
		})
	}
}

func TestStalemateAndTheFiftyMoveRuleGiveAWinAway(t *testing.T) {
	tu := withTables(t)
	if a := try(t, practise(t, tu, "7k/8/8/5Q2/8/8/8/K7 w", ending.Win), "Qf7"); !strings.Contains(a.Remark.Text, "stalemate") || a.IsOver() {
		t.Errorf("%+v", a)
	}
	if a := try(t, practise(t, tu, "6k1/8/6K1/8/8/8/8/5R2 w - - 96 60", ending.Win), "Kg5"); !strings.Contains(a.Remark.Text, "fifty-move") {
		t.Errorf("%+v", a)
	}
}

func TestHintsTeachTheMethodAndNotAnyMoveThatDraws(t *testing.T) {
	a := practise(t, tutortest.New(t), "4k3/7R/8/3KP3/8/8/r7/8 b", ending.Draw)
	if a = must(a.Hint(t.Context())); !strings.Contains(a.Remark.Text, "third rank") {
		t.Error(a.Remark.Text)
	}
	if a = must(must(a.Hint(t.Context())).Hint(t.Context())); !strings.HasPrefix(a.Remark.Text, "Play 1...Ra6.") {
		t.Error(a.Remark.Text)
	}
}

// byHints plays an attempt out by its hints, and returns it with the time of each reply.
func byHints(t *testing.T, tu *tutortest.Tutor, a endgame.Attempt) (_ endgame.Attempt, times []time.Duration) {
	for !a.IsOver() && !a.IsRefused() {
		line, _, err := endgame.Referee{Engines: tu.Engines}.Teach(t.Context(), a.Now)
		began := time.Now()
		a = must(a.Try(t.Context(), must(line, err).First()))
		times = append(times, time.Since(began))
	}
	return a, times
}

func sample(t *testing.T) (some []endgame.Exercise) {
	if *every == 0 {
		t.Skip("needs -every")
	}
	n := 0
	for _, topic := range ending.Topics() {
		for _, e := range endgame.Exercises(topic) {
			if n++; n%*every == 0 {
				some = append(some, e)
			}
		}
	}
	return some
}

// TestHintsReachTheGoal measures the hints and the time of the replies, with whatever tables KIBITZ_SYZYGY names.
func TestHintsReachTheGoal(t *testing.T) {
	some, tu, solved := sample(t), tutortest.New(t), 0
	endgame.Referee{Engines: tu.Engines}.Warm(t.Context())
	var times []time.Duration
	for _, e := range some {
		a, own := byHints(t, tu, tu.Course.Practise(e))
		if times = append(times, own...); a.IsSolved() {
			solved++
		} else {
			_, moves := a.Now.Played()
			t.Errorf("%s %s: %s; %s %s", e.Topic, e.Position.FEN(), e.Position.LineSAN(moves...), a.Refused, a.Remark.Text)
		}
	}
	slices.Sort(times)
	t.Logf("%d of %d solved in %d moves; replies: median %v, 99%% %v, slowest %v", solved, len(some), len(times), times[len(times)/2], times[len(times)*99/100], times[len(times)-1])
}

// TestSearchesAgreeWithTheTables has people's moves judged with no tables, and checks each verdict with them.
func TestSearchesAgreeWithTheTables(t *testing.T) {
	some, without := sample(t), tutortest.New(t)
	truth, dice := endgame.Referee{Engines: withTables(t).Engines}, rand.New(rand.NewPCG(1, 1))
	var sound, blamed, losing, stopped, named int
	for _, e := range some {
		for a := without.Course.Practise(e); truth.Engines.Tables().Covers(a.Now) && !a.IsOver() && a.Now.Ply() < 20; {
			m := without.Engines.Model().Odds(a.Now, human.Player{Rating: 1500}).Draw(dice)
			keeps := ending.ResultOf(must(truth.Lines(t.Context(), a.Now, 1, 100, m))[0].Score) >= e.Goal
			a = must(a.Try(t.Context(), m))
			if keeps {
				sound++
			} else {
				losing++
			}
			switch isThrown := a.IsRefused(); {
			case isThrown && keeps:
				blamed++
				t.Errorf("%s %s: %s", a.Now.FEN(), a.Refused, a.Remark.Text)
			case isThrown:
				if stopped++; strings.HasPrefix(a.Remark.Text, "This is ") {
					named++
				}
			}
			if !keeps || a.IsRefused() {
				break
			}
		}
	}
	t.Logf("%d of %d sound moves blamed; %d of %d losing ones stopped at once, %d with a principle", blamed, sound, stopped, losing, named)
}
