package scoresheet

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/history"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

func start(t *testing.T, tu *tutortest.Tutor, to screen.Enter) *screentest.Driver[*Screen] {
	d := screentest.Open(t, to, func(f *screen.Frame, to screen.Enter) *Screen { return New(Services{tu.Sheets, tu.Now}, f, to) })
	d.Wait()
	return d
}

func finish(t *testing.T, d *screentest.Driver[*Screen], tu *tutortest.Tutor, want ...string) library.Game {
	t.Helper()
	d.Press("ctrl+o")
	d.Wait()
	to, _ := d.Went().(screen.Review)
	g, err := tu.Library.Game(store.GameID(to.Game))
	if waiting, _ := tu.Sheets.Waiting(); err != nil || len(waiting) > 0 {
		t.Fatalf("%v, and %d sheets wait:\n%s", err, len(waiting), d.Text())
	}
	for _, text := range want {
		if !strings.Contains(strings.Join(strings.Fields(g.PGN), " "), text) {
			t.Errorf("%q is not in\n%s", text, g.PGN)
		}
	}
	return g
}

func TestAGameIsEnteredRepairedAndResumedWithNoEngine(t *testing.T) {
	tu := tutortest.Open(t, t.TempDir(), "no-such-engine")
	d := start(t, tu, screen.Enter{})
	for _, text := range []string{"b", "Roe, Ann", "1,650"} {
		d.Enter(text)
	}
	d.WaitFor("A rating is a whole number")
	for _, text := range []string{"1650", "", "Doe, Jane", "", "1480", "Club Open", "3", "31.3.2024", "60+0", ""} {
		d.Enter(text)
	}
	d.Type("1. e4 e5 2.Bc4 Nc6 Qh4 Nf6 Qxf7# 1-0 ")
	d.WaitFor("3.Qh4 cannot be played", "3.Qh5 for Qh4")
	d.Wait()

	waiting, _ := tu.Sheets.Waiting() // as after a kill
	d = start(t, tu, screen.Enter{Sheet: waiting[0].Key})
	d.Press("tab", "enter", "left")
	d.Enter("{I saw only Qxe5")
	g := finish(t, d, tu, `[Date "2024.03.31"]`, `[Black "Doe, Jane"]`, `[WhiteElo "1650"]`, `[TimeControl "3600+0"]`, "3. Qh5 Nf6 4. Qxf7# 1-0")
	if ratings := tu.Library.ReviewInput(g).Ratings; g.Student != "black" || g.Notes[5] != "I saw only Qxe5" || ratings[0] != 1820 || ratings[1] < 1560 {
		t.Errorf("%+v, rated %v", g.Game, ratings)
	}
	start(t, tu, screen.Enter{}).WaitFor("Doe, Jane", "1480", "Club Open")
}

func TestEditingKeepsTheNotesAndTheReviewOfWhatStays(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, `[Annotator "Ann"] 1. e4 e5 2. Nf3 {Solid} (2. f4 exf4) Nc6 3. Bb5 *`, "white", func(g *store.Game) { g.Notes = map[int]string{4: "Ruy"} })
	if _, err := tu.Library.Review(t.Context(), g, library.ReviewOptions{}); err != nil {
		t.Fatal(err)
	}
	d := start(t, tu, screen.Enter{Game: 1})
	d.Press("left", "ctrl+n", "ctrl+n")
	d.Send(tea.PasteMsg{Content: "Nc3 Nf6"})
	d.Press("ctrl+e")
	d.ClickOn("Annotator")
	d.Type("Bob")
	d.Press("esc")
	g = finish(t, d, tu, `[Annotator "Bob"]`, "2. Nf3 { Solid } (2. f4 exf4) 2... Nc6 3. Nc3 Nf6 4. Bb5 *")
	if r, _ := tu.Library.Open(1); g.ID != 1 || g.Notes[6] != "Ruy" || len(g.Notes) != 1 || len(r.Analysis.Positions) != 4 {
		t.Errorf("%+v, with %d positions searched", g.Game, len(r.Analysis.Positions))
	}
	if r, err := tu.Library.Review(t.Context(), g, library.ReviewOptions{}); err != nil || !r.Complete() {
		t.Errorf("it cannot be reviewed again: %v", err)
	}
}

func TestAnImportsBrokenGameWaitsForRepair(t *testing.T) {
	tu := tutortest.New(t)
	for range 2 {
		file := pgn.Stream("club.pgn", strings.NewReader(`[White "Ann"] [Black "Bob"] 1. d4 d5 2. c4 {The gambit} e6 3. Nc3 Nf5 4. Bg5 Be7 5. Bxf6 1/2-1/2`))
		if report, err := tu.Importer.Import(t.Context(), []pgn.File{file}, history.Options{Player: "Bob"}); err != nil || report.Broken != 1 {
			t.Fatalf("%+v, %v", report, err)
		}
	}
	waiting, _ := tu.Sheets.Waiting()
	d := start(t, tu, screen.Enter{Sheet: waiting[0].Key})
	d.ClickOn("3...Nf6 for Nf5")
	d.Press("enter")
	if g := finish(t, d, tu, "{ The gambit } 2... e6 3. Nc3 Nf6 4. Bg5 Be7 5. Bxf6 1/2-1/2"); g.Student != "black" {
		t.Errorf("the student plays %q", g.Student)
	}
}
