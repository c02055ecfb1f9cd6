// Package tutortest makes tutors and games for tests.
package tutortest

import (
	"testing"

	"github.com/kballard/go-shellquote"

	"kibitz/engine/enginetest"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor"
)

// New returns a tutor with an empty data folder and real Stockfish. Its Now may be replaced.
func New(t testing.TB) *tutor.Tutor {
	t.Helper()
	tu, err := tutor.Open(tutor.Options{Home: t.TempDir(), Engine: shellquote.Join(enginetest.Stockfish(t)...), Jobs: 2})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(tu.Close)
	return tu
}

// Store adds a game, given as PGN, to a tutor's database.
func Store(t testing.TB, tu *tutor.Tutor, text string, student store.Seat) tutor.Game {
	t.Helper()
	score, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	g := tutor.Game{Game: store.Game{PGN: score.Source, Origin: store.FromFile, Student: student}, Score: score}
	if err := tu.DB.Update(func(tx *store.Tx) error { return tu.PutGame(tx, &g) }); err != nil {
		t.Fatal(err)
	}
	return g
}
