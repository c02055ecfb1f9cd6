package openings_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/opening"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/tutortest"
)

func exported(t *testing.T, tu *tutortest.Tutor) string {
	var out strings.Builder
	if err := tu.Books.Export(&out, rules.White, rules.Black); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func flat(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestAStudyKeepsItsChaptersAndCommentsAndShowsItsConflicts(t *testing.T) {
	tu := tutortest.New(t)
	a := must(adopt(t, tu, `[ChapterName "Najdorf"] [Orientation "black"] 1. e4 c5 {Fight [%cal Gc5d4]} 2. Nf3 d6 *
		[ChapterName "Taimanov"] [Orientation "black"] 1. e4 c5 2. Nf3 e6 *`, ""))
	if err := tu.Books.Add(rules.Black, rulestest.Position(t, "", "e4 c5 Nf3 e6 d4 cxd4")); err != nil {
		t.Fatal(err)
	}
	chapters, conflicts, err := must(tu.Books.Open()).Contents(rules.Black)
	if err != nil || a.Conflicts != 1 || len(chapters) != 2 || chapters[1].Moves != 6 || conflicts[0].String() != "You have 2...d6 (Najdorf) and 2...e6 (Taimanov)." {
		t.Fatalf("%+v, %+v, %v", chapters, conflicts, err)
	}
	once := exported(t, tu)
	must(tu.Books.Adopt([]pgn.File{pgn.Stream("again.pgn", strings.NewReader(once))}, "", false))
	if twice := exported(t, tu); twice != once || !strings.Contains(flat(once), "c5 { Fight [%cal Gc5d4] }") {
		t.Errorf("loaded again, it is\n%s\nand not\n%s", twice, once)
	}
}

func TestARepertoireOfMovesAloneBecomesAChapter(t *testing.T) {
	tu, moves := tutortest.New(t), opening.Repertoire{}
	g := must(pgn.Parse("1. d4 Nf6 (1... e6 2. c4 Nf6) 2. c4 e6 3. Nc3 *"))
	moves.Add(g.Start, g.Main, rules.White)
	if err := store.Repertoires.Save(tu.DB, "white", store.Repertoire{Name: "old.pgn", Moves: moves}); err != nil {
		t.Fatal(err)
	}
	if err := tu.Books.Add(rules.White, rulestest.Position(t, "", "d4 d5 c4")); err != nil {
		t.Fatal(err)
	}
	if text := flat(exported(t, tu)); !strings.Contains(text, `"old.pgn"`) || !strings.Contains(text, "1. d4 Nf6 (1... e6 2. c4 Nf6) (1... d5 2. c4) 2. c4 e6 3. Nc3 *") {
		t.Error(text)
	}
}

func TestADraftFlagsAnUnsoundMoveWhoseGapIsThenFilled(t *testing.T) {
	tu := profiletest.New(t, 2)
	drafted := must(must(tu.Books.Open()).Draft(rules.White, rules.Black))
	if text := flat(exported(t, tu)); drafted.Positions != [2]int{0, 2} || drafted.Flagged != 1 || !strings.Contains(text, "Nf6 $2 {") {
		t.Fatalf("%+v: %s", drafted, text)
	}
	book, hole := must(tu.Books.Open()), rulestest.Position(t, "", "e4 e5 Bc4 Nc6 Qh5")
	before := book.Reach(rules.Black)
	if !slices.ContainsFunc(before.Gaps, func(s opening.Spot) bool { return s.Position.Key() == hole.Key() }) || before.Gaps[0].OneIn() > 10 {
		t.Fatalf("%+v", before.Gaps)
	}
	answers := must(book.Answers(t.Context(), hole, nil))
	for _, a := range answers {
		if name := hole.SAN(a.Move); !a.Measured || a.ToLearn == 0 || !slices.Contains([]string{"g6", "Qe7", "Qf6"}, name) {
			t.Errorf("%s: %+v", name, a)
		}
	}
	if err := tu.Books.Add(rules.Black, hole.Play(answers[0].Move)); err != nil || must(tu.Books.Open()).Reach(rules.Black).Coverage <= before.Coverage {
		t.Errorf("the coverage has not grown: %v", err)
	}
}

func TestPeersTrapsAreFoundInTheRepertoire(t *testing.T) {
	tu := tutortest.New(t)
	must(adopt(t, tu, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 *", "white"))
	book := must(tu.Books.Open())
	hunt := book.Hunt(rules.White, book.Opponents(rules.White))
	if traps := must(tu.Books.Traps(hunt)); len(traps) > 0 {
		t.Errorf("with no search: %+v", traps)
	}
	if err := tu.Books.SearchTraps(t.Context(), uci.Live, hunt); err != nil {
		t.Fatal(err)
	}
	traps := must(tu.Books.Traps(hunt))
	if !slices.ContainsFunc(traps, func(trap openings.Trap) bool {
		return trap.Position.Previous().Ply() == 7 && trap.Played.Moves[1].To.String() == "f7"
	}) {
		t.Errorf("none is a way to lose f7: %+v", traps)
	}
}

func TestPracticeMiddlegamesComeFromTheStudentsGames(t *testing.T) {
	const italian = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. O-O O-O 7. Re1 a6 8. Bb3 Ba7 9. h3 h6 10. Nbd2 Re8 0-1"
	tu := tutortest.New(t)
	for range 3 {
		tutortest.Store(t, tu, italian, "white")
	}
	if err := tu.Library.Analyse(t.Context(), 1, review.Quick); err != nil {
		t.Fatal(err)
	}
	if e := must(tu.Books.Exercises())[0]; e.Name != "Your Italian Game" || e.Position.Ply() != 18 || !strings.Contains(e.Plan, "3 games") {
		t.Errorf("%+v", e)
	}
}

// BenchmarkGaps reads a repertoire of the 2,000 positions that people reach most, and finds its gaps.
func BenchmarkGaps(b *testing.B) {
	tu, tree, dice := tutortest.New(b), pgn.NewTree(rules.Start(), pgn.Line{}), rand.New(rand.NewPCG(1, 1))
	for positions := map[rules.Key]bool{}; len(positions) < 2000; {
		for n, isNew := tree.Root, false; !isNew || n.Position.Turn() == rules.White; {
			odds := tu.Books.OddsAt(1200, n.Position)
			if len(odds) == 0 {
				break
			}
			move := odds.Draw(dice)
			if n.Position.Turn() == rules.White {
				move = odds[0].Move
			}
			n, _ = tree.Play(n, move)
			isNew, positions[n.Position.Key()] = isNew || !positions[n.Position.Key()], true
		}
	}
	if err := tu.Books.SaveChapter(rules.White, nil, openings.NewChapter(rules.White, "All", tree.Main())); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		must(tu.Books.Open()).Reach(rules.White)
	}
}
