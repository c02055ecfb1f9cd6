package lesson

import (
	"testing"

	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/tutortest"
)

func open(t *testing.T, key string) *screentest.Driver[*Screen] {
	tu := tutortest.New(t)
	return screentest.Open(t, screen.Lesson{Key: key}, func(f *screen.Frame, to screen.Lesson) *Screen { return New(servicesOf(tu), f, to) })
}

func TestALessonIsFoundSteppedThroughAndDrilled(t *testing.T) {
	d := open(t, "")
	d.Type("/qqqq")
	d.WaitFor("No lesson matches")
	d.Press("enter", "esc")
	d.Type("/skewer")
	d.WaitFor("▸ The skewer")
	d.Press("enter", "right", "right", "left")
	if r := d.Screen.reading; r == nil || r.step != 1 || !d.Shows("Bf3+") {
		t.Fatal(d.Text())
	}
	d.Press("d")
	d.WaitUntil(func() bool { _, drills := d.Went().(screen.Drill); return drills })
}

func TestALessonWithNoCardsOffersItsExample(t *testing.T) {
	d := open(t, "outposts")
	d.Press("d")
	d.WaitFor("no drill cards")
	d.Press("y")
	if game, _ := d.Went().(screen.Play); game.From != d.Screen.reading.steps[0] {
		t.Errorf("went to %v", d.Went())
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Coach: tu.Coach}
}
