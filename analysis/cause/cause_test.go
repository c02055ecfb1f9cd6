package cause_test

import (
	"testing"
	"time"

	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
)

func line(t *testing.T, p *rules.Position, score uci.Score, moves string) uci.Line {
	t.Helper()
	return uci.Line{Score: score, Moves: rulestest.Line(t, p, moves)}
}

func cp(n int) uci.Score   { return uci.Score{Centipawns: n} }
func mate(n int) uci.Score { return uci.Score{Mate: n} }

// The lines and scores are Stockfish's, from real games.
func TestCompare(t *testing.T) {
	for _, c := range []struct {
		name, fen, before      string
		best, played           string
		bestScore, playedScore uci.Score
		want                   cause.Key
	}{
		{"a guard walks away", "r2q2k1/ppp2pp1/3b1n1p/4rb2/2P5/P1NQ4/1P2BPPP/R1B2RK1 w", "",
			"Qd1 c6 Bf4 Re6", "Qg3 Rxe2 Qf3 Bg4 Qxb7 Re8", cp(-68), cp(-490), cause.MovedDefender},
		{"a pinned knight moves", "r3k2r/ppq1bppp/3p4/2pBp2b/3nP3/P2PBN1P/1PP2PP1/R2Q1RK1 w", "",
			"Bxd4 cxd4 c3", "Nxd4 Bxd1 Raxd1 cxd4 Bg5", cp(103), cp(-328), cause.OpenedLine},
		{"the last move's attack is ignored", "3r2k1/ppp2ppp/4qn2/N1Ppr3/3Q4/4P1Pb/PP3PBP/R3R1K1 w", "Nxb7",
			"Re8 Bh1 Re4", "Bxg2 Nxd8 Qh3 Qh4 Qxh4 gxh4 Bf3", cp(40), cp(-254), cause.IgnoredThreat},
		{"a fork is allowed", "3r4/8/5N2/2k1p3/p1B4P/3P2P1/1b2K3/8 b", "",
			"Kd4 Ne4 Rc8", "Rf8 Nd7+ Kd4 Nxf8 e4", cp(200), cp(-377), cause.AllowedFork},
		{"a pin is missed", "3r4/8/2k2N1b/4p2p/p1B5/3PP1P1/1P5P/5K2 b", "",
			"Rf8 Ke2 Rxf6 d4", "Kc5 Ne4+ Kb6 Ke2", cp(486), cp(165), cause.MissedPin},
		{"a trapped rook is missed", "8/5pkp/3pr1p1/2pNp1B1/4P3/3P3P/2r2PP1/3R2K1 w", "",
			"Nc7 h6 Nxe6+ fxe6 Be7", "f4 h6 Bh4", cp(431), cp(203), cause.MissedTrappedPiece},
		{"an overloaded queen", "5r2/1q2b2k/2pnQ1p1/1p1p3p/1P1PpP2/2P1P1N1/4KB2/R7 b", "",
			"Rf6 Qh3 Qc7", "Ra8 Rxa8 Qxa8 Qxe7+ Kh6 Qxd6 Qa7", cp(150), cp(-533), cause.AllowedRemovalOfGuard},
		{"a rook is given away, whatever comes later", "r3q1k1/1b2P2p/p2R1pp1/1pp5/5B2/5N2/PbP2PPP/4R1K1 w", "",
			"Nd2 g5 Bg3 Kf7", "Rxf6 Bxf6 Bg5 Bxf3 Bxf6 Qc6 gxf3 Re8 a3", cp(-277), cp(-529), cause.MiscountedExchange},
		{"pieces thrown away to put off mate are not the cause", "8/8/2pQ2pk/1p1p3p/1P1PpP2/2P1P1N1/5BK1/1q6 b", "",
			"Kg7 Qc7+ Kg8", "h4 Nf5+ Kh5 Nxh4 Qh1+ Kxh1 g5 Qg6+ Kg4", cp(-652), mate(-6), cause.AllowedMate},
		{"a mate is missed", "6k1/p5pp/8/5QB1/8/7P/Pq4P1/R6K w", "",
			"Qe6+ Kf8 Qe7+ Kg8 Qe8#", "Rf1 h6", mate(3), cp(777), cause.MissedMate},
		{"a knight is left hanging, though the best move gives it up too", "r1bqk2r/3n1pbp/2p3p1/p2pp1N1/PpPP4/1B1Q4/1P2NPPP/R4RK1 w", "",
			"Nxf7 Kxf7 cxd5 Ke8 d6 Qb6 Qg3 Kd8 Rad1 exd4", "cxd5 Qxg5 dxc6 Nf6 f4 exf4 Qb5 Bh6 h4 Qf5 Nxf4", cp(0), cp(-208), cause.LoosePiece},
		{"a queen sells itself after a discovered attack", "r2qr1k1/pp2bppp/5n2/3p4/5Bn1/1BN5/PPP1QPPP/R3R1K1 w", "",
			"Qf3 Bc5 Bg3 Qd7 h3 d4 Nd5 Nxd5 Bxd5", "h3 Bc5 Qxe8+ Nxe8 hxg4 Nf6 Rad1 Nxg4 Bg3 Qb6 Re2", cp(201), cp(-116), cause.AllowedDiscoveredAttack},
		{"two rooks for the queen are not free material", "r4r2/q5k1/2pb2pp/1p1p1n2/1P1PpPQ1/2P1P3/3KNB2/R6R b", "",
			"Qxa1 Rxa1 Rxa1 Ng3 Ra2+ Ke1 Rc2 Nxf5+ Rxf5 Kf1 Rxc3", "Qb6 Ng3 Rxa1 Rxa1 Qc7 Nxf5+ Rxf5 Bh4 Bf8 Ra6 Qd7", cp(301), cp(84), cause.MissedExchange},
		{"a bishop is chased", "8/1R2bkpp/p4p2/P1p5/3r4/5P2/3B1P1P/7K w", "",
			"Be3 Rd1+ Kg2 c4 Ra7 Rd6 Bc5 Re6 Rc7 Ke8 Bxe7", "Bc3 Rd3 Bb2 Ke6 Ra7 Rd6 f4 g6 Ba3 Rc6 f5+", cp(-5), cp(-219), cause.LostTempo},
		{"a pawn break is neglected", "r2qkb1r/1b3ppp/ppnppn2/2p5/P1B1PP2/2NP1N2/1PP3PP/R1BQ1RK1 w kq", "",
			"f5 d5 Ba2 Qd7 e5 Ng4 Ng5 exf5 Nxd5 Ncxe5", "Kh1 d5 exd5 exd5 Bb3 Be7 Ne2 O-O c3 Bd6 Ng3", cp(80), cp(-62), cause.CentralPlay},
		{"the queens are offered", "5rk1/5pb1/p2n3p/1q3bp1/3P4/1PN1QP1P/P5P1/2R2RK1 b", "",
			"Qb7 Rfd1 Bg6 Qf2 Rd8 d5 Nf5", "Qd3 Qxd3 Bxd3 Rfd1 Bg6 Ne2 Re8 Kf2 Bf8 Rc6 a5", cp(215), cp(8), cause.BadTrade},
		{"with nothing to show there is no cause", "2kr1bnr/pppbqpp1/2n4p/8/2BP4/8/PPP1NPPP/RNBQ1RK1 w", "",
			"Nd2 g5 Re1 Nf6 c3 Re8", "Be3 Nf6 Nbc3 g5 Qd2 Ng4 h3", cp(194), cp(86), ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := rulestest.Position(t, c.fen, c.before)
			got := cause.Compare(p, line(t, p, c.bestScore, c.best), line(t, p, c.playedScore, c.played), nil)
			if got.Key != c.want {
				t.Errorf("got %q, want %q", got.Key, c.want)
			}
			if got.Key != "" && got.Main().Line.Len() < 1 && got.Flaw.Kind == "" {
				t.Error("the cause has no proof")
			}
		})
	}
}

