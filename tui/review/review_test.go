package review

import (
	"bytes"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

const scholarsMate = `[White "Ann"] [Black "Bob"] [TimeControl "600+0"] [Result "1-0"]
1. e4 {[%clk 0:10:00]} e5 {[%clk 0:10:00]} 2. Bc4 {[%clk 0:09:55]} Nc6 {[%clk 0:09:50]}
3. Qh5 {[%clk 0:09:50]} Nf6 {[%clk 0:09:08]} 4. Qxf7# {[%clk 0:09:49]} 1-0`

type driver = *screentest.Driver[*Screen]

func open(t *testing.T, tu *tutortest.Tutor, to screen.Review) driver {
	d := screentest.Open(t, to, func(f *screen.Frame, to screen.Review) *Screen { return New(servicesOf(tu), f, to) })
	d.Wait()
	return d
}

func reviewed(t *testing.T, text string, student store.Seat) (*tutortest.Tutor, library.Review) {
	tu := tutortest.New(t)
	r, err := tu.Library.Review(t.Context(), tutortest.Store(t, tu, text, student), library.ReviewOptions{Effort: review.Quick})
	if err != nil {
		t.Fatal(err)
	}
	return tu, r
}

func hides(t *testing.T, d driver, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if d.Shows(text) {
			t.Errorf("%q is shown:\n%s", text, d.Text())
		}
	}
}

func TestTheStudentsOwnGame(t *testing.T) {
	tu, r := reviewed(t, scholarsMate, store.SeatOf(rules.Black))

	t.Run("begins with thinking", func(t *testing.T) {
		d := open(t, tu, screen.Review{})
		d.WaitFor("Key moment 1 of 1", "You played 3...Nf6")
		hides(t, d, "chance", "Blunder", "Qxf7", "g6", "Qe7", "%")
		d.Enter("a6")
		d.WaitFor("Not 3...a6")
		hides(t, d, "g6", "Qe7")
		d.Enter("Qe7")
		d.WaitFor("3...Qe7 is sound")
		d.Press("enter")
		d.WaitFor("You solved 0 of 1", "Critical moments")
	})

	t.Run("skips to the report, and retries from there", func(t *testing.T) {
		d := open(t, tu, screen.Review{})
		d.Press("esc")
		d.WaitFor("Your win chance", "3...Nf6??", "Bishop's Opening", "9:08")
		d.Press("r")
		d.WaitFor("Retry 1 of 1")
		d.Type("g")
		d.Press("ctrl+s")
		d.WaitFor("The answer is")
		d.Press("esc")
		d.WaitFor("Critical moments")
	})

	t.Run("steps to the end and back", func(t *testing.T) {
		d := open(t, tu, screen.Review{Ply: 99})
		d.WaitFor("4.Qxf7#", "The game ended 1-0")
		d.Press("right", "up")
		d.WaitFor("3...Nf6?? Blunder", "42s")
		d.Press("w")
		d.WaitFor("Refutation  4.Qxf7#")
		d.Press("esc")
		d.ClickOn("Bc4")
		d.WaitFor("2.Bc4 Book")
		d.Press("home", "left")
		d.WaitFor("The start")
		d.Click(76, 3)
		d.WaitFor("The game ended 1-0")
	})

	t.Run("shows threats, and opens the game on the board", func(t *testing.T) {
		d := open(t, tu, screen.Review{Ply: 5})
		d.Press("x")
		d.WaitFor("Threats", "Qxf7#")
		d.Press("t")
		if to, _ := d.Went().(screen.Analyse); to.Game != uint64(r.Game.ID) || to.Position.Ply() != 5 || !to.Flipped {
			t.Errorf("went to %+v", d.Went())
		}
	})

	t.Run("says where the live verdict differed", func(t *testing.T) {
		line := uci.Line{Moves: []rules.Move{r.Moves[5].Move}}
		stored, err := tu.Library.Open(r.Game.ID)
		live := stored.Analysis.WithLive(5, review.Finding{Best: line, Played: line})
		if err := errors.Join(err, tu.Library.SaveAnalysis(r.Game, live)); err != nil {
			t.Fatal(err)
		}
		open(t, tu, screen.Review{Ply: 6}).WaitFor(`Called "best" during the game`)
	})

	t.Run("keeps notes and slips", func(t *testing.T) {
		d := open(t, tu, screen.Review{Ply: 6})
		d.Press("n")
		d.Enter("quick? I forgot f7")
		d.WaitFor("Your note: quick? I forgot f7")
		d.Press("n")
		d.Enter(". Qe7 or Nd4?")
		d.WaitFor("3...Qe7 instead is", "Nd4 instead")
		d.Press("m")
		d.WaitFor("mouse slip")
		var exported bytes.Buffer
		if err := tu.Library.Export(&exported); err != nil || !strings.Contains(strings.Join(strings.Fields(exported.String()), " "), "I forgot f7") {
			t.Errorf("the export is %q, %v", &exported, err)
		}
		hides(t, open(t, tu, screen.Review{}), "Key moment")
	})

	t.Run("draws every page whole at any size", func(t *testing.T) {
		d := open(t, tu, screen.Review{Ply: 6})
		for _, size := range [][2]int{{80, 24}, {100, 30}, {126, 24}, {80, 60}, {170, 48}, {300, 90}} {
			d.Resize(size[0], size[1])
			for range 2 {
				if d.Press("s"); strings.Count(d.Text(), "╭") != strings.Count(d.Text(), "╯") {
					t.Errorf("at %v a panel is cut:\n%s", size, d.Text())
				}
			}
		}
	})
}

