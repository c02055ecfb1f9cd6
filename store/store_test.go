package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/review"
)

func filled(t *testing.T) *DB {
	t.Helper()
	db := At(filepath.Join(t.TempDir(), "new", "kibitz.db"))
	err := db.Update(func(tx *Tx) (err error) {
		for id := GameID(1); id <= 300; id++ {
			err = errors.Join(err, Games.Put(tx, id, Game{ID: id, PGN: strings.Repeat("1. e4 ", 100)}), Analyses.Put(tx, id, review.Analysis{Engine: "x"}))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return db
}

func TestReadingAMissingDatabaseCreatesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "home")
	games, err := Games.LoadAll(At(filepath.Join(dir, "kibitz.db")))
	if _, missing := os.Stat(dir); err != nil || len(games) != 0 || missing == nil {
		t.Errorf("got %v, %v; the folder is missing: %v", games, err, missing)
	}
}

func TestDeletingAGameTakesItsRecordsAndNoOthers(t *testing.T) {
	db := filled(t)
	if err := db.Update(func(tx *Tx) error { return DeleteGame(tx, 256) }); err != nil {
		t.Fatal(err)
	}
	games, err := Games.LoadAll(db)
	if a, _ := Analyses.Load(db, 256); err != nil || len(games) != 299 || games[255].ID != 257 || a.Engine != "" {
		t.Errorf("%d games, %v, and the analysis %v", len(games), err, a)
	}
}

func TestAFailedUpdateChangesNothing(t *testing.T) {
	db, failure := filled(t), errors.New("no")
	err := db.Update(func(tx *Tx) error { return errors.Join(DeleteGame(tx, 1), failure) })
	if g, _ := Games.Load(db, 1); !errors.Is(err, failure) || g.ID != 1 {
		t.Errorf("got %v, and game %d", err, g.ID)
	}
}

func TestSeveralHoldersOfOneFileLoseNoChange(t *testing.T) {
	path := filled(t).Path()
	var group errgroup.Group
	for range 3 {
		group.Go(func() (err error) {
			for range 10 {
				_, failed := SettingsTable.Change(At(path), SettingsKey, func(s *Settings) { s.Rating++ })
				err = errors.Join(err, failed)
			}
			return err
		})
	}
	err := group.Wait()
	if s, _ := SettingsTable.Load(At(path), SettingsKey); err != nil || s.Rating != 30 {
		t.Errorf("counted %d of 30: %v", s.Rating, err)
	}
}

func TestADamagedFileIsExplainedAndLeftAlone(t *testing.T) {
	db := filled(t)
	whole, _ := os.ReadFile(db.Path())
	noise := bytes.Clone(whole)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise[2*os.Getpagesize():])
	for name, content := range map[string][]byte{
		"no bytes": {}, "text": []byte("not a database"), "a few bytes": whole[:100], "one page": whole[:4096], "the first pages": whole[:16384],
		"a fifth": whole[:len(whole)/5], "noise after the header": noise,
	} {
		if err := os.WriteFile(db.Path(), content, 0o600); err != nil {
			t.Fatal(err)
		}
		_, reading := Games.LoadAll(db)
		_, writing := SettingsTable.Change(db, SettingsKey, func(*Settings) {})
		if after, _ := os.ReadFile(db.Path()); !errors.Is(reading, ErrDamaged) || !errors.Is(writing, ErrDamaged) || !bytes.Equal(after, content) {
			t.Errorf("%s: reading gave %v, and writing %v", name, reading, writing)
		}
	}
}

func writeNewerFormat(tx *Tx) error {
	return tx.bucket(formatTable).Put(formatKey, []byte(strconv.Itoa(FormatVersion+1)))
}

func TestANewerFormatIsRefused(t *testing.T) {
	db := filled(t)
	if err := db.Update(writeNewerFormat); err != nil {
		t.Fatal(err)
	}
	if _, err := Games.Change(db, 1, func(*Game) {}); !errors.Is(err, ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestABugInATransactionIsNotBlamedOnTheFile(t *testing.T) {
	db := filled(t)
	defer func() {
		if fault := recover(); fault != "a bug" {
			t.Errorf("recovered %v", fault)
		}
	}()
	t.Errorf("returned %v", db.Update(func(*Tx) error { panic("a bug") }))
}

func TestSharedRecordsAreReadAgainOnlyWhenAnyProgramChangesThem(t *testing.T) {
	db := filled(t)
	shared := func() (cards []Card) {
		if err := db.View(func(tx *Tx) (err error) { cards, err = Cards.Shared(tx); return err }); err != nil {
			t.Fatal(err)
		}
		return cards
	}
	elsewhere := func(write func(*Tx) error) {
		if err := At(db.Path()).Update(write); err != nil {
			t.Fatal(err)
		}
	}
	none := shared()
	elsewhere(func(tx *Tx) error { return Cards.Put(tx, "a", Card{ID: "a"}) })
	one := shared()
	elsewhere(func(tx *Tx) error { return DeleteGame(tx, 1) })
	if len(none) != 0 || len(one) != 1 || &shared()[0] != &one[0] {
		t.Fatalf("there were %d cards and then %d, or another table's change had them read again", len(none), len(one))
	}
	if elsewhere(func(tx *Tx) error { return Cards.Delete(tx, "a") }); len(shared()) != 0 {
		t.Error("the deleted card is still there")
	}
}
