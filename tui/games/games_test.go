package games

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tui/activity"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/history"
	"kibitz/tutor/tutortest"
)

func open(t testing.TB, tu *tutortest.Tutor) *screentest.Driver[*Screen] {
	return screentest.Open(t, screen.Games{}, func(f *screen.Frame, to screen.Games) *Screen { return New(servicesOf(tu), f, to) })
}

func TestSearchFilterOpenExportAndDelete(t *testing.T) {
	tu := tutortest.New(t)
	for i := range 30 {
		tutortest.Store(t, tu, fmt.Sprintf(`[White "ann"] [Black "rival%02d"] [Date "2024"] 1. e4 c5 1-0`, i), "white")
	}
	french := tutortest.Store(t, tu, `[White "bea"] [Black "ann"] [Date "2020"] 1. e4 e6 1-0`, "black")
	d := open(t, tu)
	d.WaitFor("31 games", "rival29", "queued")
	d.Press("G")
	d.WaitFor("B Lost bea", "31/31")
	d.Press("/")
	d.Enter("rival1")
	d.WaitFor("10 of 31")
	d.Press("c", "c")
	d.WaitFor("No game matches")
	d.Press("esc", "r", "r", "r", "x", "ctrl+u")
	file := filepath.Join(t.TempDir(), "lost.pgn")
	d.Enter(file)
	d.WaitFor("Wrote 1 game")
	if text, _ := os.ReadFile(file); !strings.Contains(string(text), "1. e4 e6") {
		t.Errorf("exported %q", text)
	}
	if d.Press("enter"); d.Went() != (screen.Review{Game: uint64(french.ID)}) {
		t.Errorf("went to %v", d.Went())
	}
	d.Press("esc", "D", "n")
	if d.Wait(); !d.Shows("1 of 31") {
		t.Error(d.Text())
	}
	d.Press("D", "y")
	d.WaitFor("0 of 30")
}

func TestPastedTextThatIsNoGameIsRefusedAndAnOpenQuestionIsAsked(t *testing.T) {
	tu := tutortest.New(t)
	d := open(t, tu)
	d.WaitFor("No games yet")
	d.Send(tea.PasteMsg{Content: "lichess ann"})
	d.WaitFor("no games found")
	r, err := tu.Importer.Bring(t.Context(), "[White \"ann\"]\r[Black \"bea\"]\r\r1. e4 e6 1-0", history.Options{})
	if err != nil {
		t.Fatal(err)
	}
	d.Send(activity.Imported{Report: r})
	d.WaitFor("Which player are you?", "2  bea")
	d.Press("esc")
	d.Send(activity.Imported{Report: r})
	d.ClickOn("2  bea")
	d.WaitFor("B Lost ann")
}

func TestABotGameIsListedOnTheScaleThatTheStudentKnows(t *testing.T) {
	tu := tutortest.New(t)
	_ = tu.Settings.Change(func(s *store.Settings) { s.Rating, s.Site = 1400, pgn.ChessCom })
	tutortest.Store(t, tu, `[Site "kibitz"] [White "You"] [Black "kibitz"] [BlackElo "1696"] 1. e4 1-0`, "white")
	d := open(t, tu)
	if d.WaitFor("undated", "1400"); d.Shows("1696") {
		t.Error(d.Text())
	}
}

func BenchmarkOpenOn50000Games(b *testing.B) {
	tu := tutortest.New(b)
	g := tutortest.Store(b, tu, `[White "student"] [Black "opponent375"] [WhiteElo "1255"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 0-1`, "white")
	row, _ := store.Entries.Load(tu.DB, g.ID)
	e := &row.Value
	e.Reviewed, e.Graph = review.Quick, make([]byte, 16)
	err := tu.DB.Update(func(tx *store.Tx) (err error) {
		for e.ID = 2; e.ID <= 50000 && err == nil; e.ID++ {
			e.Time = g.Added.AddDate(0, 0, -int(e.ID*7919%5000))
			err = store.Games.Put(tx, e.ID, store.Game{ID: e.ID})
			row.Stamp.Revision = store.RevisionOf(tx, e.ID)
			err = errors.Join(err, store.Entries.Put(tx, e.ID, row))
		}
		return err
	})
	s := open(b, tutortest.New(b)).Screen
	for b.Loop() {
		entries, unread := tutortest.Open(b, tu.Home, "").Library.Entries() // with nothing in memory
		if s.Update(loaded{entries}); err != nil || unread != nil || !strings.Contains(s.View(), "/50000") {
			b.Fatal(err, unread)
		}
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Library: tu.Library, Settings: tu.Settings, Importer: tu.Importer, Queue: tu.Queue, Sheets: tu.Sheets, Handouts: tu.Handouts, Now: tu.Tutor.Now}
}
