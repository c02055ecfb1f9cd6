package status

import (
	"testing"

	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/llm/llmtest"
	"kibitz/tutor/tutortest"
)

func TestProvidersAreTriedOnlyOnRequest(t *testing.T) {
	tu, server := tutortest.New(t), llmtest.TurnOn(t, llmtest.Reply("Qh8 wins a rook on a4."))
	d := screentest.Open(t, screen.Status{}, func(f *screen.Frame, to screen.Status) *Screen { return New(servicesOf(tu), f, to) })
	d.WaitFor("Stockfish", "review queue", "language model")
	if n := len(server.Requests()); n != 0 {
		t.Fatalf("%d requests unasked", n)
	}
	d.Press("c")
	d.WaitFor("answered in")
	d.Press("e", "y")
	d.WaitFor("evaluation", "rejected (")
	d.Press("x")
	d.WaitFor("nothing to export")
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Home: tu.Home, Coach: tu.Coach, Doctor: tu.Doctor}
}
