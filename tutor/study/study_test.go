package study_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/tutor/practice"
	"kibitz/tutor/study"
	"kibitz/tutor/tutortest"
)

func TestTheStudyNamesTheThreatAndTheTrap(t *testing.T) {
	p := rulestest.Position(t, "", "e4 e5 Bc4 Nc6 Qh5")
	s, err := study.Glance(human.Embedded(), p, 900, "").Searched(t.Context(), tutortest.New(t).Engines)
	if err != nil {
		t.Fatal(err)
	}
	labels := map[string]string{}
	for _, c := range s.Candidates {
		labels[c.SAN] = c.Label()
	}
	if labels["Nf6"] != "trap" || !slices.Contains([]string{"best", "sound"}, labels["g6"]) {
		t.Errorf("the candidates are %v", labels)
	}
	if !strings.Contains(s.Threat.Text, "Qxf7#") || !strings.Contains(s.Focus, "checkmate") || !strings.Contains(s.Standing, "900") {
		t.Errorf("the advice is %q", s.Advice())
	}
	if math.Abs(s.Chance-0.5) > 0.1 || len(s.Shift.Trends) < 2 {
		t.Errorf("chance %.2f, with %d moves charted", s.Chance, len(s.Shift.Trends))
	}
}

func TestAFinishedGameNeedsNoEngine(t *testing.T) {
	for fen, want := range map[string]float64{"7k/6Q1/5K2/8/8/8/8/8 b": 0, "7k/8/5KQ1/8/8/8/8/8 b": 0.5, "7k/8/5K2/8/8/8/8/8 b": 0.5} {
		s, err := study.Glance(human.Embedded(), rulestest.Position(t, fen, ""), 1500, "").Searched(t.Context(), nil)
		if err != nil || s.Chance != want || len(s.Advice()) != 1 {
			t.Errorf("%s: chance %v, advice %q, error %v", fen, s.Chance, s.Advice(), err)
		}
	}
}

func TestTheFocusComesFromThePosition(t *testing.T) {
	exercise := practice.All()[0]
	for fen, want := range map[string]string{
		exercise.Position.FEN():           exercise.Plan,
		"6k1/5ppp/8/8/8/1pr5/5PPP/R5K1 w": "a rook ending",
	} {
		if got := study.Glance(human.Embedded(), rulestest.Position(t, fen, ""), 1500, "").Focus; !strings.Contains(got, want) {
			t.Errorf("%s: the focus is %q, want %q", fen, got, want)
		}
	}
}

func TestRead(t *testing.T) {
	current := rulestest.Position(t, "", "e4 e5")
	for text, want := range map[string]string{
		"Nf3 Nc6":                               "e4 e5 Nf3 Nc6",
		"1. d4 d5\n2. c4":                       "d4 d5 c4",
		rules.StartFEN + " moves g1f3":          "Nf3",
		"[White \"A\"]\n\n1. c4 {flank} c5 1-0": "c4 c5",
	} {
		if got, err := study.Read(current, text); err != nil || got.Key() != rulestest.Position(t, "", want).Key() {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"":                                       "give a FEN",
		"8/8/8/8/8/8/8/4K3 w":                    "king",
		"Nf3 Nc6 Bb6":                            "b6",
		strings.Repeat("e4 ", study.LongestText): "longer",
	} {
		if _, err := study.Read(current, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: the error is %v, want one about %q", text, err, want)
		}
	}
}

func TestADraftKeepsOnlyPossibleCastling(t *testing.T) {
	start := rulestest.Position(t, "", "e4")
	d := study.NewDraft(start)
	if p, _ := d.Position(); p != start {
		t.Error("an untouched draft lost its history")
	}
	d.Put(rules.ParseSquare("h1"), rules.NoPiece)
	d.Put(rules.ParseSquare("e6"), rules.King.Of(rules.Black))
	p, err := d.Position()
	if want := "rnbq1bnr/pppppppp/4k3/8/4P3/8/PPPP1PPP/RNBQKBN1 b Q - 0 1"; err != nil || p.FEN() != want {
		t.Fatalf("got %v, %v; want %s", p, err, want)
	}
	d.ToggleCastling(rules.ParseSquare("a1"))
	if p, err := d.Position(); err != nil || p.Castling() != 0 {
		t.Error(errors.Join(errors.New("the waived right stayed"), err))
	}
}