func TestPaceOf(t *testing.T) {
	start := review.Move{HasClock: true, Clock: 10 * time.Minute}
	for _, c := range []struct {
		left, spent time.Duration
		want        cause.TimePressure
	}{
		{20 * time.Second, 5 * time.Second, cause.TimeTrouble},
		{8 * time.Minute, time.Second, cause.Haste},
		{8 * time.Minute, 20 * time.Second, ""},
	} {
		moves := []review.Move{start, start, {HasClock: true, Clock: c.left, Spent: c.spent}}
		if got := cause.TimePressureOf(moves, 2); got != c.want {
			t.Errorf("%v spent with %v left: got %q, want %q", c.spent, c.left, got, c.want)
		}
	}
}

func TestDoomedLooksBackToTheLastChance(t *testing.T) {
	p := rulestest.Position(t, "", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5")
	later := rulestest.Position(t, p.FEN(), "Bxd1 Bxf7+")
	moves := []review.Move{
		{Position: p, Verdict: review.Blunder, Best: line(t, p, cp(-200), "dxe5 Qxg4"), Played: line(t, p, mate(-2), "Bxd1 Bxf7+ Ke7 Nd5#")},
		{},
		{Position: later, Verdict: review.Forced, Best: line(t, later, mate(-1), "Ke7 Nd5#")},
	}
	if doom, ok := cause.Doomed(moves, 2); !ok || doom != (cause.Doom{Mate: true, LastChance: 0}) {
		t.Errorf("got %+v, %t", doom, ok)
	}
}
