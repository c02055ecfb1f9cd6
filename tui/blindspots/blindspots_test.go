package blindspots

import (
	"testing"

	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/jobs"
	"kibitz/tutor/llm/llmtest"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/tutortest"
)

func open(t *testing.T, games int) *screentest.Driver[*Screen] {
	return openOn(t, games, screen.Blindspots{})
}

func openOn(t *testing.T, games int, to screen.Blindspots) *screentest.Driver[*Screen] {
	tu := profiletest.New(t, games)
	if _, err := tu.Worker.Refresh(t.Context(), func(jobs.Progress) {}); err != nil {
		t.Fatal(err)
	}
	return screentest.Open(t, to, func(f *screen.Frame, to screen.Blindspots) *Screen { return New(servicesOf(tu), f, to) })
}

func TestWithNoGamesItSaysWhatToDo(t *testing.T) {
	d := open(t, 0)
	d.Press("down", "enter", "d", "m")
	d.WaitFor("No blindspots yet", "import")
	if d.Went() != nil {
		t.Errorf("went to %v", d.Went())
	}
}

func TestItIsTooEarlyWithAFewGames(t *testing.T) {
	d := open(t, 4)
	d.WaitFor("It is too early to say why you lose", "you have 4", "Press f")
}

func TestOnePageSaysWhyWhatItCostsAndWhatToDo(t *testing.T) {
	d := open(t, 20)
	d.WaitFor("Unusually weak", "Guarding your king", "worse", "20 mistakes in 20 games", "3...Nf6??", "This fortnight: guarding your king")
	d.Resize(160, 48)
	d.WaitFor("would win back about", "Allowing checkmate", "mastery 0%")
	d.Press("right", "f")
	d.WaitFor("20 times in 20 games; in the same positions", "This fortnight: allowing checkmate")
	if d.Press("esc", "d"); d.Went() != (screen.Drill{Blindspot: "guardingTheKing"}) {
		t.Errorf("went to %v", d.Went())
	}
}

// openInside opens the screen on the one blindspot of so many games.
func openInside(t *testing.T, games int) *screentest.Driver[*Screen] {
	return openOn(t, games, screen.Blindspots{Key: "allowedMate"})
}

func TestABlindspotHasItsLessonAndTheModelsName(t *testing.T) {
	llmtest.TurnOn(t, llmtest.Reply("Careless defending"))
	d := openInside(t, 5)
	d.WaitFor(`"Careless defending", says the language model`)
	if d.Press("e"); d.Went() != (screen.Lesson{Key: "mating-nets"}) {
		t.Errorf("went to %v", d.Went())
	}
}

func TestExamplesAndMouseSlips(t *testing.T) {
	d := openInside(t, 6)
	d.WaitFor("6 times in 6 games")
	d.Press("enter", "right")
	d.WaitFor("Example 2 of 6", "Qxf7#", "Your game against Ann, in January 2020, move 3")
	d.Press("m", "esc")
	d.WaitFor("5 times in 6 games")
	if d.Press("enter", "r"); d.Went() != (screen.Review{Game: 6, Ply: 6}) {
		t.Errorf("went to %v", d.Went())
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Library: tu.Library, Settings: tu.Settings, Profiles: tu.Profiles, Focuses: tu.Focuses, Coach: tu.Coach, Now: tu.Tutor.Now}
}
