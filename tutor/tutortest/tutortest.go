// Package tutortest makes tutors and games for tests.
package tutortest

import (
	"runtime"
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

// Disguised opens a data folder with real Stockfish under another name, its centipawns multiplied.
func Disguised(t testing.TB, home, name, factor string) *tutor.Tutor {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	script := shellquote.Join(enginetest.Stockfish(t)...) + ` | while read -r line; do case $line in
		"id name"*) echo id name ` + name + `;;
		*" cp "*) rest=${line#* cp }; echo "${line%% cp *} cp $((${rest%% *} * ` + factor + `)) ${rest#* }";;
		*) echo "$line";; esac; done`
	tu, err := tutor.Open(tutor.Options{Home: home, Engine: shellquote.Join("sh", "-c", script), Jobs: 2})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(tu.Close)
	return tu
}
