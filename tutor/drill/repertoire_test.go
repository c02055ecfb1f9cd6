package drill_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kibitz/engine/pgn"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/openings"
	"kibitz/tutor/tutortest"
)

func adopt(s *drilltest.Student, seat store.Seat, text string) {
	must(s.Books.Adopt([]pgn.File{pgn.Stream("mine.pgn", strings.NewReader(text))}, seat, true))
}

func learnt(s *drilltest.Student, c drill.Card) drill.Attempt {
	a := shown(s.Drills.Begin(c))
	for a.Stage == drill.Learning {
		a = a.Learn()
	}
	return a
}

// playLines plays the day's lines without a fault, and returns them.
func playLines(t *testing.T, s *drilltest.Student) (lines []string) {
	for _, c := range dealt(s, openings.CardKind) {
		a := learnt(s, c)
		for ply := 0; a.Stage == drill.Thinking; ply += 2 {
			a = shown(must(a.Try(t.Context(), c.Best.Moves[ply])))
		}
		lines = append(lines, c.Position.LineSAN(c.Best.Moves...))
	}
	return lines
}

func TestANewLineIsShownAndThenPlayedAndASoundMoveIsToldFromABadOne(t *testing.T) {
	s := drilltest.New(t)
	adopt(s, "black", "1. e4 c5 {Fight for d4} 2. Nf3 d6 *")
	card := dealt(s, openings.CardKind)[0]
	a := shown(s.Drills.Begin(card)).Learn()
	if headline, text := a.Task(); a.Stage != drill.Learning || headline != "1...c5" || text != "Fight for d4" || a.Addendum(t.Context()) == "" {
		t.Fatalf("%s: %s, %+v", headline, text, a)
	}
	if a = tryAll(t, learnt(s, card), "c5", "Nc6"); a.Grade != 0 || !strings.Contains(a.Remark.Text, "is a sound move") {
		t.Errorf("%+v", a)
	}
	if a = tryAll(t, a, "Qa5", "d6"); a.Stage != drill.Over || a.Grade != store.Lapse || a.LineEnd().Ply() != 4 {
		t.Errorf("%+v", a)
	}
	if adopt(s, "black", "1. e4 c5 2. Nf3 d6 3. d4 cxd4 *"); must(s.Drills.History()).Tomorrow != 1 {
		t.Error("the card has lost its progress")
	}
	if adopt(s, "black", "1. e4 e6 *"); must(s.Drills.History()).Tomorrow != 0 {
		t.Error("the card outlasts its line")
	}
}

func TestTheCommonestLinesComeFirstKnownMovesLeadInAndNoBacklogGrows(t *testing.T) {
	s, text := drilltest.New(t), "1. e4 e5 "
	for _, reply := range strings.Fields("a5 h5 a6 h6 b6 Na6 Nh6 f6 g6 d6 e6 c6 c5") {
		text += fmt.Sprintf("(1... %s 2. d4) ", reply)
	}
	adopt(s, "white", text+"2. Nf3 Nc6 3. Bc4 *")
	if first := playLines(t, s); len(first) != 3 || !slices.Contains(first, "1.e4 e5 2.Nf3 Nc6 3.Bc4") || strings.Contains(strings.Join(first, " "), "h5") {
		t.Errorf("the first day has %q", first)
	}
	var later []string
	for range 14 {
		s.Time = s.Time.AddDate(0, 0, 1)
		later = append(later, playLines(t, s)...)
	}
	if !slices.Contains(later, "2.d4") {
		t.Errorf("1.e4 is never passed over: %q", later)
	}
	s.Time = s.Time.AddDate(0, 3, 0)
	if due := must(s.Drills.History()).Due; due != 3 || len(playLines(t, s)) != 3 {
		t.Errorf("after three months away, %d are due", due)
	}
}

func TestAMoveForgottenInAGameComesBackTomorrow(t *testing.T) {
	s := drilltest.New(t)
	adopt(s, "white", "1. e4 e5 2. Nf3 Nc6 3. Bc4 *")
	for range 3 {
		playLines(t, s)
		s.Time = s.Time.AddDate(0, 0, 1)
	}
	tutortest.Store(t, s.Tutor, s.Time.UTC().Format(`[UTCDate "2006.01.02"] [UTCTime "15:04:05"]`)+" 1. e4 e5 2. Nc3 0-1", "white")
	for day, want := range []string{"", "2.Nf3 Nc6 3.Bc4", ""} {
		if got := strings.Join(playLines(t, s), ""); got != want {
			t.Errorf("day %d has %q", day, got)
		}
		s.Time = s.Time.AddDate(0, 0, 1)
	}
}

func TestATrapIsDealtOnceItIsFound(t *testing.T) {
	s := drilltest.New(t)
	adopt(s, "white", "1. e4 e5 2. Bc4 Nc6 3. Qh5 *")
	if err := s.Books.SearchTraps(t.Context(), uci.Live, must(s.Books.Open()).OwnHunts()...); err != nil {
		t.Fatal(err)
	}
	traps := dealt(s, drill.TrapKind)
	if len(traps) != 1 || tryAll(t, shown(s.Drills.Begin(traps[0])), traps[0].Best.First().String()).Grade != store.Good {
		t.Errorf("%+v", traps)
	}
}
