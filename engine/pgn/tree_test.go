package pgn

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"kibitz/engine/rules"
)

func treeOf(t *testing.T, text string) *Tree {
	t.Helper()
	g, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return NewTree(g.Start, g.Main)
}

func movetext(tree *Tree) string {
	_, text, _ := strings.Cut((&Game{Start: tree.Root.Position, Main: tree.Main()}).String(), "\n\n")
	return strings.Join(strings.Fields(text), " ")
}

const annotatedLine = "{ Start } 1. e4 $1 { [%eval 0.30] [%clk 0:05:00] Best [%csl Gd5] [%cal Re2e4,Cd2d4] } ({ Or } 1. d4 d5 (1... -- 2. c4)) (1. c4) 1... e5 *"

func TestATreeGivesBackAllThatItWasGiven(t *testing.T) {
	if got := movetext(treeOf(t, annotatedLine)); got != annotatedLine {
		t.Errorf("got %s", got)
	}
}

func TestAPromotedVariationKeepsItsPreface(t *testing.T) {
	tree := treeOf(t, "1. e4 e5 ({ Sharper is } 1... c5 2. Nf3) *")
	if err := tree.Promote(tree.Root.Next().Children[1].End()); err != nil || movetext(tree) != "1. e4 { Sharper is } 1... c5 (1... e5) 2. Nf3 *" {
		t.Errorf("%s, %v", movetext(tree), err)
	}
}

func TestThePlayedMovesStay(t *testing.T) {
	tree := treeOf(t, "1. e4 (1. d4) 1... e5 *")
	tree.KeepsMain = true
	end := tree.Root.End()
	if !errors.Is(tree.Delete(end), ErrPlayed) || !errors.Is(tree.Promote(tree.Root.Children[1]), ErrPlayed) {
		t.Error("the game can be changed")
	}
	for _, text := range []string{"Nf3", "f4", "Nf3"} {
		m, _ := end.Position.ParseMove(text)
		if n, err := tree.Play(end, m); err != nil || n.SAN != text {
			t.Fatal(n, err)
		}
	}
	if got := movetext(tree); got != "1. e4 (1. d4) 1... e5 (1... e5 2. Nf3 (2. f4)) *" {
		t.Errorf("got %s", got)
	}
}

func TestAnyEditsSurviveWritingAndCanAllBeUndone(t *testing.T) {
	for seed := range uint64(30) {
		tree, random := treeOf(t, annotatedLine), rand.New(rand.NewPCG(seed, 0))
		for range 60 {
			n := tree.Root
			for len(n.Children) > 0 && random.IntN(4) > 0 {
				n = n.Children[random.IntN(len(n.Children))]
			}
			switch moves, edit := n.Position.Moves(), random.IntN(8); {
			case edit == 0 && n.Parent != nil:
				_ = tree.Delete(n)
			case edit == 1:
				_ = tree.Promote(n)
			case edit == 2 && n.Parent != nil:
				tree.ToggleGlyph(n, GlyphOf(Signs[random.IntN(len(Signs))]))
			case edit == 3:
				tree.Annotate(n, ToggleDrawing(WithProse(n.Comment, "a } (b"), Drawing{'B', rules.Square(random.IntN(3)), 1}))
			case len(moves) > 0:
				_, _ = tree.Play(n, moves[random.IntN(len(moves))])
			}
			if text := movetext(tree); len(tree.Root.Children) > 0 && movetext(treeOf(t, text)) != text {
				t.Fatalf("seed %d: %s reads as %s", seed, text, movetext(treeOf(t, text)))
			}
		}
		for tree.CanUndo() {
			tree.Undo()
		}
		if got := movetext(tree); got != annotatedLine {
			t.Fatalf("seed %d: undone, it is %s", seed, got)
		}
	}
}

func TestADrawingReplacesAnotherOnItsSquares(t *testing.T) {
	comment := "Look [%cal Ge2e4,Cd2d4]"
	for _, step := range [][2]string{{"Re2e4", "Look [%cal Cd2d4,Re2e4]"}, {"d5", "Look [%csl Gd5] [%cal Cd2d4,Re2e4]"}, {"Re2e4", "Look [%csl Gd5] [%cal Cd2d4]"}} {
		d, err := ParseDrawing(step[0])
		if comment = ToggleDrawing(comment, d); err != nil || comment != step[1] || Prose(comment) != "Look" {
			t.Fatalf("after %s: %q, %v", step[0], comment, err)
		}
	}
}

func TestATranscriptKeepsTheNotesOfABrokenGame(t *testing.T) {
	_, err := Parse(`[White "Ann"] {Round 1} 1. e4 e5! ; fine
		2. Nf4 {[%clk 0:10:00] hm} (2. f4 exf4) Nc6 White resigns 0-1`)
	broken, _ := errors.AsType[*GameError](err)
	transcript, err := Transcribe(broken.Source)
	if err != nil || strings.Join(transcript.Texts(), " ") != "e4 e5 Nf4 Nc6" {
		t.Fatalf("%+v, %v", transcript, err)
	}
	transcript.Words[2].Text = "Nf3"
	g, err := transcript.Game()
	want := "{ Round 1 } 1. e4 e5 $1 { fine } 2. Nf3 { [%clk 0:10:00] hm } (2. f4 exf4) 2... Nc6 { White resigns } *"
	if err != nil || g.Result != rules.BlackWins || g.Tags.Get("White") != "Ann" || movetext(NewTree(g.Start, g.Main)) != want {
		t.Errorf("%v, %v", g, err)
	}
}
