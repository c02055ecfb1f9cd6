package analyse

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/tutortest"
)

func start(t testing.TB, tu *tutortest.Tutor, to screen.Analyse) *screentest.Driver[*Screen] {
	d := screentest.Open(t, to, func(f *screen.Frame, to screen.Analyse) *Screen {
		return New(Services{tu.Library, tu.Settings, tu.Engines, tu.Notebook, tu.Books}, f, to)
	})
	d.WaitFor("move>")
	return d
}

func at(t *testing.T, fen, moves string) *screentest.Driver[*Screen] {
	return start(t, tutortest.New(t), screen.Analyse{Position: rulestest.Position(t, fen, moves), Rating: 900})
}

// waitForStored waits until a game's stored PGN has a text, without closing the screen.
func waitForStored(d *screentest.Driver[*Screen], tu *tutortest.Tutor, id store.GameID, want string) {
	d.WaitUntil(func() bool {
		g, _ := tu.Library.Game(id)
		return strings.Contains(strings.Join(strings.Fields(g.PGN), " "), want)
	})
}

func TestStudyAPositionAndPlayOn(t *testing.T) {
	d := at(t, "", "e4 e5 Bc4 Nc6 Qh5")
	d.WaitFor("depth", "3.Qh5")
	d.Press("ctrl+n")
	d.WaitFor("4.Qxf7#", "Focus")
	d.Press("ctrl+n")
	d.ClickOn("  Nf6 ")
	d.WaitFor("trap", "ignores the threat")
	d.ClickOn("Rating")
	d.WaitFor("favour")
	d.Resize(170, 50)
	d.WaitFor("favour", "What people play at 900")
	d.Press("ctrl+t")
	if d.Shows("Engine") || d.Shows("What people") || d.Screen.advice.deepening.Pending() {
		t.Errorf("help is still given:\n%s", d.Text())
	}
	d.Press("ctrl+t", "ctrl+g")
	if to, ok := d.Went().(screen.Play); !ok || to.From != d.Screen.node.Position || to.Color != "black" || d.Screen.advice.deepening.Pending() {
		t.Errorf("went to %+v, or the engine goes on", d.Went())
	}
}

func TestMovesPastesAndTheRating(t *testing.T) {
	d := at(t, "7k/8/5K2/8/8/8/8/6Q1 w", "")
	d.Press("+")
	d.WaitFor("rated 1000", "mate in one")
	d.Enter("Qg6")
	d.WaitFor("stalemate")
	d.Send(tea.PasteMsg{Content: "8/8/8/8/8/8/8/4K3 w"})
	d.WaitFor("king")
	d.Press("ctrl+v")
	d.Enter("7k/6Q1/5K2/8/8/8/8/8 b")
	d.WaitFor("Checkmate")
	d.Press("ctrl+r")
	d.WaitFor("stalemate")
	d.Press("ctrl+r")
	d.WaitFor("White to move", "#1")
	d.Enter("1")
	d.WaitFor("1.Qg7#", "Checkmate")
}

func TestTheEditorRefusesAnImpossiblePosition(t *testing.T) {
	d := at(t, "", "f3 e6 g4 Qh4")
	d.Press("ctrl+e", "c", "K", "enter")
	d.WaitFor("Editor", "no king")
	d.Press("up", "up", "k", "left", "q", "t", "enter")
	if got, want := d.Screen.node.Position.FEN(), "8/8/3qk3/8/4K3/8/8/8 b - - 0 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAPasteOfSeveralGamesSaysThatOnlyTheFirstIsOpen(t *testing.T) {
	const game = "[White \"Ann\"]\n\n1. e4 e5 1-0\n\n"
	d := start(t, tutortest.New(t), screen.Analyse{})
	d.Press("ctrl+t")
	d.Send(tea.PasteMsg{Content: game})
	if d.WaitFor("Ann"); d.Shows("Only the first") {
		t.Error(d.Text())
	}
	d.Send(tea.PasteMsg{Content: game + game})
	d.WaitFor("Only the first game is open")
}

