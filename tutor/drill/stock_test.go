package drill_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"kibitz/analysis/cause"
	"kibitz/engine/rules/rulestest"
	"kibitz/tutor/drill"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/puzzle"
)

func TestStockingTurnsAnImportedPuzzleIntoADefenceCard(t *testing.T) {
	s, threat := drilltest.New(t), rulestest.Position(t, "", "e4 e5 Bc4 Nc6 Qh5")
	s.Lose(mistakes(t, cause.AllowedMate, false, 1)...)
	must(puzzle.In(s.Home).Import(t.Context(), strings.NewReader("scholar,"+threat.FEN()+",g8f6 h5f7,"+strconv.Itoa(s.Settings.Rating())), 0, nil))
	if err := s.Drills.Stock(t.Context()); err != nil {
		t.Fatal(err)
	}
	cards := must(s.Drills.Deal(drill.Request{Blindspot: "allowedMate"})).Cards
	i := slices.IndexFunc(cards, func(c drill.Card) bool { return c.Source == "lichess" })
	if i < 0 || cards[i].Position.Key() != threat.Key() {
		t.Fatalf("no defence among %d cards", len(cards))
	}
	a := tryAll(t, shown(s.Drills.Begin(cards[i])), "Nf6")
	if a.Grade.Solved() || !strings.Contains(a.Remark.Text, "Qxf7#") {
		t.Errorf("the trap: %+v", a.Remark)
	}
	if a = tryAll(t, a, "g6"); !strings.Contains(a.Remark.Text, "The trap was 3...Nf6") {
		t.Errorf("afterwards: %q", a.Remark.Text)
	}
}

func TestGeneratingRefusesAnUnknownMotifOrRating(t *testing.T) {
	for want, order := range map[string]drill.Order{"fork": {Count: 1, Motifs: []string{"spoon"}}, "600 to 2400": {Count: 1, Rating: 9000}} {
		if _, err := drilltest.New(t).Drills.Generate(t.Context(), order, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", order, err)
		}
	}
}
