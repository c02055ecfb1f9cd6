package rules_test

import (
	"strings"
	"sync"
	"testing"

	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
)

func perft(p *rules.Position, depth int) int {
	if depth == 1 {
		return len(p.Moves())
	}
	total := 0
	for _, m := range p.Moves() {
		total += perft(p.Play(m), depth-1)
	}
	return total
}

func TestPerft(t *testing.T) {
	for _, c := range []struct {
		fen          string
		depth, nodes int
	}{
		{rules.StartFEN, 4, 197281},
		{"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 3, 97862},
		{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674624},
		{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422333},
		{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62379},
		{"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3, 89890},
	} {
		if got := perft(rulestest.Position(t, c.fen, ""), c.depth); got != c.nodes {
			t.Errorf("%s: perft(%d) = %d, want %d", c.fen, c.depth, got, c.nodes)
		}
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves string
		want             rules.Ending
	}{
		{"fool's mate in UCI", "", "f2f3 e7e6 g2g4 d8h4", rules.Checkmate},
		{"stalemate", "7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", rules.Stalemate},
		{"an unusable en passant square is no difference", "", "1.e4 Nf6 2.Nf3 Ng8 3.Ng1 Nf6 4.Nf3 Ng8 5.Ng1", rules.Repetition},
		{"twice is not three times", "", "1.e4 Nf6 2.Nf3 Ng8 3.Ng1", ""},
		{"a lost castling right is a difference", "", "e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8", ""},
		{"fifty moves", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2", rules.FiftyMoves},
		{"mate outranks fifty moves", "4k3/8/4K3/8/8/8/8/R7 w - - 99 80", "Ra8", rules.Checkmate},
		{"a lone knight", "4k3/8/8/8/8/8/8/N3K3 w", "", rules.InsufficientMaterial},
		{"bishops of one colour", "4kb2/8/8/8/8/8/8/B3K3 w", "", rules.InsufficientMaterial},
		{"opposite bishops can mate", "2b1k3/8/8/8/8/8/8/B3K3 w", "", ""},
		{"knight against knight can mate", "n3k3/8/8/8/8/8/8/N3K3 w", "", ""},
	} {
		if got := rulestest.Position(t, c.fen, c.moves).Ending(); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestBadFENsAreRefusedWithTheirFault(t *testing.T) {
	for fen, want := range map[string]string{
		"":                                     "empty",
		"8/8/8/8/8/8/8/4K3 w":                  "Black has no king",
		"4k3/8/8/8/8/8/4R3/4K3 w":              "Black is in check but it is White's move",
		"4k3/8/8/8/8/8/8/P3K3 w":               "pawn cannot stand on a1",
		"8/8/8/8/8/8/8/3kK3 w":                 "next to each other",
		"4k3/8/8/8/8/8/8/3KK3 w":               "2 kings",
		"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w":       "promotions",
		"4k3/8/8/8/8/8/4K3 w":                  "has 7",
		"4k3/8/8/8/8/8/8/4K4 w":                "rank 1 has 9",
		"4k3/8/8/8/8/8/8/4K2X w":               "'X'",
		"4k3/8/8/8/8/8/8/4K3 x":                "side to move",
		"4k3/8/8/8/8/8/8/4K3 w - - -1 1":       "counter",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 1\nquit":  "7 fields",
		"4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 1":    "double check",
		"4k3/8/8/8/8/8/8/R3K2R w GAha - 0 1\t": "castling rights",
	} {
		if _, err := rules.ParseFEN(fen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseFEN(%q) = %v, want a fault with %q", fen, err, want)
		}
	}
}

func TestHarmlessFENFaultsAreForgiven(t *testing.T) {
	for fen, want := range map[string]string{
		" 4k3/8/8/8/8/8/8/4K3 ":             "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
		"r3k2r/8/8/8/8/8/8/4K2R w KQkq":     "r3k2r/8/8/8/8/8/8/4K2R w Kkq - 0 1",
		"r3k2r/8/8/8/8/8/8/R2K3R w HAh":     "r3k2r/8/8/8/8/8/8/R2K3R w k - 0 1",
		"4k3/8/8/8/4P3/8/8/4K3 b - e3 0 0":  "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1",
		"4k3/8/8/8/3p4/8/8/4K3 b - e3":      "4k3/8/8/8/3p4/8/8/4K3 b - - 0 1",
		"4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9": "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9",
	} {
		if got := rulestest.Position(t, fen, "").FEN(); got != want {
			t.Errorf("%q read as %q, want %q", fen, got, want)
		}
	}
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	const (
		bishopOrPawn = "4k3/8/8/8/2p5/1P6/4B3/4K3 w"
		castles      = "3k4/8/8/8/8/8/8/R3K2R w KQ"
		promotes     = "k7/4P3/8/8/8/8/8/4K3 w"
	)
	for _, c := range []struct{ fen, texts, want string }{
		{"", "Nf3 nf3 NF3 g1f3 G1F3 Ng1-f3 g1-f3 ♘f3 Nf3!?", "Nf3"},
		{"", "b4 B4 b2b4 Pb4", "b4"},
		{bishopOrPawn, "bxc4 b3c4", "bxc4"},
		{bishopOrPawn, "Bxc4 Bc4 bec4", "Bxc4"},
		{bishopOrPawn, "bd3", "Bd3"},
		{bishopOrPawn, "bc4", `"bc4" could be bxc4 or Bxc4: which one?`},
		{castles, "e1g1 e1h1 O-O 0-0 o-o OO Kg1", "O-O"},
		{castles, "0-0-0+ e1c1 e1a1", "O-O-O+"},
		{promotes, "e8Q e8=q e7e8q e8(Q) e8=Q+", "e8=Q+"},
		{promotes, "e8b e7e8b", "e8=B"},
		{promotes, "e8", `"e8" could be e8=Q+, e8=R+, e8=B or e8=N: which one?`},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6 ed6 exd6e.p.", "exd6"},
		{"4k3/8/8/8/8/8/4K3/R6R w", "Rd1", `"Rd1" could be Rad1 or Rhd1: which one?`},
		{"", "Nf6", "no knight can go to f6"},
		{"", "e5", "no pawn can go to e5"},
		{"", "e4e5", "White has no piece on e4"},
		{"", "Nd2", "White's own pawn is on d2"},
		{"", "O-O", "cannot castle: a piece is in the way"},
		{"", "e4=Q", "only a pawn that reaches the last rank promotes"},
		{"", "hello", `"hello" is not a move`},
		{"4kr2/8/8/8/8/8/8/4K2R w K", "O-O", "cannot castle through or into check"},
		{"4kr2/8/8/8/8/8/8/4K2R w K", "Kf2", "the king would be in check on f2"},
		{"k3r3/8/8/8/8/8/4N3/4K3 w", "Nc3", "the knight on e2 is pinned to its king"},
	} {
		p := rulestest.Position(t, c.fen, "")
		for text := range strings.FieldsSeq(c.texts) {
			var got string
			if m, err := p.ParseMove(text); err != nil {
				got = err.Error()
			} else {
				got = p.SAN(m)
			}
			if got != c.want {
				t.Errorf("%s in %s: got %s, want %s", text, p, got, c.want)
			}
		}
	}
}

func TestLinesAreNumberedFromTheirPosition(t *testing.T) {
	p := rulestest.Position(t, "r4rk1/1pp3p1/p2p1qPn/3Pp3/2P1B1b1/5N2/PP2QPPR/1K1R4 b - - 4 26", "")
	if got, want := p.LineSAN(rulestest.Line(t, p, "Bxf3 gxf3 Qg5")...), "26...Bxf3 27.gxf3 Qg5"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOpeningsAreFoundByTransposition(t *testing.T) {
	p := rulestest.Position(t, "", "1.Nf3 Nc6 2.e4 e5 3.Bc4")
	if !p.InBook() || p.Opening().Family() != "Italian Game" {
		t.Errorf("got %v, in book: %t", p.Opening(), p.InBook())
	}
	if left := rulestest.Position(t, "", "1.e4 e5 2.Nf3 Nc6 3.Bc4 a5"); left.InBook() || left.Opening() != p.Opening() {
		t.Errorf("out of book, got %v", left.Opening())
	}
}

func TestPhasesNeverReturnToTheOpening(t *testing.T) {
	const developed = "e4 e5 Nf3 Nf6 Nc3 Nc6 Bc4 Bc5 d3 d6 Be3 Be6 Qd2"
	for moves, want := range map[string]rules.Phase{"e4": rules.Opening, developed: rules.Middlegame, developed + " a6 Qd1": rules.Middlegame} {
		if got := rulestest.Position(t, "", moves).Phase(); got != want {
			t.Errorf("%s: got %s, want %s", moves, got, want)
		}
	}
}

func TestPositionsAreSafeToShare(t *testing.T) {
	p := rulestest.Position(t, "", "e4")
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if got := perft(p, 2); got != 600 {
				t.Errorf("perft(2) = %d, want 600", got)
			}
		})
	}
	group.Wait()
}

func FuzzFENAndMove(f *testing.F) {
	f.Add(rules.StartFEN, "Nf3")
	f.Add("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6", "bxa8=Q")
	f.Fuzz(func(t *testing.T, fen, text string) {
		p, err := rules.ParseFEN(fen)
		if err != nil {
			return
		}
		if again, err := rules.ParseFEN(p.FEN()); err != nil || again.FEN() != p.FEN() {
			t.Fatalf("%s does not read back: %v", p, err)
		}
		for _, m := range p.Moves() {
			if !p.Legal(m) {
				t.Fatalf("%s lists the illegal %s", p, m)
			}
		}
		if m, err := p.ParseMove(text); err == nil && !p.Legal(m) {
			t.Fatalf("%q read as the illegal %s", text, m)
		}
	})
}

func TestMovesAreReadAsPeopleWriteThem(t *testing.T) {
	for written, want := range map[string]string{
		"1) e4 d5 2) ed":                   "1.e4 d5 2.exd5",
		"1 e4 Nf6 2:e5 2...d5 3-xd6":       "1.e4 Nf6 2.e5 d5 3.exd6",
		"1e4 Nf6 2. e5 2. ... d5 3.exd6ep": "1.e4 Nf6 2.e5 d5 3.exd6",
		"е4 е5 Nf3 Nс6 Bс4 Bс5 О-О":        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.O-O",
		"h4 g5 hg h6 gh Nc6 h7 Nb4 hg=N":   "1.h4 g5 2.hxg5 h6 3.gxh6 Nc6 4.h7 Nb4 5.hxg8=N",
		"e4 d5 c4 a6 xd5":                  "could be",
		"e4 e5 ed":                         "is not a move",
	} {
		p, err := rules.Start().PlayText(written)
		_, moves := p.Played()
		if got := rules.Start().LineSAN(moves...); err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %s, error %v", written, got, err)
		}
	}
}
