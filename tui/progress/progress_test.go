package progress

import (
	"testing"

	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

func TestEveryPageShowsItsSampleAndClaimsNothingOfOneGame(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, `[TimeControl "60"] [WhiteElo "900"] 1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1`, "white")
	if _, err := tu.Library.Review(t.Context(), g, library.ReviewOptions{}); err != nil {
		t.Fatal(err)
	}
	d := screentest.Open(t, screen.Progress{}, func(f *screen.Frame, to screen.Progress) *Screen { return New(servicesOf(tu), f, to) })
	d.WaitFor("No games at this speed")
	d.Press("s", "s", "s", "s", "s")
	for _, title := range []string{"Accuracy · 1 game", "Errors by cause · 1 error", "Errors by phase · 3 moves", "Results by opening · 1 game"} {
		d.WaitFor(title, "Too little to go on yet.")
		d.Press("right")
	}
	d.Resize(150, 42)
	d.WaitFor("Accuracy", "Turning points", "Points to win back", "It is too early", "900 in bullet")
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Dashboards: tu.Dashboards}
}
