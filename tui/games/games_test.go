package games

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/review"
	"kibitz/store"
	"kibitz/tui/queue"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor"
	"kibitz/tutor/history"
	"kibitz/tutor/tutortest"
)

func open(t testing.TB, tu *tutor.Tutor) *screentest.Driver[*Screen] {
	return screentest.Open(t, screen.Games{}, func(f *screen.Frame, to screen.Games) *Screen { return New(tu, f, to) })
}

func TestSearchFilterOpenExportAndDelete(t *testing.T) {
	tu := tutortest.New(t)
	for i := range 30 {
		tutortest.Store(t, tu, fmt.Sprintf(`[White "ann"] [Black "rival%02d"] 1. e4 c5 1-0`, i), "white")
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
	r, err := history.Bring(t.Context(), tu, "[White \"ann\"]\r[Black \"bea\"]\r\r1. e4 e6 1-0", history.Options{})
	if err != nil {
		t.Fatal(err)
	}
	d.Send(queue.Imported{Report: r})
	d.WaitFor("Which player are you?", "2  bea")
	d.Press("2")
	d.WaitFor("B Lost ann")
}

func BenchmarkOpenOn50000Games(b *testing.B) {
	tu := tutortest.New(b)
	g := tutortest.Store(b, tu, `[White "student"] [Black "opponent375"] [WhiteElo "1255"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 0-1`, "white")
	e, _ := store.Entries.Load(tu.DB, g.ID)
	e.Reviewed, e.Graph, e.Basis = review.Quick, make([]byte, 16), tu.Basis(e)
	err := tu.DB.Update(func(tx *store.Tx) (err error) {
		for e.ID = 2; e.ID <= 50000 && err == nil; e.ID++ {
			e.Time = g.Added.AddDate(0, 0, -int(e.ID*7919%5000))
			err = store.Entries.Put(tx, e.ID, e)
		}
		return err
	})
	s := open(b, tutortest.New(b)).Screen
	for b.Loop() {
		tu.DB = store.At(tu.DB.Path()) // with nothing in memory
		entries, unread := tu.Entries()
		if s.Update(loaded{entries}); err != nil || unread != nil || !strings.Contains(s.View(), "/50000") {
			b.Fatal(err, unread)
		}
	}
}
