package query

import (
	"slices"
	"strings"
	"testing"

	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
)

func TestMovesAreFoundInNotationAndInWords(t *testing.T) {
	p := rulestest.Position(t, "", "e4 e5 Nf3 Nc6 Bc4 Bc5")
	for question, want := range map[string]string{
		"why not Nxe5?":                        "Nxe5",
		"is 4.c3 or d2d4 better":               "c3 d4",
		"what about 0-0!?":                     "O-O",
		"♘g5?":                                 "Ng5",
		"should I castle":                      "O-O",
		"knight to g5 or bishop takes f7":      "Ng5 Bxf7+",
		"can I take the pawn with my horse":    "Nxe5",
		"why not take on f7":                   "Bxf7+",
		"what if I put my queen on e2":         "Qe2",
		"should I take the e5 pawn":            "Nxe5",
		"should I move my king":                "Kf1 Ke2 O-O",
		"is my pawn on e4 safe":                "",
		"is f7 weak":                           "",
		"sac the bishop on f7":                 "Bxf7+",
		"take a look at this, I am rated 1500": "",
	} {
		found := map[string]bool{}
		for _, m := range MovesIn(question) {
			moves, err := m.find(p)
			if err != nil {
				t.Errorf("%q: %v", question, err)
			}
			for _, move := range moves {
				found[p.SAN(move)] = true
			}
		}
		for _, san := range strings.Fields(want) {
			if !found[san] {
				t.Errorf("%q does not name %s", question, san)
			}
			delete(found, san)
		}
		if len(found) > 0 {
			t.Errorf("%q also names %v", question, found)
		}
	}
}

func FuzzMentionsAreSpansOfTheTextAndLegalMoves(f *testing.F) {
	for _, seed := range []string{"why not 12...Nxe5?", "take the knight on f6 with my d pawn", "castle long", "en passant", "sac the rook on h7", "♘f3 \xff"} {
		f.Add(seed)
	}
	p := rulestest.Position(f, "r3k2r/pP1n1pp1/2p1bn1p/q2pP3/7B/1QPB1N2/P4PPP/R3K2R w KQkq d6 0 12", "")
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for _, m := range MovesIn(text) {
			if m.Start < end || m.End > len(text) {
				t.Errorf("%q has a mention from %d to %d, after %d", text, m.Start, m.End, end)
			}
			end = m.End
			if moves, err := m.find(p); err == nil && slices.ContainsFunc(moves, func(m rules.Move) bool { return !p.Legal(m) }) {
				t.Errorf("%q names %v", text, moves)
			}
		}
	})
}
