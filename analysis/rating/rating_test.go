package rating

import (
	"testing"

	"kibitz/engine/pgn"
)

func TestEveryScaleRisesAndComesBack(t *testing.T) {
	for scale := range scales {
		for r, below := Lowest, 0; r <= Highest; r += 50 {
			converted := ToLichess(scale, r)
			if back := FromLichess(scale, converted); converted <= below || back < r-1 || back > r+1 {
				t.Errorf("%s: %d became %d and then %d", scale, r, converted, back)
			}
			below = converted
		}
	}
}

func TestAGamesRatingsGoByItsSiteAndSpeed(t *testing.T) {
	for tags, want := range map[string]int{
		`[Site "Chess.com"] [TimeControl "180"]`:                    1560,
		`[Site "Chess.com"] [TimeControl "600"]`:                    1363,
		`[Site "https://lichess.org/abcdefgh"] [TimeControl "300"]`: 1166,
		`[Site "https://lichess.org/abcdefgh"] [TimeControl "600"]`: 1000,
		`[Site "Hastings"] [TimeControl "180"]`:                     1000,
		`[RatingScale "chess.com blitz"] [TimeControl "900"]`:       1560,
		`[RatingScale "fide"]`:                                      1237,
	} {
		g, err := pgn.Parse(tags + " 1. e4 *")
		if err != nil {
			t.Fatal(err)
		}
		if got := ToLichess(g.RatingScale(), 1000); got != want {
			t.Errorf("%s: 1000 became %d, want %d", tags, got, want)
		}
	}
}
