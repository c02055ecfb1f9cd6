package ask

import (
	"net/http"
	"testing"

	"kibitz/engine/rules/rulestest"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/llm/llmtest"
	"kibitz/tutor/tutortest"
)

func open(t *testing.T, to screen.Ask) *screentest.Driver[*Screen] {
	tu := tutortest.New(t)
	return screentest.Open(t, to, func(f *screen.Frame, to screen.Ask) *Screen { return New(servicesOf(tu), f, to) })
}

func TestTheFloorIsShownBeforeTheModelsWords(t *testing.T) {
	release := make(chan struct{})
	llmtest.TurnOn(t, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-release:
			llmtest.Reply("[1] Keep looking.")(w, r)
		case <-r.Context().Done():
		}
	})
	d := open(t, screen.Ask{Position: rulestest.Position(t, "6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "")})
	d.Press("down", "enter")
	d.WaitFor("best move is Ra8#", "Asking the language model")
	close(release)
	d.WaitFor("best move is Ra8#", "Keep looking.", "Arranged by the language model")
}

func TestAnAnswerLeadsToItsLesson(t *testing.T) {
	d := open(t, screen.Ask{})
	d.Enter("what is a skewer?")
	d.WaitFor("From the lesson")
	if d.Press("ctrl+l"); d.Went() != (screen.Lesson{Key: "skewer"}) {
		t.Errorf("went to %v", d.Went())
	}
}

func TestAnUnsureCoachOffersQuestionsByNumber(t *testing.T) {
	d := open(t, screen.Ask{})
	d.Enter("rook")
	d.WaitFor("I am not sure", "Type its number")
	offered := d.Screen.latest().answer.Nearest[1]
	d.Enter("2")
	if d.WaitFor(offered); d.Screen.latest().question != offered {
		t.Errorf("asked %q", d.Screen.latest().question)
	}
}

func TestAnAnswerOpensItsScreen(t *testing.T) {
	d := open(t, screen.Ask{})
	d.Enter("how do I import my games?")
	d.WaitFor("kibitz import")
	if d.Press("ctrl+g"); d.Went() != (screen.Games{Import: true}) {
		t.Errorf("went to %v", d.Went())
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Coach: tu.Coach}
}
