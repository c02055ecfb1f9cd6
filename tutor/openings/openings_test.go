package openings_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kibitz/analysis/chance"
	"kibitz/analysis/opening"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/store"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/tutortest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func adopt(t *testing.T, tu *tutortest.Tutor, text string, seat store.Seat) (openings.Adopted, error) {
	path := filepath.Join(t.TempDir(), "mine.pgn")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return tu.Books.Adopt(must(pgn.Files(path)), seat, true)
}

func TestALeakIsCountedAcrossTranspositionsAndRepaired(t *testing.T) {
	tu := profiletest.New(t, 1)
	tutortest.Store(t, tu, "1. e4 Nc6 2. Bc4 e5 3. Qh5 Nf6 4. d3 0-1", "black") // not reviewed
	tutortest.Store(t, tu, profiletest.Mated, "")                               // not the student's
	b := must(tu.Books.Current(t.Context()))
	leaks := b.Leaks(rules.White, rules.Black)
	if len(leaks) != 1 || leaks[0].Games != 2 || b.Games() != 2 || b.Reviewed != 1 {
		t.Fatalf("%d games: %+v", b.Games(), leaks)
	}
	r := must(b.Repair(leaks[0]))
	if better := r.From.SAN(r.Better.First()); better != "g6" && better != "Qe7" || !strings.Contains(r.Reason.Text, "Qxf7#") {
		t.Errorf("%s: %s", better, r.Reason.Text)
	}
	if step := b.At(rules.Black, r.From); !step.Options[0].Leak || len(step.Options) < 2 || step.Options[1].Peers < 0.05 {
		t.Errorf("%+v", step)
	}
	if limbs := b.Outline(rules.Black, rules.Start(), 3); len(limbs) != 1 || len(limbs[0].Limbs) != 2 || limbs[0].Peers == 0 {
		t.Errorf("%+v", limbs)
	}
}

func TestEachGameShowsWhoLeftTheRepertoire(t *testing.T) {
	const long = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Na5 10. Bc2 c5 11. d4 Qc7 12. Nbd2 Nc6 13. d5 Nd8 "
	tu := tutortest.New(t)
	for _, text := range []string{"1. e4 c5 2. Nf3 d6 *", long + "14. a4 *", "1. e4 e6 *", "1. e4 c5 2. c3 *"} {
		tutortest.Store(t, tu, text, "white")
	}
	tutortest.Store(t, tu, "1. d4 d5 *", "black")
	if a := must(adopt(t, tu, long+"14. Nf1 *\n\n1. e4 c5 2. Nf3 *", "")); a.Positions != [2]int{15, 0} {
		t.Fatalf("%+v", a)
	}
	b := must(tu.Books.Open())
	var got []string
	for _, d := range must(b.Departures()) {
		got = append(got, string(d.By)+" "+d.Move.String())
	}
	if want := "student c2c3,opponent e7e6,student a2a4,nobody "; strings.Join(got, ",") != want {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestABadFileLeavesTheRepertoireAlone(t *testing.T) {
	tu := tutortest.New(t)
	must(adopt(t, tu, `[Orientation "black"] 1. e4 c5 *`, ""))
	if _, err := adopt(t, tu, "1. e4 e5 *", ""); !errors.Is(err, openings.ErrWhose) {
		t.Errorf("one line with no colour: %v", err)
	}
	for _, text := range []string{"", "1. e4 Ke3 *", `[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4 Kd7 *`} {
		if _, err := adopt(t, tu, text, "black"); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
	if moves := must(tu.Books.Open()).Repertoires[rules.Black].Moves.Moves(rulestest.Position(t, "", "e4")); len(moves) != 1 || moves[0].String() != "c7c5" {
		t.Errorf("%v", moves)
	}
}

func TestASecondFileAddsToTheRepertoireUnlessItIsToReplaceIt(t *testing.T) {
	tu, path := tutortest.New(t), filepath.Join(t.TempDir(), "french.pgn")
	must(adopt(t, tu, "1. e4 c5 2. Nf3 d6 *", "black"))
	if err := os.WriteFile(path, []byte("1. e4 e6 2. d4 d5 *"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		replace   bool
		positions int
		replies   string
	}{{false, 3, "c5 or e6"}, {false, 3, "c5 or e6"}, {true, 2, "e6"}} {
		a, p := must(tu.Books.Adopt(must(pgn.Files(path)), "black", c.replace)), rulestest.Position(t, "", "e4")
		replies := openings.MoveNames(p, must(tu.Books.Open()).Repertoires[rules.Black].Moves.Moves(p))
		if a.Positions[rules.Black] != c.positions || replies != c.replies || a.Extended == c.replace {
			t.Errorf("replace %v: %+v, and 1.e4 is met by %s", c.replace, a, replies)
		}
	}
}

// BenchmarkOpen reads 10,000 reviewed games, finds the leaks and shows the first position.
func BenchmarkOpen(b *testing.B) {
	tu, random := tutortest.New(b), rand.New(rand.NewPCG(1, 1))
	tutortest.Store(b, tu, "1. e4 *", "white")
	sample := must(store.Entries.Load(tu.DB, 1))
	err := tu.DB.Update(func(tx *store.Tx) (err error) {
		for id := store.GameID(1); id <= 10_000 && err == nil; id++ {
			p, judged := rules.Start(), make([]review.Move, opening.Depth)
			for i := 0; i < opening.Depth && len(p.Moves()) > 0; i++ {
				judged[i] = review.Move{Verdict: review.Good, Loss: 1, Grader: review.Grader{Curve: chance.Lichess}}
				judged[i].Best.Score.Centipawns = int(25 * random.ExpFloat64())
				p = p.Play(p.Moves()[min(int(random.ExpFloat64()), len(p.Moves())-1)])
			}
			e := store.Entry{ID: id, Student: store.SeatOf(rules.Color(id % 2)), Result: rules.Draw, Reviewed: review.Quick, Line: opening.LineOf(p, judged)}
			err = store.Games.Put(tx, id, store.Game{ID: id})
			sample.Stamp.Revision, sample.Value = store.RevisionOf(tx, id), e
			err = errors.Join(err, store.Entries.Put(tx, id, sample))
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		book := must(tutortest.Open(b, tu.Home, "").Books.Current(b.Context())) // with nothing in memory
		book.Leaks(rules.White, rules.Black)
		book.At(rules.White, rules.Start())
	}
}
