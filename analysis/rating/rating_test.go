package rating

import (
	"testing"

	"kibitz/engine/pgn"
)

func TestChessComRatingsRiseAndComeBack(t *testing.T) {
	for r := 100; r < 2400; r += 50 {
		converted := ToLichess(pgn.ChessCom, r)
		if back := FromLichess(pgn.ChessCom, converted); converted <= r || back < r-1 || back > r+1 {
			t.Errorf("%d became %d and then %d", r, converted, back)
		}
		if got := ToLichess(pgn.Lichess, r); got != r {
			t.Errorf("Lichess's %d became %d", r, got)
		}
	}
}
