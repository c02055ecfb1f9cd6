package spoken

import (
	"strings"
	"testing"

	"kibitz/engine/rules"
	"kibitz/tutor/drill"
)

func TestNotationInASentenceIsPutIntoWords(t *testing.T) {
	for text, want := range map[string]string{
		"6.Nxe5+ wins the pawn on e5.":             "Knight takes e5, check, wins the pawn on e5.",
		"It threatens Qh7#.":                       "It threatens to play queen h7, checkmate.",
		"It fails (6...exd4 7.O-O Nbd7).":          "It fails (Black e-pawn takes d4; White castles kingside; Black knight from b to d7).",
		"It was Black's 25...b6?? and 26.a8=Q.":    "It was Black's move 25, pawn b6, and pawn a8 promotes to queen.",
		"Why not ♘f3?":                             "Why not knight f3?",
		"The a2-g8 diagonal, B12, and /tmp/Be4/x.": "The a2-g8 diagonal, B12, and /tmp/Be4/x.",

		"╭──╮\n│ \x1b[1mRéti\x1b[m ▆▆▁ 52% → 31% │": "Réti, 52% to 31%",
	} {
		if got := plain(text, 6); got != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}

// busy has castling, promotions, en passant, and pieces that share their squares.
const busy = "r1n1k2r/1P6/8/3pP3/1Q4Q1/2N3N1/8/R3K2R w KQkq d6 0 1"

func parse(t *testing.T, fen string) *rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEveryMoveCanBeTypedAsItIsSaidOrWritten(t *testing.T) {
	for _, p := range []*rules.Position{rules.Start(), parse(t, busy), parse(t, "4k3/8/8/R7/2p5/1P1B4/8/R3K3 w")} {
		for _, m := range p.Moves() {
			for _, text := range []string{words(p, m), p.SAN(m), p.LineSAN(m), m.String()} {
				_, isMove := notationOf(text)
				if got, err := readMove(p, text); got != m || !isMove {
					t.Errorf("%q is read as %v, not %v: %v", text, got, m, err)
				}
			}
		}
	}
}

func TestWordsThatDoNotFitTheBoardPlayNothing(t *testing.T) {
	p := parse(t, "4k3/8/8/8/2p5/1P6/8/1N2K2R w K")
	for text, want := range map[string]string{"bishop takes c4": "no bishop", "knight takes c3": "nothing to take", "castles": "kingside, or"} {
		if m, err := readMove(p, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, %v", text, m, err)
		}
	}
}

func TestNoCommandReadsAsAMove(t *testing.T) {
	s, board := &session{}, activity{board: rules.Start}
	for _, commands := range [][]command{
		s.boardCommands(board), s.commonCommands(board), (&table{session: s}).commands(), (&walk{session: s}).commands(), (&cardInHand{s, drill.Attempt{}}).commands(),
	} {
		for _, c := range commands {
			for name := range strings.FieldsSeq(c.names) {
				if _, isMove := notationOf(name); isMove {
					t.Error(name)
				}
			}
		}
	}
}
