package pgn_test

import (
	"testing"
	"time"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

func TestSpeedFollowsTheSite(t *testing.T) {
	const lichess, chessCom = "https://lichess.org/abcdefgh", "Chess.com"
	for _, c := range []struct {
		site, control   string
		base, increment time.Duration
		speed           pgn.Speed
	}{
		{lichess, "120+1", 120, 1, pgn.Bullet},
		{lichess, "0+1", 0, 1, pgn.Bullet},
		{lichess, "180+0", 180, 0, pgn.Blitz},
		{lichess, "300+5", 300, 5, pgn.Rapid},
		{chessCom, "300+5", 300, 5, pgn.Blitz},
		{lichess, "1800+0", 1800, 0, pgn.Classical},
		{chessCom, "1800", 1800, 0, pgn.Rapid},
		{chessCom, "1/259200", 259200, 0, pgn.Correspondence},
		{lichess, "-", 0, 0, pgn.Correspondence},
		{"Paris", "40/5400+30:1800+30", 5400, 30, pgn.Classical},
		{"Paris", "-", 0, 0, ""},
		{"Paris", "NaN+1e99", 0, 0, ""},
	} {
		game := pgn.Game{Tags: pgn.Tags{{"Site", c.site}, {"TimeControl", c.control}}}
		got, _ := game.TimeControl()
		if got.Base != c.base*time.Second || got.Increment != c.increment*time.Second || game.Speed() != c.speed {
			t.Errorf("%v: got %v, %q", game.Tags, got, game.Speed())
		}
	}
}

func TestTimeIsAsExactAsTheTags(t *testing.T) {
	for want, tags := range map[string]pgn.Tags{
		"2024-03-01 23:10:05": {{"Date", "2024.03.02"}, {"UTCDate", "2024.03.01"}, {"UTCTime", "23:10:05"}},
		"2024-03-02 00:00:00": {{"Date", "2024-3-2"}, {"UTCDate", "????.??.??"}},
		"1857-01-01 00:00:00": {{"Date", "1857.??.??"}},
		"2007-02-01 00:00:00": {{"Date", "2007.02.29"}},
		"0001-01-01 00:00:00": {{"Date", "01/02/2024"}, {"UTCTime", "23:10:05"}},
	} {
		if got := tags.Time().Format(time.DateTime); got != want {
			t.Errorf("%v: got %s", tags, got)
		}
	}
}

func TestSiteIsWhereTheGameWasPlayed(t *testing.T) {
	for site, want := range map[string]pgn.Site{
		"https://lichess.org/abcdefgh": pgn.Lichess, "Chess.com": pgn.ChessCom, "https://www.chess.com/game/live/1": pgn.ChessCom,
		"https://lichess.org/broadcast/a/b": pgn.OtherSite, "playchess.com": pgn.OtherSite, "?": pgn.OtherSite,
	} {
		if got := (pgn.Tags{{"Site", site}}).Site(); got != want {
			t.Errorf("%s: got %s", site, got)
		}
	}
}

func TestOnlyARatingIsARating(t *testing.T) {
	for value, want := range map[string]int{"1500": 1500, "1500?": 1500, "?": 0, "-5": 0, "99999": 0} {
		if got := (pgn.Tags{{"blackelo", value}}).Rating(rules.Black); got != want {
			t.Errorf("%s: got %d", value, got)
		}
	}
}