func TestAGameIsReviewedOnOpening(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, `[FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 26"] 26. Qg6 1/2-1/2`, "")
	open(t, tu, screen.Review{}).WaitFor("White's win chance", "26.Qg6??")
	if r, err := tu.Library.Open(g.ID); err != nil || !r.Complete() {
		t.Errorf("the review was not stored: %v", err)
	}
}

func TestASeriousGameIsNotReviewedBeforeItEnds(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, `1. e4 f6 *`, store.SeatOf(rules.White))
	if _, err := store.Games.Change(tu.DB, g.ID, func(g *store.Game) { g.Ongoing = true }); err != nil {
		t.Fatal(err)
	}
	open(t, tu, screen.Review{}).WaitFor("still going on")
}

func TestWithNoEngineOrNoGame(t *testing.T) {
	tu := tutortest.Open(t, t.TempDir(), filepath.Join(t.TempDir(), "absent"))
	open(t, tu, screen.Review{}).WaitFor("Nothing to review", "Nothing to review yet")
	open(t, tu, screen.Review{Game: 7}).WaitFor("Nothing to review", "no such game")

	tutortest.Store(t, tu, scholarsMate, store.SeatOf(rules.Black))
	d := open(t, tu, screen.Review{})
	d.WaitFor("The review stopped.", "continue the review")
	d.Resize(170, 48)
	d.Press("r", "enter", "left", "b", "w", "tab")
	d.WaitFor("3...Nf6")

	tutortest.Store(t, tu, `[White "Ann"] *`, store.SeatOf(rules.White))
	d = open(t, tu, screen.Review{Game: 2})
	d.WaitFor("The game has no moves.")
	d.Press("enter", "right", "n", "m")
	d.WaitFor("The start")
}

func TestADeeperReviewWaitsForTheRetry(t *testing.T) {
	tu, r := reviewed(t, scholarsMate, store.SeatOf(rules.Black))
	d := open(t, tu, screen.Review{})
	shown := func() review.Effort { return d.Screen.game.Analysis.Effort(len(r.Moves)) }
	if d.WaitFor("Key moment 1 of 1"); d.Screen.analysis.deeper == nil || shown() != review.Quick {
		t.Fatalf("during the key moment the review shown is %v", shown())
	}
	d.Press("esc")
	if stored, err := tu.Library.Open(r.Game.ID); err != nil || shown() != review.Standard || stored.Analysis.Effort(len(r.Moves)) != review.Standard {
		t.Errorf("after it the review shown is %v (%v)", shown(), err)
	}
}

func TestAGameFromAFileIsNotStored(t *testing.T) {
	tu := tutortest.New(t)
	score := tutortest.Store(t, tutortest.New(t), scholarsMate, "").Score
	open(t, tu, screen.Review{Score: score}).WaitFor("not stored", "3...Nf6??")
	d := open(t, tu, screen.Review{})
	d.WaitFor("Nothing to review yet", "p play a game")
}

func TestFoolsMateIsCheckmateAndStepsBack(t *testing.T) {
	tu, _ := reviewed(t, "1. f3 e6 2. g4 Qh4# 0-1", "")
	d := open(t, tu, screen.Review{Ply: 3})
	d.Press("right", "right")
	d.WaitFor("2...Qh4#", "checkmate")
	hides(t, d, "stalemate")
	d.Press("left")
	d.WaitFor("2.g4?? Blunder")
}

func TestASketchFillsTheGraphAndGivesNoVerdict(t *testing.T) {
	tu := tutortest.New(t)
	stored := tutortest.Store(t, tu, scholarsMate, store.SeatOf(rules.Black))
	g := newGame(servicesOf(tu), tu.Library.Judge(stored, review.Analysis{}))
	var err error
	if g.sketch, err = tu.Library.Sketch(t.Context(), stored); err != nil {
		t.Fatal(err)
	}
	if graph := g.graph(0); !(graph.Chances[5] > 0.4 && graph.Chances[6] < 0.1 && graph.Chances[7] == 0) || graph.Markers != nil {
		t.Errorf("Black's graph is %+v", graph)
	}
}
