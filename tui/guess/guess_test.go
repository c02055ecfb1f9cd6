package guess

import (
	"testing"
	"time"

	"kibitz/engine/pgn"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/drill"
	"kibitz/tutor/tutortest"
)

func TestGuessesAreScoredAndMissesBecomeCards(t *testing.T) {
	tu := tutortest.New(t)
	score, _ := pgn.Parse(`[White "Morphy"] [FEN "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16"] 16. Qb8+ Nxb8 17. Rd8# 1-0`)
	d := screentest.Open(t, screen.Guess{Score: score}, func(f *screen.Frame, to screen.Guess) *Screen {
		return New(Services{tu.Library, tu.Settings, tu.Engines, tu.Drills}, f, to)
	})
	d.WaitFor("Whose moves")
	d.Press("w")
	if d.Shows("Qb8") {
		t.Errorf("the move is given away:\n%s", d.Text())
	}
	d.Enter("Qa3")
	d.WaitFor("16.Qa3?? Blunder +0", "16.Qb8+ Best")
	d.Enter("Rd8")
	d.WaitFor("The game's move", "matched 1 of 2")
	if g := d.Screen.round.Guesses; g[0].Game.Points <= g[1].Game.Points || g[1].Own.Points < 5 {
		t.Errorf("the sacrifice earns %d, and the mate %d", g[0].Game.Points, g[1].Own.Points)
	}
	d.Press("c")
	d.WaitFor("1 card will join")
	tu.Now = func() time.Time { return time.Now().AddDate(0, 0, 1) }
	session, err := tu.Drills.Deal(drill.Request{})
	if err != nil || session.Cards[0].Kind != "guessed" || session.Cards[0].Accepted[0].String() != "b3b8" {
		t.Errorf("%+v, %v", session.Cards[0], err)
	}
}
