package report

import (
	"testing"

	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/jobs"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/tutortest"
)

func open(t *testing.T, games int) *screentest.Driver[*Screen] {
	tu := profiletest.New(t, games)
	if _, err := tu.Worker.Refresh(t.Context(), func(jobs.Progress) {}); err != nil {
		t.Fatal(err)
	}
	return screentest.Open(t, screen.Report{}, func(f *screen.Frame, to screen.Report) *Screen { return New(servicesOf(tu), f, to) })
}

func TestWithNoGamesItIsTooEarly(t *testing.T) {
	d := open(t, 0)
	d.WaitFor("no reviewed games", "too early for a focus")
	if d.Press("d"); d.Went() != nil {
		t.Errorf("went to %v", d.Went())
	}
}

func TestTheFocusComesWithItsSampleSizes(t *testing.T) {
	d := open(t, 20)
	d.WaitFor("Guarding your king", "14 days left", "1.00 a game: 20 times in 20 games", "What costs most", "too early to tell")
	if d.Press("d"); d.Went() != (screen.Drill{Blindspot: "guardingTheKing"}) {
		t.Errorf("went to %v", d.Went())
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Profiles: tu.Profiles, Focuses: tu.Focuses}
}
