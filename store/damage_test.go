package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kibitz/analysis/review"
)

// contents returns all that a database holds of the student's, as the program reads it.
func contents(db *DB) (string, error) {
	var games []Game
	var cards []Card
	err := db.View(func(tx *Tx) (err error) {
		if games, err = Games.All(tx); err == nil {
			cards, err = Cards.All(tx)
		}
		return err
	})
	return fmt.Sprint(games, cards), err
}

func TestAFlippedBitIsNamedOrChangesNothing(t *testing.T) {
	db := At(filepath.Join(t.TempDir(), "kibitz.db"))
	err := db.Update(func(tx *Tx) (err error) {
		for id := range GameID(40) {
			card := Card{ID: fmt.Sprint("card ", id)}
			err = errors.Join(err, Games.Put(tx, id+1, Game{ID: id + 1, PGN: strings.Repeat("1. e4 ", 60)}), Cards.Put(tx, card.ID, card))
		}
		return err
	})
	want, unread := contents(db)
	whole, _ := os.ReadFile(db.Path())
	if err = errors.Join(err, unread); err != nil {
		t.Fatal(err)
	}
	named, random, headers := 0, rand.New(rand.NewPCG(1, 1)), 2*os.Getpagesize()
	for range 600 {
		flipped, at := bytes.Clone(whole), headers+random.IntN(len(whole)-headers)
		if flipped[at] == 0 { // most of the file is room to spare
			continue
		}
		flipped[at] ^= 1 << random.IntN(8)
		if err := os.WriteFile(db.Path(), flipped, 0o600); err != nil {
			t.Fatal(err)
		}
		_, verdict := db.Verify()
		got, err := contents(db)
		if err == nil && got != want || err != nil && !errors.Is(verdict, ErrDamaged) {
			t.Errorf("at byte %d: reading gave %v, and the check %v", at, err, verdict)
		}
		if IsDamagedRecord(verdict) {
			named++
		}
	}
	if named < 50 {
		t.Errorf("only %d flips were named", named)
	}
}

func TestDeletingADamagedGameMakesTheDatabaseSound(t *testing.T) {
	db := filled(t)
	whole, _ := os.ReadFile(db.Path())
	if err := os.WriteFile(db.Path(), bytes.ReplaceAll(whole, []byte(`{"id":299,`), []byte(`{"id":298,`)), 0o600); err != nil {
		t.Fatal(err)
	}
	backup := filepath.Join(t.TempDir(), "backup.db")
	if err := db.Backup(backup); err == nil || !strings.Contains(err.Error(), "game 299") || exists(backup) {
		t.Errorf("the backup: %v", err)
	}
	err := db.Update(func(tx *Tx) error { return DeleteGame(tx, 299) })
	if _, damage := db.Verify(); errors.Join(err, damage, db.Backup(backup)) != nil {
		t.Error(err, damage)
	}
}

func TestARevisionChangesWithEachRecordOfItsGameAndNoOther(t *testing.T) {
	db, seen := filled(t), map[Revision]bool{}
	for i, change := range []func(*Tx) error{
		func(tx *Tx) error { return Games.Put(tx, 1, Game{ID: 1, Notes: map[int]string{0: "a note"}}) },
		func(tx *Tx) error { return Analyses.Put(tx, 1, review.Analysis{Engine: "another"}) },
		func(tx *Tx) error { return Surveys.Put(tx, 1, Survey{Done: true}) },
		func(tx *Tx) error { return DeleteGame(tx, 1) },
	} {
		err := db.Update(func(tx *Tx) error {
			other, err := RevisionOf(tx, 2), change(tx)
			if own := RevisionOf(tx, 1); seen[own] || RevisionOf(tx, 2) != other {
				t.Errorf("after change %d the revisions are %x and %x", i, own, RevisionOf(tx, 2))
			}
			seen[RevisionOf(tx, 1)] = true
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
