package pace

import (
	"slices"
	"testing"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// sheet reviews a game in which the moves at indexes 2 and 3 are blunders, and the rest are sound.
func sheet(t *testing.T, text string) Sheet {
	g, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	moves := review.Judge{}.Game(review.Game{Final: g.Final, Moves: g.Main.Moves, Control: pgn.TimeControl{Base: 10 * time.Minute}}, review.Analysis{})
	for i := range moves {
		m := &moves[i]
		if m.Verdict, m.Chance, m.After, m.Best = review.Good, 0.5, 0.25, (uci.Line{Moves: []rules.Move{m.Move}}); i >= 2 {
			m.Verdict = review.Blunder
		}
	}
	return Of(g, moves)
}

const (
	tenMinutes = `[TimeControl "600"] `
	start      = ` 1. e4 {[%clk 0:10:00]} e5 {[%clk 0:10:00]} 2. Ba6 {[%clk 0:10:00]} `
)

func TestAMistakeIsRushedOnlyIfItWasQuick(t *testing.T) {
	s := sheet(t, tenMinutes+start+`Ba3 {[%clk 0:09:30]} *`)
	if white, black := s.Sides[0], s.Sides[1]; !slices.Equal(white.Rushed, []int{2}) || black.Rushed != nil || black.Critical != 1 || black.Tested() {
		t.Errorf("%+v", s)
	}
}

func TestRunningShortAndLosingOnTime(t *testing.T) {
	if s := sheet(t, tenMinutes+start+`Ba3 {[%clk 0:00:59]} *`); s.Sides[0].Short || !s.Sides[1].Short {
		t.Errorf("%+v", s)
	}
	for how, want := range map[string]float64{"Time forfeit": 75, "Ann won on time": 75, "time won - game abandoned": 0} {
		if black := sheet(t, tenMinutes+`[Termination "`+how+`"]`+start+`1-0`).Sides[1]; black.Forfeit != want || black.Short != (want > 0) {
			t.Errorf("%s: %+v", how, black)
		}
	}
}

func TestLeavingALichessGameIsNoLossOnTime(t *testing.T) {
	const tags = tenMinutes + `[Site "https://lichess.org/abcdefgh"] [Termination "Time forfeit"]`
	for clock, want := range map[string]bool{"0:08:00": false, "0:01:30": true} {
		black := sheet(t, tags+`1. e4 {[%clk 0:10:00]} e5 {[%clk `+clock+`]} 2. Ba6 {[%clk 0:10:00]} 1-0`).Sides[1]
		if black.Short != want || (black.Forfeit > 0) != want {
			t.Errorf("with %s left: %+v", clock, black)
		}
	}
}

func TestAGameWithoutARunningClockSaysNothing(t *testing.T) {
	for _, text := range []string{`[TimeControl "1/86400"]` + start + "*", start + "*"} {
		if s := sheet(t, text); s.Control.Base != 0 || s.Sides[0].Moves != 0 {
			t.Errorf("%s: %+v", text, s)
		}
	}
}

func TestAGameWithoutClockTimesShowsOnlyALossOnTime(t *testing.T) {
	s := sheet(t, tenMinutes+`[Termination "Time forfeit"] 1. e4 e5 2. Ba6 1-0`)
	if white, black := s.Sides[0], s.Sides[1]; white.Cost() != 0 || black.Cost() == 0 || black.Tested() {
		t.Errorf("%+v", s)
	}
}
