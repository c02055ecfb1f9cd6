package review

import (
	"testing"

	"kibitz/tui/screen"
	"kibitz/tutor/llm/llmtest"
	"kibitz/tutor/profile/profiletest"
)

func TestAnErrorLeadsToItsLessonAndToEarlierGames(t *testing.T) {
	llmtest.TurnOn(t, llmtest.Reply("[1] Stay alert."))
	tu := profiletest.New(t, 2)
	if _, err := tu.Profiles.Refresh(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	d := open(t, tu, screen.Review{Game: 2, Ply: 6})
	d.WaitFor("You have been here before", "Qxf7#", "The language model adds: Stay")
	if d.Press("e"); d.Went() != (screen.Lesson{Key: "mating-nets"}) {
		t.Errorf("went to %v", d.Went())
	}
	d.Press("esc", "o")
	d.WaitFor("game 1")
}
