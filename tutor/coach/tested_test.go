package coach_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
)

// explained reviews a game at a rating with a real engine, and tests the reason for every move.
func explained(t *testing.T, pool *uci.Pool, fen, moves string, rating int) []review.Move {
	t.Helper()
	an := review.Analyst{Engines: pool, Judge: review.Judge{Curve: chance.Fitted(), Model: human.Embedded()}}
	g := review.Game{Final: rulestest.Position(t, fen, moves), Ratings: [2]int{rating, rating}}
	a, err := an.Review(t.Context(), g, review.Analysis{}, review.Quick, nil)
	if err == nil {
		a, err = an.Confirm(t.Context(), g, a, rules.White, rules.Black)
	}
	judged := an.Judge.Game(g, a)
	probes, failure := cause.Test(t.Context(), an, judged...)
	if err = errors.Join(err, failure); err != nil {
		t.Fatal(err)
	}
	for i := range judged {
		if judged[i].Probes = probes[i]; !cause.IsTested(judged[i]) {
			t.Errorf("%s lacks a probe", judged[i].SAN())
		}
	}
	return judged
}

const (
	lasker     = "d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=Q"
	uncovering = "d4 d5 Bf4 Nc6 e3 e6 Bb5 Bb4+ c3 Be7 Qh5 Nf6 Qg5 h6 Qxg7 Rg8 Qxh6 Bf8 Qh3"
	opera      = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+"
)

func TestTheLastMoveGetsItsRealReason(t *testing.T) {
	pool := enginetest.Pool(t)
	for _, c := range []struct{ name, fen, moves, says, never string }{
		{"a knight given up later is no price", "8/6k1/8/2r5/3N4/8/P7/4K3 w", "Kd2", "winning a rook ", "for a knight"},
		{"a missed perpetual", "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 40", "h3", "perpetual check", "attack"},
		{"an underpromotion", "", lasker, "promotes to a knight with check", "takes the knight"},
		{"a discovered attack", "", uncovering, "uncovers an attack by the bishop on c8 against the queen", "bishop on f4"},
		{"a draw either way", "7k/8/8/7P/8/3B2K1/8/8 w - - 0 52", "Bh7", "a draw anyway", "in return"},
		{"a threat outweighs a guard", "", "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5", "attacks the pawn on f7", "e4"},
		{"a piece that only seems to hang", "1r3r2/p3q1kp/6p1/8/1Pb1Rp2/P4Q1P/5PP1/R5K1 b", "Qf6", "2.Rxc4 loses to 2...Qxa1+", "away from"},
		{"a repetition allowed", "5kbq/3Q2n1/6p1/r3PpKn/2n5/8/8/q7 w - - 0 4", "Qc8+ Kf7 Qd7+ Kf8 Qd8+ Kf7", "draw by repetition", "Kf7 forces"},
		{"both moves take back", "rnb1kbnr/pp2pppp/2Pq4/8/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 0 4", "Qxc6", "pins the queen", "recaptures"},
		{"an isolated pawn is not three pawns", "r1bq1rk1/p2n2bp/1p2p3/1Bp5/3pn2Q/3P1N2/PPP3PP/R1B2RK1 w - - 0 15", "dxe4", "15.Qxe4", "isolated"},
		{"a breakthrough", "8/8/4p3/6p1/2kp2P1/7P/2PK4/8 w - - 0 48", "Kc1", "48.h4, which breaks through", "centre"},
		{"a threat with no attack on the king", "2k4r/3b3p/p4p2/2b1n3/1pP5/1B4B1/PP3PPP/3R2K1 w - - 0 28", "Rd5", "bishop on c5", "king"},
		{"a third attacker", "r5k1/Pr4pp/4p3/Q2p3q/8/7P/2P2PP1/R3R1K1 b - - 2 31", "Qf7", "pawn on a7", "e6"},
		{"getting out of check is no plan", "2k5/3b3p/p4p2/8/1pP2P2/1B5P/PP3RP1/4r2K w - - 1 34", "Kh2", "", "f6"},
		{"a sacrifice by name", "", opera, "sound sacrifice of the queen", "only good"},
		{"a threat to fork", "", "e4 c6 d4 d5 exd5 cxd5 Nc3 Nf6 Bf4 Nc6 Nb5", "threatens Nc7+, forking the king and the rook", "wins the"},
	} {
		moves := explained(t, pool, c.fen, c.moves, 1400)
		text := coach.Audience{Level: coach.Club}.OnMove(moves, len(moves)-1).Text
		if !strings.Contains(text, c.says) || strings.Contains(text, c.never) {
			t.Errorf("%s: %q should say %q and never %q", c.name, text, c.says, c.never)
		}
		checkRemarks(t, moves[len(moves)-1:])
	}
}

