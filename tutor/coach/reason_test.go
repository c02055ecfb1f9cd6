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
		{"a weak pawn is not why a game is won", "r3kb1r/1p3ppp/p1n1pq2/1BPpn3/3B4/2P2P2/PP1N1P1P/R2QK2R w KQkq", "",
			"Bxc6+ bxc6 Qe2 Ng6 Bxf6 gxf6 f4 Rg8 Nb3", "Qa4 Qf4 O-O-O O-O-O Bxa6 bxa6 Qxa6+ Kc7", cp(413), cp(-79), "Bxc6+", "isolated"},
		{"both moves save the rook", "r5k1/ppp1q1p1/5R2/3b3p/3Pr2N/4P1QP/P5P1/R5K1 w", "",
			"Rf5 Rxh4 Rxd5 Re4 Rc1 c6", "Raf1 Rxh4 R6f5 c6 Re5 Qd8 Ref5 Re4 Rxh5", cp(30), cp(-162), "Rxh4", "queen"},
		{"a side that is better does more than stay in the game", "r1b2rk1/pp2npp1/1n6/3pPqNQ/3P1P2/P3B3/P5PP/R4RK1 b", "",
			"Qg6 Qxg6 fxg6 e6", "Ng6 Qh7#", cp(241), uci.Score{Mate: -1}, "keep the advantage", "stay in the game"},
		{"a blunder gives up more than some ground", "rnbqr1k1/ppp2p1p/6p1/4P3/8/2PB1N2/P1P3PP/R2Q1RK1 w", "",
			"Qd2 Qe7 Rae1 Be6 Ng5 Nd7 Qf4", "Rb1 Nc6 Bb5 Qxd1 Rfxd1 Bg4 Ba4 Re6", cp(158), cp(-44), "White's advantage is gone", "some ground"},
		{"a skewer that wins a rook does not win the queen", "rn3r2/p6p/5p2/1p1kp3/8/7Q/Pq3PPP/R3R1K1 w", "",
			"Rac1 Qxc1 Rxc1 Rd8 Rd1+ Kc5 Rxd8 Nc6 Rxa8 h5 Rc8", "Qxh7 Ke6 Rac1 Rd8 Rc7 Rd7 Qg8+ Ke7 Rxd7+ Nxd7 Qxa8", cp(590), cp(21), "Rac1", "queen with a skewer"},
		{"a slower mate has not missed a promotion", "k7/8/P3N3/2K5/8/8/8/R7 w", "",
			"a7 Kb7 a8=Q#", "Nc7+ Kb8 a7+ Kxc7 Ra6 Kd7", uci.Score{Mate: 2}, uci.Score{Mate: 6}, "quicker", "promotes"},
		{"a piece lost either way brings nothing in return", "r1bq3r/ppp2kpp/2nb1n2/3pP3/3P4/5N2/PPP3PP/RNBQ1RK1 b", "",
			"Be7 exf6 Bxf6 Bg5 Rf8 Bxf6 gxf6 Nc3 Kg8", "Ne4 exd6 Rf8 dxc7 Qxc7 Nc3 Kg8 Nxd5 Qf7 Ne3", cp(-190), cp(-219), "bishop on d6", "in return"},
		{"taking back wins nothing, pin or no pin", "r4rk1/ppp2ppp/2n3q1/2N1p3/2B2n2/3P1NPb/PPP2P1P/R1BQR1K1 w", "Bxf4",
			"exf4 Re4 fxg3 hxg3 Bg4 d4 b6", "exf4 Re4 fxg3 hxg3 Bg4 d4 b6", cp(-413), cp(-413), "", "winning"},
		{"a queen that can run is not won", "5rk1/p4rpp/3q4/1p3PB1/3P4/3Q3P/PP4P1/R4RK1 w", "",
			"Bf4 Qxf4 Rxf4 g6 g4 b4", "Qxb5 Qxd4+ Kh1 h6 Rad1 Qe4", cp(593), cp(570), "", "queen on d6"},
		{"a guard blocked by its own side is no interference", "rnb2rk1/pppnqpp1/4p2p/3pP3/3P2QP/2N5/PPP2PP1/R3KBNR w", "",
			"Qg3 c5 dxc5 Nc6 Nf3 f5 exf6 Nxf6", "Bd3 c5 f4 cxd4 Nce2 Qb4+ Kf1 Qxb2 Rd1 f5 Qg6", cp(-7), cp(-150), "c5", "cut off"},
		{"a bishop is not credited with the rook's skewer", "8/1p2kp1p/1Bp1r1p1/2P5/1n6/3R4/6PP/5K2 w", "",
			"Rb3 Re4 Ba5 Nd5 Rxb7+ Ke6 Rb8 Rc4 Bb6 Rc1+ Kf2", "Ra3 Na6 Rb3 Re5 h3 Nxc5 Bxc5+ Rxc5 Rxb7+ Ke6 g4", cp(-259), cp(-420), "Rb3", "Ba5 skewers"},
		{"an attack that comes either way is no reason", "2B2rk1/2P1Rp1p/1R4p1/8/p4P2/2bn1K2/1p4PP/8 w", "",
			"Rb8 Bb4 Be6 Bxe7 Ba2 Nb4 Rxf8+ Bxf8 Bb1 a3 c8=Q", "Bd7 Bb4 Re8 Rxe8 Rxb4 Nxb4 Bxe8 b1=Q c8=Q Qf1+ Kg4", cp(96), cp(-277), "Rb8", "rook on e7"},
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
