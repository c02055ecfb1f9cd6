package basics

import (
	"strings"
	"testing"

	"kibitz/analysis/rating"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/basics"
	"kibitz/tutor/play"
	"kibitz/tutor/tutortest"
)

type driver = *screentest.Driver[*Screen]

func open(t *testing.T, tu *tutortest.Tutor) driver {
	return screentest.Open(t, screen.Basics{}, func(f *screen.Frame, to screen.Basics) *Screen { return New(Services{tu.Settings}, f, to) })
}

func click(d driver, square rules.Square) {
	l := d.Screen.layout()
	for y := l.Board.Min.Y; y < l.Board.Max.Y; y++ {
		for x := l.Board.Min.X; x < l.Board.Max.X; x++ {
			if l.SquareAt(x, y) == square {
				d.Click(x, y+1)
				return
			}
		}
	}
}

func TestTheMouseAloneGoesThroughTheCourseToAGame(t *testing.T) {
	tu := tutortest.New(t)
	d := open(t, tu)
	for range basics.Steps() {
		for d.Screen.solving() {
			d.ClickOn("[ hint ]")
			m := d.Screen.hint
			click(d, m.From)
			if click(d, m.To); m.Promotion != rules.NoKind {
				click(d, m.To)
			}
			if d.Screen.attempt.Last != m {
				t.Fatalf("%s was not played:\n%s", m, d.Text())
			}
		}
		d.ClickOn("[ next ]")
	}
	d.ClickOn("[ play ]")
	d.Wait()
	if game, _ := d.Went().(screen.Play); game.Opponent != play.Novice || tu.Settings.Rating() != rating.Beginner {
		t.Errorf("went to %+v, rated %d", d.Went(), tu.Settings.Rating())
	}
}

func TestWhateverIsSaidFitsTheSmallestPanel(t *testing.T) {
	s := open(t, tutortest.New(t)).Screen
	for i, step := range basics.Steps() {
		for _, m := range step.Begin().Position.Moves() {
			s.open(i)
			s.attempt, s.refusal = s.attempt.Try(m)
			if height := s.coach().Height(s.layout().Panel.Dx(), s.frame.Theme); height > coachHeight {
				t.Errorf("%s takes %d rows after %s", step.Title, height, m)
			}
		}
	}
}

func TestAWrongTryGetsAReasonAndAnotherGo(t *testing.T) {
	d := open(t, tutortest.New(t))
	d.Enter("e1e3")
	d.WaitFor("The king on e1 cannot go to e3")
	for !d.Shows("A safe capture") {
		d.Press("ctrl+n")
	}
	d.Enter("Qxd5")
	if d.WaitFor("captures back"); len(d.Screen.board().Arrows) != 1 {
		t.Error("Black's answer is not shown")
	}
	if d.Advance(refutationTime); d.Screen.board().Board[rules.ParseSquare("d1")].Kind() != rules.Queen {
		t.Error("the queen has not gone back")
	}
	d.Enter("Qxa4")
	d.WaitFor("That's it")
}

func TestTheCourseOpensWhereItWasLeft(t *testing.T) {
	tu := tutortest.New(t)
	d := open(t, tu)
	d.Press("ctrl+n", "ctrl+n", "ctrl+p", "ctrl+p")
	click(d, rules.ParseSquare("e2")) // a dot, with nothing picked up
	d.WaitFor("That's it")
	d.Wait()
	open(t, tu).WaitFor("step 2 of")

	if err := tu.Settings.Change(func(s *store.Settings) { s.BasicsStep = 1000 }); err != nil {
		t.Fatal(err)
	}
	d = open(t, tu)
	if d.ClickOn("[ restart ]"); !strings.Contains(d.Text(), "step 1 of") {
		t.Errorf("it has not begun again:\n%s", d.Text())
	}
}
