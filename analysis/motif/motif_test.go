package motif_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
)

func pieces(m motif.Motif) []motif.Piece {
	return slices.DeleteFunc(append([]motif.Piece{m.Actor, m.Pivot}, m.Targets...), motif.Piece.IsZero)
}

func TestEachMotifGivesItsPlyAndMen(t *testing.T) {
	for _, c := range []struct {
		kind                  motif.Kind
		fen, last, line, want string
	}{
		{motif.Fork, "8/6k1/8/2r5/3N4/8/P7/4K3 w", "", "Ne6+ Kf6 Nxc5", "0 Ne6 kg7 rc5"},
		{motif.Pin, "4k3/8/2q5/8/P7/8/8/5BK1 w", "", "Bb5 Qxb5 axb5", "0 Bb5 qc6 ke8"},
		{motif.Skewer, "8/8/8/3k3q/8/8/8/R3K3 w", "", "Ra5+ Kd4 Rxh5", "0 Ra5 kd5 qh5"},
		{motif.DiscoveredAttack, "6k1/7p/3q4/8/8/3B4/8/3R2K1 w", "", "Bxh7+ Kxh7 Rxd6", "0 Rd1 Bh7 qd6"},
		{motif.DoubleCheck, "4k3/8/8/8/4N3/8/8/4R1K1 w", "", "Nf6+", "0 Re1 Nf6 ke8"},
		{motif.HangingPiece, "", "e4 e5 Nf3 Nc6 Ng5", "Qxg5", "0 qd8 Ng5"},
		{motif.TrappedPiece, "6k1/8/8/8/8/1P6/b1P5/2K5 w", "", "Kb2 Kf7 Kxa2", "0 Kb2 ba2"},
		{motif.BackRankMate, "6k1/5ppp/8/8/8/8/8/R5K1 w", "", "Ra8#", "0 Ra8 kg8"},
		{motif.SmotheredMate, "5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "", "Qg8+ Rxg8 Nf7#", "2 Nf7 kh8"},
		{motif.MateIn2, "5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "", "Qg8+ Rxg8 Nf7#", "2 Nf7 kh8"},
		{motif.Sacrifice, "5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "", "Qg8+ Rxg8 Nf7#", "0 Qg8"},
		{motif.Deflection, "3qk3/5p2/8/8/2B5/8/8/3QK3 w", "", "Bxf7+ Kxf7 Qxd8", "0 Bf7 ke8 qd8"},
		{motif.Overloading, "6k1/5ppp/1b1r4/8/3n4/8/1R3PPP/3R2K1 w", "", "Rxb6 Rxb6 Rxd4", "0 Rb6 rd6 bb6 nd4"},
		{motif.Attraction, "6k1/8/3q4/6N1/8/8/8/6KR w", "", "Rh8+ Kxh8 Nf7+ Kg7 Nxd6", "0 Rh8 kg8"},
		{motif.CapturingDefender, "6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w", "", "Bxf6 gxf6 Rxd5", "0 Bf6 nf6 bd5"},
		{motif.Interference, "3r3k/8/8/2P5/4N3/3b4/8/3R2K1 w", "", "Nd6 Kg8 Rxd3", "0 Nd6 rd8 bd3"},
		{motif.Intermezzo, "6k1/7p/8/8/1b6/2NB4/1P6/6K1 b", "Bxc3", "Bxh7+ Kxh7 bxc3", "0 Bh7 bc3"},
		{motif.Promotion, "8/P7/8/8/8/8/6k1/K7 w", "", "a8=Q+", "0 Pa7 Qa8"},
		{motif.AdvancedPawn, "8/8/P7/8/8/8/6k1/K7 w", "", "a7", "0 Pa6"},
		{motif.KingsideAttack, "r1bq1rk1/ppp2ppp/8/6NQ/8/8/PPP2PPP/R3KB1R w", "", "Qxh7#", "0 Qh7 kg8"},
	} {
		from := rulestest.Position(t, c.fen, c.last)
		var got []string
		for _, m := range motif.Find(from, rulestest.Line(t, from, c.line)) {
			if m.Kind == c.kind {
				got = append(got, fmt.Sprint(m.Ply))
				for _, piece := range pieces(m) {
					got = append(got, fmt.Sprintf("%c%s", piece.Letter(), piece.Square))
				}
			}
		}
		if text := strings.Join(got, " "); text != c.want {
			t.Errorf("%s: got %q, want %q", c.kind, text, c.want)
		}
	}
}

func TestARecaptureIsNotAHangingPiece(t *testing.T) {
	from := rulestest.Position(t, "", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6")
	if found := motif.Find(from, rulestest.Line(t, from, "dxc6")); found != nil {
		t.Errorf("found %v", found)
	}
}

func TestExchangeCountsOnlyLegalCaptures(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		want      int
	}{
		{"4k3/8/2n5/4p3/8/5N2/8/4K3 w", "Nxe5", -2},
		{"4k3/8/2n5/1B2p3/8/5N2/8/4K3 w", "Nxe5", 1}, // the guard is pinned
		{"3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 1},   // a rook behind a rook
		{"r3k3/1P6/8/8/8/8/8/4K3 w", "bxa8=Q+", 13},
	} {
		p := rulestest.Position(t, c.fen, "")
		if got := p.Exchange(rulestest.Line(t, p, c.move)[0]); got != c.want {
			t.Errorf("%s in %s: got %d, want %d", c.move, c.fen, got, c.want)
		}
	}
}

func TestEveryManOfAMotifIsOnTheBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		l := motif.Line{rules.Start()}
		for l.Len() < 120 && l.End().Ending() == "" {
			moves := l.End().Moves()
			l = append(l, l.End().Play(moves[random.IntN(len(moves))]))
		}
		for _, m := range l.Motifs() {
			for _, piece := range pieces(m) {
				if l[m.Ply].At(piece.Square) != piece.Piece && l[m.Ply+1].At(piece.Square) != piece.Piece {
					t.Errorf("%s from %s: no %s on %s", m.Kind, l[m.Ply], piece.Kind(), piece.Square)
				}
			}
		}
	}
}
