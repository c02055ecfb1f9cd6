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
	tu := profiletest.New(t, games)
	if _, err := tu.Worker.Refresh(t.Context(), func(jobs.Progress) {}); err != nil {
		t.Fatal(err)
	}
	return screentest.Open(t, screen.Blindspots{}, func(f *screen.Frame, to screen.Blindspots) *Screen { return New(servicesOf(tu), f, to) })
}

func TestWithNoGamesItSaysWhatToDo(t *testing.T) {
	d := open(t, 0)
	d.Press("down", "enter", "d", "m")
	d.WaitFor("No blindspots yet", "import")
	if d.Went() != nil {
		t.Errorf("went to %v", d.Went())
	}
}

func TestRankingMapAndDrill(t *testing.T) {
	d := open(t, 4)
	d.WaitFor("Allowing checkmate", "your focus", "4 times in 4 chances", "It is early")
	d.Press("m")
	d.WaitFor("No map yet")
	d.Resize(160, 48)
	d.WaitFor("urgency", "Latest example", "3...Nf6??", "Map of your mistakes")
	if d.Press("d"); d.Went() != (screen.Drill{Blindspot: "allowedMate"}) {
		t.Errorf("went to %v", d.Went())
	}
}

func TestABlindspotHasItsLessonAndTheModelsName(t *testing.T) {
	llmtest.TurnOn(t, llmtest.Reply("Careless defending"))
	d := open(t, 2)
	d.WaitFor(`"Careless defending", says the language model`)
	if d.Press("e"); d.Went() != (screen.Lesson{Key: "mating-nets"}) {
		t.Errorf("went to %v", d.Went())
	}
}

func TestExamplesAndMouseSlips(t *testing.T) {
	d := open(t, 2)
	d.WaitFor("2 times in 2 chances")
	d.Press("enter", "right")
	d.WaitFor("Example 2 of 2", "Qxf7#", "Your game against Ann, in January 2020, move 3")
	d.Press("m", "esc")
	d.WaitFor("1 time in 1 chance")
	if d.Press("enter", "r"); d.Went() != (screen.Review{Game: 2, Ply: 6}) {
		t.Errorf("went to %v", d.Went())
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Library: tu.Library, Settings: tu.Settings, Profiles: tu.Profiles, Focuses: tu.Focuses, Coach: tu.Coach, Now: tu.Tutor.Now}
}
