package library_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/history"
	"kibitz/tutor/library"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/progress"
	"kibitz/tutor/tutortest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var derivations atomic.Int64

// losses is a view that counts how often it is derived.
var losses = library.NewView(store.NewDerivedTable[float64]("test losses"), func(s library.Source) (loss float64) {
	derivations.Add(1)
	for _, m := range s.Moves {
		if m.Counts() && m.Mover() == s.Side {
			loss += m.Loss
		}
	}
	return loss
})

func TestAViewIsDerivedAgainExactlyWhenSomethingThatItRestsOnChanges(t *testing.T) {
	tu := tutortest.New(t)
	unrated, rated := profiletest.Add(t, tu, profiletest.Mated, false), profiletest.Add(t, tu, `[WhiteElo "900"] `+profiletest.Mated, false)
	choose := func(edit func(*store.Settings)) func() error { return func() error { return tu.Settings.Change(edit) } }
	for _, step := range []struct {
		what    string
		change  func() error
		derived int64
	}{
		{"at first", func() error { return nil }, 2},
		{"a new theme", choose(func(s *store.Settings) { s.Theme = "paper" }), 0},
		{"a new rating", choose(func(s *store.Settings) { s.Rating = 2000 }), 1},
		{"a new curve", choose(func(s *store.Settings) { s.LichessScale = true }), 2},
		{"a mouse slip", func() error { _, err := tu.Library.MarkMouseSlip(rated, 5, true); return err }, 1},
		{"another seat", func() error { return tu.Library.ChooseSeat(unrated, "white") }, 1},
		{"a survey", func() error { return tu.Library.Survey(t.Context(), rated) }, 1},
	} {
		if err := step.change(); err != nil {
			t.Fatal(err)
		}
		derivations.Store(0)
		program := tutortest.Open(t, tu.Home, "") // with nothing in memory
		for range 2 {
			must(losses.Current(t.Context(), program.Library, []store.GameID{unrated, rated}, nil))
		}
		if err := program.Library.SaveViews(); err != nil || derivations.Load() != step.derived {
			t.Errorf("%s: derived %d times, want %d: %v", step.what, derivations.Load(), step.derived, err)
		}
	}
}

func TestReadingWritesNothingHoweverStaleItFindsThings(t *testing.T) {
	tu := profiletest.New(t, 5)
	before := must(tu.Library.Entries())[0]
	_ = tu.Settings.Change(func(s *store.Settings) { s.LichessScale = true })
	stored := must(os.ReadFile(tu.DB.Path()))

	after := must(tu.Library.CurrentEntries(t.Context()))[0]
	p := must(tu.Profiles.Open())
	must(tu.Focuses.Weekly(p))
	must(tu.Dashboards.Read(t.Context(), progress.NoBullet, nil))
	must(tu.Books.Current(t.Context()))
	must(tu.Drills.Deal(drill.Request{}))
	must(tu.Library.Open(1))
	if slices.Equal(before.Graph, after.Graph) || p.Mistakes != 5 {
		t.Errorf("the graph is still %v, with %d mistakes", after.Graph, p.Mistakes)
	}
	if !bytes.Equal(must(os.ReadFile(tu.DB.Path())), stored) {
		t.Error("the database was written")
	}
}

func TestADamagedGameIsNamedAndTheRestAreExportedAndACopyMendsIt(t *testing.T) {
	tu := tutortest.New(t)
	var games []library.Game
	for _, name := range []string{"Ann", "Bea", "Cy"} {
		games = append(games, tutortest.Store(t, tu, `[White "`+name+`"] [Black "x"] 1. e4 e5 1-0`, "white"))
	}
	whole := must(os.ReadFile(tu.DB.Path()))
	if err := os.WriteFile(tu.DB.Path(), bytes.ReplaceAll(whole, []byte("Bea"), []byte("Bee")), 0o600); err != nil {
		t.Fatal(err)
	}
	var exported strings.Builder
	err := tu.Library.Export(&exported)
	if !strings.Contains(fmt.Sprint(err), "game 2 ") || strings.Count(exported.String(), "[White ") != 2 {
		t.Errorf("%v:\n%s", err, &exported)
	}
	if e := must(tu.Library.Entries())[1]; !strings.Contains(e.SetAside, "damaged") || e.Student != "" {
		t.Errorf("it is listed as %+v", e)
	}
	must(tu.Importer.Bring(t.Context(), games[1].PGN, history.Options{Player: "Bea"}))
	if _, err := tu.DB.Verify(); err != nil || must(tu.Library.Entries())[1].Players[0] != "Bea" {
		t.Errorf("after importing it again: %v", err)
	}
}

func TestAnImportFindsStumpsAndTheLatestGamesWithTheRowsStoredOrNot(t *testing.T) {
	const tags = `[White "ann"] [Black "bea"] [Date "2021.03.%02d"] `
	for _, dropRows := range []bool{false, true} {
		tu := tutortest.New(t)
		for day := range 25 {
			tutortest.Store(t, tu, fmt.Sprintf(tags, 1+day*7%25)+"1. e4 e5 *", "white")
		}
		err := tu.DB.Update(func(tx *store.Tx) (err error) {
			for id := store.GameID(1); id <= 25 && dropRows; id++ {
				err = errors.Join(err, store.Entries.Delete(tx, id))
			}
			return err
		})
		program := tutortest.Open(t, tu.Home, "")
		latest := must(program.Library.Latest(2, func(e *store.Entry) bool { return e.Time.Day()%2 == 0 }))
		if err != nil || len(latest) != 2 || latest[0].Time.Day() != 24 || latest[1].Time.Day() != 22 {
			t.Errorf("the latest are %+v: %v", latest, err)
		}
		whole := pgn.Stream("whole.pgn", strings.NewReader(fmt.Sprintf(tags, 9)+"1. e4 e5 2. Nf3 1-0"))
		if r := must(program.Importer.Import(t.Context(), []pgn.File{whole}, history.Options{})); r.Completed != 1 {
			t.Errorf("with the rows dropped (%v): %+v", dropRows, r)
		}
	}
}