func TestDecidedGamesAreGradedByTheResultAndByWhatCanBeSeen(t *testing.T) {
	const unclaimed = "e4 e5 d3 Qg5 Bxg5 Bd6 Be2 Bf8 Bf1 Bd6 Be2 Bf8 Bf1 Bd6 Be2 Bf8 Nc3 Nf6 Bxf6 gxf6"
	pool := enginetest.Pool(t)
	for _, c := range []struct {
		name, fen, moves string
		serious          string // the moves that are mistakes or blunders
		isLevel          bool
		claims           int
	}{
		{name: "queening", fen: "8/4P3/3K4/8/8/2k5/8/8 w - - 0 61", moves: "e8=Q"},
		{name: "a slower mate", fen: "8/8/8/1P4k1/7p/7P/8/6K1 w - - 0 55", moves: "b6 Kf4 b7 Kg3 b8=Q+ Kxh3 Qb3+"},
		{name: "a slower win", fen: "1r6/5ppp/p1k2p2/2P5/3P4/5N2/PP3PPP/R3Q1K1 w", moves: "b4"},
		{name: "two knights", fen: "8/8/2k5/8/3N4/8/5N2/6K1 b - - 0 60", moves: "Kd5 Kg2 Kxd4", isLevel: true},
		{name: "bishops of one colour", fen: "8/8/3k4/8/8/7K/6pP/4b3 b - - 1 4", moves: "g1=Q", isLevel: true},
		{name: "a mate in one", fen: "4Rb1k/p5pp/5p2/1p2p3/8/5N2/1PP2PPP/2B1K2R w", moves: "Be3", serious: "Be3"},
		{name: "a repetition", fen: "5kbq/3Q2n1/6p1/r3PpKn/2n5/8/8/q7 w - - 0 4", moves: "Qc8+ Kf7 Qd7+ Kf8 Qd8+ Kf7 Qd7+ Kf8", serious: "Kf7"},
		{name: "a repetition not claimed", moves: unclaimed, serious: "Qg5", claims: 1},
		{name: "fifty moves not claimed", fen: "8/8/8/4k3/8/8/P2K4/R7 w - - 98 100", moves: "Rb1 Kd5 Rb4 Kc5 Rh4 Kb5 Rh5+ Ka4 Kc3 Ka3 Ra5#", claims: 1},
		{name: "an early queen", moves: "e4 c5 Qh5"},
	} {
		moves, claims := explained(t, pool, c.fen, c.moves, 1100), 0
		var serious []string
		for i, m := range moves {
			claims += strings.Count(coach.Audience{}.OnMove(moves, i).Text, "could have been claimed")
			if m.Verdict.IsSerious() {
				serious = append(serious, m.SAN())
			}
			shown := slices.Index(review.Errors[:], m.Verdict) + 1
			if fall := 100 * (m.Chance - m.After); m.Basis == "" && m.Verdict != review.Best && m.Verdict != review.Forced && shown != min(int(fall/5), 3) {
				t.Errorf("%s: %s is %s, and the chances fall by %.1f", c.name, m.SAN(), m.Verdict, fall)
			}
			if c.isLevel && (m.Chance != 0.5 || m.After != 0.5) {
				t.Errorf("%s: %s goes from %.2f to %.2f", c.name, m.SAN(), m.Chance, m.After)
			}
		}
		if strings.Join(serious, " ") != c.serious || claims != c.claims {
			t.Errorf("%s: the mistakes are %v, and a claim is mentioned %d times", c.name, serious, claims)
		}
	}
}

func TestAQuietReasonIsNotSaidUntilItIsTested(t *testing.T) {
	moves := explained(t, enginetest.Pool(t), "r4r2/1pp3pk/p2pR2p/3P1p1P/6q1/2N2Q2/PPb2PP1/4R1K1 w - - 0 28", "Qe3", 2000)
	tested := coach.Audience{}.OnMove(moves, 0)
	moves[0].Probes = nil
	untested := coach.Audience{}.OnMove(moves, 0)
	if !strings.Contains(tested.Text, "attacks") || strings.Contains(untested.Text, "attacks") || untested.Cause == "" {
		t.Errorf("tested, it says %q; untested, %q with the cause %q", tested.Text, untested.Text, untested.Cause)
	}
}

func TestAHintPutsAThreatOfMateFirst(t *testing.T) {
	p := rulestest.Position(t, "", "e4 e5 Bc4 Nf6 Qh5")
	hints := coach.Audience{}.Hints(p, uci.Line{Score: uci.Score{Centipawns: 900}, Moves: rulestest.Line(t, p, "Nxh5")})
	if text := hints[coach.HintIdea].Text; !strings.Contains(text, "threatens mate") {
		t.Error(text)
	}
}
