package tutor_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kibitz/engine/enginetest"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/drill"
	"kibitz/tutor/engines"
	"kibitz/tutor/jobs"
)

// released is what the first release said of the month that the fixture holds.
type released struct {
	Games       []releasedGame
	Cards       map[string]string
	Days        []drill.Day
	Streak, Due int
	Masteries   map[string]float64
	Focus       store.Focus
	Repertoire  [2]int
}

type releasedGame struct {
	ID                       store.GameID
	Student                  store.Seat
	Export, Effort, Verdicts string
	Notes                    map[int]string
	Slips                    map[int]bool
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAFolderOfTheFirstReleaseOpensWholeWithNoSearch(t *testing.T) {
	const fixture = "../store/testdata/format1-month"
	var want released
	home := t.TempDir()
	err := errors.Join(
		os.WriteFile(filepath.Join(home, "kibitz.db"), enginetest.Unpacked(t, fixture+".db.gz"), 0o600),
		json.Unmarshal(enginetest.Unpacked(t, fixture+".json"), &want))
	if err != nil {
		t.Fatal(err)
	}
	now := func() time.Time { return time.Date(2027, 1, 2, 15, 0, 0, 0, time.UTC) }
	tu := must(tutor.Open(t.Context(), tutor.Options{Home: home, Now: now, Options: engines.Options{Engine: "no-such-engine"}}))
	p := must(tu.Worker.Refresh(t.Context(), func(jobs.Progress) {})) // which fails if anything needs the engine

	got := released{Cards: map[string]string{}, Masteries: map[string]float64{}}
	for _, g := range want.Games {
		got.Games = append(got.Games, gameNow(t, tu, g))
	}
	for _, c := range must(store.Cards.LoadAll(store.At(filepath.Join(home, "kibitz.db")))) {
		m := c.Memory
		got.Cards[c.ID] = fmt.Sprintf("%.3f %.3f %d %s %s %v", m.Stability, m.Difficulty, m.Lapses, m.Last, m.Due, c.Retired)
	}
	h := must(tu.Drills.History())
	got.Streak, got.Due = h.Streak, h.Due
	for _, day := range h.Days {
		day.Spent = 0
		got.Days = append(got.Days, day)
	}
	for key := range want.Masteries {
		b, _ := p.Find(key)
		got.Masteries[key] = math.Round(1000*b.Mastery.Level) / 1000
	}
	current, _, _ := tu.Focuses.Current(p)
	book := must(tu.Books.Open())
	got.Focus, got.Repertoire = current.Focus, [2]int{len(book.Repertoires[0].Moves), len(book.Repertoires[1].Moves)}
	if diff := cmp.Diff(want, got); diff != "" || len(must(tu.Library.Entries())) != len(want.Games) {
		t.Error(diff)
	}
}

// gameNow says of a game what the first release did. A move that was sound is no worse than an inaccuracy,
// and one that loses a game that was open is still an error.
func gameNow(t *testing.T, tu *tutor.Tutor, then releasedGame) releasedGame {
	var exported bytes.Buffer
	if err := tu.Library.Export(&exported, then.ID); err != nil {
		t.Fatal(err)
	}
	g := must(tu.Library.Game(then.ID))
	now := releasedGame{then.ID, g.Student, fmt.Sprintf("%.6x", sha256.Sum256(exported.Bytes())), then.Effort, then.Verdicts, g.Notes, g.MouseSlips}
	if g.Sealed() {
		return now
	}
	r := must(tu.Library.Open(then.ID))
	now.Effort = r.Analysis.Effort(len(r.Moves)).String()
	for i, m := range r.Moves {
		was := then.Verdicts[i]
		isLenient := was == 'B' && !m.Verdict.IsError() && m.Best.Score.Worth() > -150 && m.Played.Score.Worth() < -300
		if (m.Verdict == "") != (was == ' ') || was == '.' && m.Verdict.IsSerious() && m.Basis == "" || isLenient {
			t.Errorf("game %d: the move at %d was %q, and is %q", then.ID, i, was, m.Verdict)
		}
	}
	return now
}
