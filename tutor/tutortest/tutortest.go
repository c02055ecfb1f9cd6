// Package tutortest makes tutors and games for tests.
package tutortest

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"

	"kibitz/engine/enginetest"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/engines"
	"kibitz/tutor/library"
)

// Tutor is a tutor with what tests need besides.
type Tutor struct {
	*tutor.Tutor
	DB  *store.DB
	Now func() time.Time // the clock of all its services, which may be replaced

	stored int // games, by Store
}

// New returns a tutor with an empty data folder and real Stockfish.
func New(t testing.TB) *Tutor {
	t.Helper()
	return Open(t, t.TempDir(), "")
}

// Open returns a tutor on a data folder with an engine, or with "" real Stockfish.
func Open(t testing.TB, home, engine string) *Tutor {
	t.Helper()
	if engine == "" {
		engine = shellquote.Join(enginetest.Stockfish(t)...)
	}
	tu := &Tutor{DB: store.At(filepath.Join(home, "kibitz.db")), Now: time.Now}
	options := tutor.Options{Options: engines.Options{Engine: engine, Jobs: 2}, Home: home, Now: func() time.Time { return tu.Now() }}
	var err error
	if tu.Tutor, err = tutor.Open(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(tu.Close)
	return tu
}

// Store adds a game, given as PGN, to a tutor's library, once some functions have edited its record. Each game
// gets a round of its own, so that none is a duplicate.
func Store(t testing.TB, tu *Tutor, text string, student store.Seat, edits ...func(*store.Game)) library.Game {
	t.Helper()
	tu.stored++
	score, err := pgn.Parse(fmt.Sprintf("[Round \"%d\"]\n%s", tu.stored, text))
	if err != nil {
		t.Fatal(err)
	}
	incoming := tu.Library.Prepare(score, store.FromFile, "a test")
	incoming.Record.Student = student
	var id store.GameID
	adder, err := tu.Library.NewAdder()
	if err == nil {
		err = tu.Library.Write(func(w *library.Writer) (err error) {
			for _, edit := range edits {
				edit(&incoming.Record)
			}
			id, _, err = adder.Add(w, &incoming)
			return err
		})
	}
	g, unread := tu.Library.Game(id)
	if err = cmp.Or(err, unread); err != nil {
		t.Fatal(err)
	}
	return g
}

// Disguised opens a data folder with real Stockfish under another name, its centipawns multiplied.
func Disguised(t testing.TB, home, name, factor string) *Tutor {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	script := shellquote.Join(enginetest.Stockfish(t)...) + ` | while read -r line; do case $line in
		"id name"*) echo id name ` + name + `;;
		*" cp "*) rest=${line#* cp }; echo "${line%% cp *} cp $((${rest%% *} * ` + factor + `)) ${rest#* }";;
		*) echo "$line";; esac; done`
	return Open(t, home, shellquote.Join("sh", "-c", script))
}
