package play_test

import (
	"math/rand/v2"
	"testing"

	"kibitz/engine/rules/rulestest"
	"kibitz/tutor/play"
)

// A student who waits for no verdict meets every errand half done.
func TestAnImpatientStudentSeesOnlyWhatIsStoredAndNeverTheBotsLastVerdict(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	p := start(t, student(t, ""), play.Options{Seed: 1, From: rulestest.Position(t, "6k1/2r2ppp/8/8/8/8/2P2PPP/3R2K1 w", "")})
	for range 30 {
		s := p.State()
		if dice.IntN(2) == 0 {
			s = p.turn()
		}
		if last := len(s.Moves) - 1; s.ToMove() && last >= 0 && s.Moves[last].Verdict != "" {
			t.Fatalf("the bot's %s shows as %s", s.Moves[last].SAN(), s.Moves[last].Verdict)
		}
		for i, m := range s.Moves {
			if played := s.Position.History()[i+1].LastMove(); m.Move != played {
				t.Fatalf("the verdict on %s is that of %s", played, m.Move)
			}
		}
		switch legal := s.Position.Moves(); {
		case s.CanTakeBack && (s.Over() || dice.IntN(3) == 0):
			must(t, p.TakeBack())
		case s.ToMove():
			must(t, p.Move(s.Position, legal[dice.IntN(len(legal))]))
		}
	}
	if s, g := p.turn(), p.stored(); g.Score.Final.FEN() != s.Position.FEN() || s.Forked {
		t.Errorf("the board shows %s, and the store has %s", s.Position, g.PGN)
	}
}
