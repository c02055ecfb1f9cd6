package coach_test

import (
	"strings"
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
)

// The lines and scores are Stockfish's, from real games.
func TestReasonsAreToThePoint(t *testing.T) {
	cp := func(n int) uci.Score { return uci.Score{Centipawns: n} }
	for _, c := range []struct {
		name, fen, before      string
		best, played           string
		bestScore, playedScore uci.Score
		says, never            string
	}{
		{"taking back is no reason", "", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5",
			"dxe5 Qxg4", "Bxd1 Bxf7+ Ke7 Nd5#", cp(-200), uci.Score{Mate: -2}, "which avoids the mate", "recaptures"},
		{"a plain recapture needs no remark", "", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6",
			"dxc6 O-O", "dxc6 O-O", cp(-10), cp(-10), "", "c6"},
		{"a guarded pawn is no answer to mate", "2k5/ppp4r/4R3/1PPp2p1/5p2/2B2P1r/P7/R5K1 w", "",
			"Rf1 Kd7 Rg6 Rh1+ Kf2", "Re5 Rh1+ Kf2 R7h2#", cp(60), uci.Score{Mate: -2}, "avoids the mate", "pawn"},
		{"a bishop that the best line trades is not kept safe", "3r1rk1/p3b1pp/2n2p2/8/BPnNb3/2P1B3/P4PPP/R2R2K1 w", "",
			"Nxc6 Bxc6 Bxc6 Nxe3 fxe3 f5 Kf2 Kh8 Ke2", "Bxc6 Nxe3 Bxe4 Nxd1 Rxd1 g6 Kf1 f5 Bc2", cp(265), cp(20), "Nxc6", "e3 safe"},
		{"a weak pawn is not why a game is won", "r3kb1r/1p3ppp/p1n1pq2/1BPpn3/3B4/2P2P2/PP1N1P1P/R2QK2R w", "",
			"Bxc6+ bxc6 Qe2 Ng6 Bxf6 gxf6 f4 Rg8 Nb3", "Qa4 Qf4 O-O-O O-O-O Bxa6 bxa6 Qxa6+ Kc7", cp(413), cp(-79), "Bxc6+", "isolated"},
		{"both moves save the rook", "r5k1/ppp1q1p1/5R2/3b3p/3Pr2N/4P1QP/P5P1/R5K1 w", "",
			"Rf5 Rxh4 Rxd5 Re4 Rc1 c6", "Raf1 Rxh4 R6f5 c6 Re5 Qd8 Ref5 Re4 Rxh5", cp(30), cp(-162), "Rxh4", "queen"},
		{"a side that is better does more than stay in the game", "r1b2rk1/pp2npp1/1n6/3pPqNQ/3P1P2/P3B3/P5PP/R4RK1 b", "",
			"Qg6 Qxg6 fxg6 e6", "Ng6 Qh7#", cp(241), uci.Score{Mate: -1}, "keep the advantage", "stay in the game"},
		{"a blunder gives up more than some ground", "rnbqr1k1/ppp2p1p/6p1/4P3/8/2PB1N2/P1P3PP/R2Q1RK1 w", "",
			"Qd2 Qe7 Rae1 Be6 Ng5 Nd7 Qf4", "Rb1 Nc6 Bb5 Qxd1 Rfxd1 Bg4 Ba4 Re6", cp(158), cp(-44), "gives up White's advantage", "some ground"},
		{"a skewer that wins a rook does not win the queen", "rn3r2/p6p/5p2/1p1kp3/8/7Q/Pq3PPP/R3R1K1 w", "",
			"Rac1 Qxc1 Rxc1 Rd8 Rd1+ Kc5 Rxd8 Nc6 Rxa8 h5 Rc8", "Qxh7 Ke6 Rac1 Rd8 Rc7 Rd7 Qg8+ Ke7 Rxd7+ Nxd7 Qxa8", cp(590), cp(21), "Rac1", "queen with a skewer"},
		{"a threat made by a capture names the capture", "1r2n1k1/6pp/4p2q/p3NpR1/2pP4/5Q1P/P4PRK/1r6 w", "",
			"Rxf5 Nd6 Rf4 c3 Ng4 Qg6 Nf6+ Qxf6 Rxf6 c2 Qg4", "Qc6 c3 Qxc3 R1b7 Qc6 Rc7 Qa6 Qf6 Qxa5", cp(114), cp(-47), "pawn on f5", "in return"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := rulestest.Position(t, c.fen, c.before)
			f := review.Finding{
				Best:   uci.Line{Score: c.bestScore, Moves: rulestest.Line(t, p, c.best)},
				Played: uci.Line{Score: c.playedScore, Moves: rulestest.Line(t, p, c.played)},
			}
			m := judged(p.Play(f.Played.First()), f, 1500)
			for _, rating := range levels {
				text := coach.Audience{Level: coach.LevelFor(rating)}.OnMove([]review.Move{m}, 0).Text
				if !strings.Contains(text, c.says) || strings.Contains(text, c.never) {
					t.Errorf("at %d: %q should say %q and never %q", rating, text, c.says, c.never)
				}
			}
		})
	}
}
