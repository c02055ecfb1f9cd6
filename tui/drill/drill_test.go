package drill

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"kibitz/analysis/cause"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/tutortest"
)

// open starts a session of one card, and waits for its lead-in.
func open(t *testing.T, s *drilltest.Student, card store.Card) *screentest.Driver[*Screen] {
	s.Owe(card)
	d := screentest.Open(t, screen.Drill{Count: 1}, func(f *screen.Frame, to screen.Drill) *Screen { return New(servicesOf(s.Tutor), f, to) })
	d.WaitFor("card 1 of 1")
	d.Advance(time.Second)
	return d
}

func fork(t *testing.T) store.Card {
	return drilltest.Puzzle(t, drilltest.ForkFEN, drilltest.ForkMoves)
}

func TestNothingGivesTheAnswerAwayUntilTheCardIsOver(t *testing.T) {
	s, card := drilltest.New(t), fork(t)
	s.Lose(drilltest.Mistake(t, cause.MissedFork, true, drilltest.ForkFEN, "Rc5", "Ne6+", "a3"))
	card.Blindspot = "missedFork"
	d := open(t, s, card)
	secret := func(words ...string) {
		t.Helper()
		for _, word := range words {
			if strings.Contains(strings.ToLower(d.Text()), word) {
				t.Fatalf("%q is shown:\n%s", word, d.Text())
			}
		}
	}
	d.Press("tab")
	secret("fork", "e6", "c5", "blindspot", "%")
	d.Enter("Ne6")
	d.WaitFor("Right so far")
	d.Advance(time.Second)
	secret("fork", "c5", "blindspot", "%")
	d.Enter("Nxc5")
	d.WaitFor("Solved", "Missing a fork", "1 time")
	d.Press("enter")
	d.WaitFor("1 of 1 solved", "Streak: 1 day", "5%")
	d.Press("m")
	d.WaitFor("card 1 of 12")
}

func TestAWrongTryShowsItsRefutationAndTypingTriesAgain(t *testing.T) {
	d := open(t, drilltest.New(t), fork(t))
	d.Enter("Nc6")
	d.WaitFor("Not 32.Nc6", "Rxc6")
	d.Press("tab")
	d.WaitFor("Refutation")
	d.Press("esc")
	d.Enter("Ne6")
	d.WaitFor("Right so far")
	d.Advance(time.Second)
	d.Press("ctrl+t")
	d.WaitFor("Hint 1 of 3")
	d.Press("ctrl+s")
	d.WaitFor("The answer")
	d.Press("enter")
	d.WaitFor("0 of 1 solved", "1 card to repeat")
}

func TestACardIsRetiredOnlyWhenConfirmed(t *testing.T) {
	for key, retired := range map[string]bool{"y": true, "n": false} {
		s := drilltest.New(t)
		d := open(t, s, fork(t))
		if d.Press("delete", key); !retired {
			d.Press("ctrl+n")
		}
		d.WaitFor("No card answered")
		if c, err := store.Cards.Load(s.DB, fork(t).ID); err != nil || c.Retired != retired {
			t.Errorf("%s: retired is %v, error %v", key, c.Retired, err)
		}
	}
}

func TestAQuestionTakesYesOrNoAndAPlayOutGoesToTheBoard(t *testing.T) {
	card := fork(t)
	card.Question, card.Lead = &store.Question{Text: "Is Rc5 safe?", Move: card.Lead[0]}, nil
	d := open(t, drilltest.New(t), card)
	d.WaitFor("Is Rc5 safe?")
	d.Press("n")
	d.Advance(time.Second)
	d.WaitFor("White to move")

	card = fork(t)
	card.PlayOut = &store.PlayOut{Goal: "Win this ending.", Rating: 1600}
	d = open(t, drilltest.New(t), card)
	d.Press("enter")
	if to, _ := d.Went().(screen.Play); to.Rating != 1600 || to.Color != "white" || to.From.LastMove() != card.Lead[0] {
		t.Errorf("went to %+v", d.Went())
	}
}

func TestAMoveEnteredBeforeTheReplyIsShownCounts(t *testing.T) {
	d := open(t, drilltest.New(t), fork(t))
	d.Enter("Ne6")
	d.WaitFor("Right so far")
	d.Enter("Nxc5")
	d.WaitFor("Solved")
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Drills: tu.Drills, Now: tu.Tutor.Now}
}

func TestACalculationShowsWhereTheLineBroke(t *testing.T) {
	card := fork(t)
	card.Kind = "calculation"
	d := open(t, drilltest.New(t), card)
	d.Enter("Kd2")
	d.WaitFor("So far: 32.Kd2")
	d.Press("ctrl+r")
	for _, step := range [][2]string{{"Ne6", "So far: 32.Ne6+"}, {"Kf6", "32.Ne6+ Kf6"}, {"Nd4", "It breaks at 33.Nd4"}} {
		d.Enter(step[0])
		d.WaitFor(step[1])
	}
}

func TestLichessPuzzlesAreOfferedWhenThePoolRunsShort(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "id1,"+drilltest.ForkFEN+",c6c5 d4e6 g7f6 e6c5,1500\n")
	}))
	defer server.Close()
	t.Setenv("KIBITZ_DOWNLOAD_URL", server.URL)
	s := drilltest.New(t)
	if err := s.Settings.Change(func(set *store.Settings) { set.Rating = 2400 }); err != nil {
		t.Fatal(err)
	}
	s.Lose(drilltest.Mistake(t, cause.MissedBackRankMate, true, drilltest.TwoMatesFEN, "Kg8", "Ra8#", "h3"))
	to := screen.Drill{Blindspot: "missedBackRankMate", Kind: "tactic"}
	d := screentest.Open(t, to, func(f *screen.Frame, to screen.Drill) *Screen { return New(servicesOf(s.Tutor), f, to) })
	d.WaitFor("fetch Lichess's puzzles")
	d.Press("f")
	d.WaitFor("1 puzzle joined your pool")
}