func TestAStudyIsSavedAsItIsMade(t *testing.T) {
	tu := tutortest.New(t)
	d := start(t, tu, screen.Analyse{})
	d.Press("ctrl+t")
	d.Send(tea.PasteMsg{Content: "e4 e5 Nf3"})
	d.Press("left", "left")
	d.Enter("c5")
	d.Enter("{Sharp")
	d.Enter("!!?")
	d.Enter(">Rd2d4 d5")
	waitForStored(d, tu, 1, "1. e4 e5 (1... c5 $5 { Sharp [%csl Gd5] [%cal Rd2d4] }) 2. Nf3")
	d.Press("^", "down", "delete")
	d.Enter("#Sicilians")
	waitForStored(d, tu, 1, `[%cal Rd2d4] } *`)
	d.Press("ctrl+r")
	d.ClickOn("Nf3")
	waitForStored(d, tu, 1, "(1... e5 2. Nf3)")
	d.WaitFor("Sicilians", "saved as study 1")
	if entries, _ := tu.Library.Entries(); len(entries) != 1 || entries[0].IsFinished() || d.Screen.node.SAN != "Nf3" {
		t.Errorf("%+v, at %s", entries, d.Screen.node.SAN)
	}
}

func TestTriesBecomeVariationsOfTheGame(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0", "black")
	d := start(t, tu, screen.Analyse{Game: 1, Position: g.Score.Final.History()[5]})
	d.ClickOn("Yours")
	d.WaitFor("You as Black", "+0 =0 -1")
	d.Press("delete")
	d.WaitFor("moves that were played")
	d.ClickOn("Move Plan")
	d.Enter("g6")
	d.Enter("Qxh7")
	d.WaitFor("4.Qxh7?? Blunder", "saved in game 1")
	waitForStored(d, tu, 1, "Nf6 (3... g6 4. Qxh7) 4. Qxf7# 1-0")

	if _, err := tu.Library.Rewrite(g, g.Score); err == nil {
		t.Fatal("a stale copy replaces the variations")
	}
	g, _ = tu.Library.Game(1)
	g.Score.Tags.Set("Event", "Edited elsewhere")
	if _, err := tu.Library.Rewrite(g, g.Score); err != nil {
		t.Fatal(err)
	}
	d.Enter("Rxh7")
	d.WaitFor("goes on as study 2")
	waitForStored(d, tu, 2, "4. Qxh7 Rxh7)")
}

func TestAChapterIsEditedOnTheBoard(t *testing.T) {
	tu := tutortest.New(t)
	if err := tu.Books.Add(rules.Black, rulestest.Position(t, "", "e4 c5")); err != nil {
		t.Fatal(err)
	}
	d := start(t, tu, screen.Analyse{Repertoire: "black", Position: rulestest.Position(t, "", "e4 c5 Nf3")})
	d.Enter("c3")
	d.Enter("d5")
	d.WaitUntil(func() bool {
		all, _ := tu.Books.Repertoires()
		return len(all[rules.Black].Chapters) == 1 && len(all[rules.Black].Moves.Moves(rulestest.Position(t, "", "e4 c5 c3"))) == 1
	})
}

// BenchmarkKey is a key press and its frame in a tree of 5,000 moves.
func BenchmarkKey(b *testing.B) {
	tree, random := pgn.NewTree(rules.Start(), pgn.Line{}), rand.New(rand.NewPCG(1, 1))
	for nodes := []*pgn.Node{tree.Root}; len(nodes) <= 5000; {
		from := nodes[max(len(nodes)-1-int(20*random.ExpFloat64())*random.IntN(2), 0)]
		if from.Position.Ply() > 60 {
			from = nodes[random.IntN(len(nodes))]
		}
		if moves := from.Position.Moves(); len(moves) > 0 {
			if m := moves[random.IntN(len(moves))]; from.After(m) == nil {
				n, _ := tree.Play(from, m)
				nodes = append(nodes, n)
			}
		}
	}
	for name, keys := range map[string][]string{"step": {"right", "left"}, "edit": {"delete", "ctrl+r"}} {
		b.Run(name, func(b *testing.B) {
			d := start(b, tutortest.New(b), screen.Analyse{Score: &pgn.Game{Start: rules.Start(), Main: tree.Main()}})
			d.Resize(170, 48)
			d.Press("end", "left")
			for i := 0; b.Loop(); i++ {
				press, _ := screen.Press(keys[i%2])
				d.Screen.Update(press)
				d.View()
			}
		})
	}
}
