package review_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
)

// clocked returns the moves of a game with its clocks, unjudged.
func clocked(t *testing.T, text string) []review.Move {
	t.Helper()
	g, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	control, _ := g.TimeControl()
	return review.Judge{}.Game(review.Game{Final: g.Final, Control: control, Moves: g.Main.Moves}, review.Analysis{})
}

const (
	atMove38 = `[FEN "6k1/5ppp/4p3/3r4/8/4P3/2R2PPP/6K1 w - - 0 38"] `
	twoSteps = `[TimeControl "40/5400+30:1800+30"] ` + atMove38
	rising   = `1. e4 {[%clk 1:30:30]} e5 {[%clk 1:30:30]} 2. Nf3 {[%clk 1:30:50]} Nc6 {[%clk 1:30:50]}
		3. Bc4 {[%clk 1:31:10]} Bc5 {[%clk 1:31:10]} 4. Ng5 {[%clk 1:31:09]} *`
)

func TestHowLongAMoveTook(t *testing.T) {
	const unknown = "?"
	for name, c := range map[string]struct {
		game string
		want []string // for White's moves after the first
	}{
		"an increment":                         {`[TimeControl "90 minutes + 30 seconds per move"] ` + rising, []string{"10s", "10s", "31s"}},
		"no control":                           {rising, []string{unknown, unknown, unknown}},
		"a control that the clocks contradict": {`[TimeControl "5400"] ` + rising, []string{unknown, unknown, unknown}},
		"no control, and clocks that only fall": {
			`1. e4 {[%clk 0:05:00]} e5 {[%clk 0:05:00]} 2. Nf3 {[%clk 0:04:53]} *`, []string{"7s"},
		},
		"a premove": {
			`[TimeControl "300"] 1. e4 {[%clk 0:05:00]} e5 {[%clk 0:05:00]} 2. Nf3 {[%clk 0:05:00]} *`, []string{"0s"},
		},
		"a missing clock": {
			`[TimeControl "300"] 1. e4 {[%clk 0:05:00]} e5 2. Nf3 Nc6 3. Bc4 {[%clk 0:04:00]} *`, []string{unknown, unknown},
		},
		"time given by the opponent": {
			`[TimeControl "300"] 1. e4 {[%clk 0:05:00]} e5 2. Nf3 {[%clk 0:05:10]} Nc6 3. Bc4 {[%clk 0:05:02]} *`, []string{unknown, "8s"},
		},
		"a new period": {
			twoSteps + `38. g3 {[%clk 0:15:00]} g6 39. Kg2 {[%clk 0:10:00]} Kg7 40. Rc5 {[%clk 0:32:30]} *`, []string{"5m30s", "8m0s"},
		},
		"a period that is added late": {
			twoSteps + `38. g3 {[%clk 0:15:00]} g6 39. Kg2 {[%clk 0:10:00]} Kg7 40. Rc3 {[%clk 0:10:29]} h6 41. h3 {[%clk 0:39:00]} *`,
			[]string{"5m30s", unknown, unknown},
		},
		"clocks that were not connected": {
			`[TimeControl "5400+30"] ` + strings.ReplaceAll("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 *", " ", " {[%clk 0:00:00]} "),
			[]string{unknown, unknown, unknown, unknown},
		},
		"correspondence": {
			`[TimeControl "1/259200"] 1. e4 {[%clk 0:22:44.2]} e5 2. Nf3 {[%clk 0:00:04]} Nc6 3. Bc4 {[%clk 2:17:59.9]} *`,
			[]string{unknown, unknown},
		},
	} {
		moves := clocked(t, c.game)
		var got []string
		for i := 2; i < len(moves); i += 2 {
			if moves[i].Timed() {
				got = append(got, moves[i].Spent.Round(time.Second).String())
				continue
			}
			got = append(got, unknown)
			if pressure := cause.TimePressureOf(moves, i); pressure != "" {
				t.Errorf("%s: %s was played in %s", name, moves[i].SAN(), pressure)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestTheLastMoveOfAPeriodIsMadeWithTheTimeThatWasLeft(t *testing.T) {
	moves := clocked(t, twoSteps+`38. g3 {[%clk 0:15:00]} g6 39. Kg2 {[%clk 0:00:35]} Kg7 40. Rc5 {[%clk 0:31:03]} *`)
	if left, pressure := moves[4].TimeLeft(), cause.TimePressureOf(moves, 4); left != 63*time.Second || pressure != cause.TimeTrouble {
		t.Errorf("%q with %v left", pressure, left)
	}
}
