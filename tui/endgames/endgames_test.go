package endgames

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"kibitz/engine/enginetest"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/endgame"
	"kibitz/tutor/tutortest"
)

func open(t *testing.T, to screen.Endgames) (*screentest.Driver[*Screen], *tutortest.Tutor) {
	tu := tutortest.New(t)
	return screentest.Open(t, to, func(f *screen.Frame, to screen.Endgames) *Screen { return New(Services{tu.Course, tu.Engines}, f, to) }), tu
}

// throw plays the commonest move that gives the result away.
func throw(t *testing.T, d *screentest.Driver[*Screen], tu *tutortest.Tutor) {
	d.WaitFor("to play and")
	a := d.Screen.playing.attempt
	_, errors, err := endgame.Referee{Engines: tu.Engines, Rating: 1500}.Risk(t.Context(), a.Now, a.Goal, endgame.DeepNodes)
	if err != nil || errors == nil {
		t.Fatal(a.Now, err)
	}
	d.Enter(errors[0].First().String())
	d.WaitFor("gives away the")
}

func TestAnErrorIsRefutedAndTriedAgainWithHints(t *testing.T) {
	d, tu := open(t, screen.Endgames{Topic: "opposition"})
	throw(t, d, tu)
	d.Press("tab")
	d.WaitFor("Refutation")
	d.Press("esc", "enter", "ctrl+t")
	d.WaitFor("Hint 1 of 3")
	if topic, _ := tu.Course.Topic("opposition"); topic.Dealt != 1 || topic.Last == "" || d.Screen.playing.attempt.Now.Previous() != nil {
		t.Errorf("%+v", topic.Endgame)
	}
}

func TestTheCourseOffersTheTestAndOpensATopicOnItsLesson(t *testing.T) {
	d, tu := open(t, screen.Endgames{})
	d.WaitFor("Where to start", "exact only with")
	d.Press("enter")
	throw(t, d, tu)
	d.Press("enter")
	d.WaitFor("Placement test, 2 of")
	d.Press("esc")
	d.Wait()
	if d.Press("down", "enter"); d.Went() != (screen.Lesson{Key: "queen-mate"}) {
		t.Errorf("went to %v", d.Went())
	}
}

func TestFetchedTablesAreUsedAtOnce(t *testing.T) {
	server := httptest.NewServer(http.FileServer(http.Dir(enginetest.Shared(t, "data/syzygy"))))
	defer server.Close()
	t.Setenv("KIBITZ_DOWNLOAD_URL", server.URL)
	d, tu := open(t, screen.Endgames{})
	isExact := func() bool {
		lines, _ := endgame.Referee{Engines: tu.Engines}.Lines(t.Context(), endgame.Exercises("opposition")[0].Position, 1, 1000)
		return lines[0].Score.Exact
	}
	d.WaitFor("fetch tables")
	before := isExact()
	d.Press("f")
	if d.WaitFor("exact up to four"); before || !isExact() {
		t.Errorf("exact before: %v, and after: %v", before, isExact())
	}
}
