package pgn_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"kibitz/engine/pgn"
)

// standardForm writes a control as the standard does.
func standardForm(c pgn.TimeControl) string {
	var fields []string
	for i, p := range append([]pgn.Period{{Moves: c.Moves, Time: c.Base, Increment: c.Increment}}, c.Later[:]...) {
		if i > 0 && p.Time == 0 {
			break
		}
		field := fmt.Sprintf("%d/%v+%v", p.Moves, p.Time.Seconds(), p.Increment.Seconds())
		fields = append(fields, strings.TrimSuffix(strings.TrimPrefix(field, "0/"), "+0"))
	}
	return strings.Join(fields, ":")
}

func TestTimeControlsAreReadAsTheyWereMeant(t *testing.T) {
	for want, spellings := range map[string][]string{
		"5400+30": {
			"5400+30", "90+30", "90 + 30", "90 minutes + 30 seconds per move", "90min+30sec", `90'+30"`, "90'+30''", "G/90+30",
			"G90 inc 30", "1:30:00+30", "1h30 + 30s", "1 hour 30 minutes, 30 seconds increment from move 1", "1.5 hours + 30",
		},
		"40/5400+30:1800+30": {
			"40/5400+30:1800+30", "40/90+30:30+30", "40/90, SD/30 +30", "90'/40+30'+30''", "90 min/40 moves + 30 min + 30 sec/move",
			"90 minutes for 40 moves, then 30 minutes for the rest, with 30 seconds per move from move 1",
		},
		"40/7200:20/3600:900+30": {
			"40/7200:20/3600:900+30", "40 moves in 2 hours, 20 moves in 1 hour, then 15 minutes with 30 seconds from move 61",
		},
		"300+1":    {"5|1", "5 | 1", "5+1", "5:00+1", "Blitz 5+1", "300|1"},
		"3600+5":   {"G/60;d5", "G/60 d/5", "3600d5", "G/60, delay 5"},
		"900+10":   {"15+10"},
		"600":      {"10", "10+0", "10 min", "*600"},
		"3600+30":  {"60+30"},
		"60":       {"60", "60+0"},
		"120+12":   {"120+12"},
		"180+2":    {"180+2", "3+2"},
		"10+0.05":  {"10+0.05"},
		"1/30":     {"1/30"},
		"1/259200": {"1/259200", "1 in 3 days"},
		"259200":   {"3 days per move"},
		"0":        {"", "-", "?", "0+0", "unlimited", "NaN+1e99", "99999999 days", "999999999999+5"},
	} {
		for _, text := range spellings {
			game := pgn.Game{Tags: pgn.Tags{{"TimeControl", text}}}
			got, known := game.TimeControl()
			if standardForm(got) != want || known != (want != "0") {
				t.Errorf("%q was read as %s, %v; want %s", text, standardForm(got), known, want)
			}
		}
	}
}

func TestTheClocksDecideBetweenMinutesAndSeconds(t *testing.T) {
	for text, want := range map[string]pgn.Speed{
		`[TimeControl "90+30"] 1. e4 {[%clk 1:30:30]} *`:            pgn.Classical,
		`[TimeControl "90+30"] 1. e4 {[%clk 0:01:58]} *`:            pgn.Rapid,
		`[TimeControl "60"] 1. e4 e5 {[%clk 0:59:50]} *`:            pgn.Classical,
		`[TimeControl "180+30"] 1. e4 {[%clk 3:00:00]} *`:           pgn.Classical,
		`[TimeControl "15"] 1. e4 {[%clk 0:00:15]} *`:               pgn.Bullet,
		`[TimeControl "60"] 1. e4 {[%clk 0:10:00]} *`:               pgn.Bullet,
		`[TimeControl "15"] 1. e4 *`:                                pgn.Rapid,
		`[Site "https://lichess.org/a"] [TimeControl "15"] 1. e4 *`: pgn.Bullet,
		`[Site "ChessKid.com"] [TimeControl "5|1"] 1. e4 *`:         pgn.Blitz,
	} {
		game, err := pgn.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		if got := game.Speed(); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestAPeriodsLastMoveBringsTheNextPeriodsTime(t *testing.T) {
	for text, want := range map[string]map[int][2]time.Duration{
		"40/7200:20/3600:900+30": {39: {0, 0}, 40: {0, 3600}, 41: {0, 0}, 60: {0, 900}, 61: {30, 0}, 80: {30, 0}},
		"40/7200:20/3600":        {60: {0, 3600}, 70: {0, 0}, 80: {0, 3600}},
		"180+2":                  {1: {2, 0}, 40: {2, 0}},
	} {
		game := pgn.Game{Tags: pgn.Tags{{"TimeControl", text}}}
		control, _ := game.TimeControl()
		for move, seconds := range want {
			increment, nextPeriod := control.Added(move)
			if increment != seconds[0]*time.Second || nextPeriod != seconds[1]*time.Second {
				t.Errorf("%s, move %d: %v and %v", text, move, increment, nextPeriod)
			}
		}
	}
}
