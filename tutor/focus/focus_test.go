package focus_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/store"
	"kibitz/tutor/focus"
	"kibitz/tutor/profile"
	"kibitz/tutor/tutortest"
)

var start = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

// course is a student whose games are made up, and whose clock the test moves.
type course struct {
	t     *testing.T
	tutor *tutortest.Tutor
	now   time.Time
	games []profile.Game
}

func newCourse(t *testing.T) *course {
	c := &course{t: t, tutor: tutortest.New(t), now: start}
	c.tutor.Now = func() time.Time { return c.now }
	return c
}

// play adds games, an hour apart, in each of which there is one chance for a cause.
func (c *course) play(games int, k cause.Key, missed bool) {
	for range games {
		g := profile.Game{Entry: store.Entry{Time: c.now, Student: "white", Surveyed: [2]bool{true}}}
		g.Choices, g.Rating = 30, 1500
		g.Risks = []blindspot.Risk{{Description: blindspot.Description{Cause: k}, Plain: true}}
		if missed {
			g.Events = []blindspot.Event{{Description: g.Risks[0].Description, Loss: 20}}
		}
		c.games, c.now = append(c.games, g), c.now.Add(time.Hour)
	}
}

func (c *course) report() focus.Report {
	c.t.Helper()
	p := profile.Profile{Games: c.games}.Until(c.now)
	_, unsaved := c.tutor.Focuses.Advance(p)
	r, err := c.tutor.Focuses.Weekly(p)
	if err = errors.Join(unsaved, err); err != nil {
		c.t.Fatal(err)
	}
	return r
}

func TestAFocusWaitsForAnImportToBeReviewed(t *testing.T) {
	c := newCourse(t)
	c.play(40, cause.AllowedFork, true)
	for _, waiting := range []int{160, 5} {
		_, picked, err := c.tutor.Focuses.Current(profile.Profile{Games: c.games, Waiting: waiting}.Until(c.now))
		if err != nil || picked != (waiting == 5) {
			t.Errorf("with %d games to come: picked is %v, error %v", waiting, picked, err)
		}
	}
}

func TestAFocusLastsTwoWeeks(t *testing.T) {
	c := newCourse(t)
	c.play(profile.FewestGames-1, cause.AllowedFork, true)
	if r := c.report(); r.Focus != nil || !strings.Contains(r.Steps()[0], "too early") {
		t.Errorf("a game short: %+v", r)
	}
	c.play(1, cause.AllowedFork, true)
	picked := c.now
	if f := c.report().Focus; f.Key != "threats" || f.DaysLeft(c.now) != focus.Days || f.Proof.Verdict != focus.TooEarly {
		t.Errorf("with enough: %+v", f)
	}
	for range 4 {
		c.play(1, cause.AllowedFork, true)
		c.play(1, cause.MissedPin, true)
		last := &c.games[len(c.games)-1]
		last.Events = slices.Repeat(last.Events, 12)
	}
	c.now = picked.AddDate(0, 0, focus.Days-1)
	if r := c.report(); r.Focus.Key != "threats" || r.Next.Key != "tactics" || r.Week.Games != 0 || r.Earlier.Games != 28 {
		t.Errorf("on the last day: %+v", r)
	}
	c.now = picked.AddDate(0, 0, focus.Days)
	if r := c.report(); r.Focus.Key != "tactics" || len(r.Past) != 1 {
		t.Errorf("on the next: %+v", r)
	}
}

func TestTheStudentsChoiceReplacesTheFocus(t *testing.T) {
	c := newCourse(t)
	c.play(profile.FewestGames, cause.AllowedFork, true)
	c.report()
	p := profile.Profile{Games: c.games}.Until(c.now)
	if c.tutor.Focuses.Choose(p, "nonsense") == nil || c.tutor.Focuses.Choose(p, "endings") != nil {
		t.Fatal("the wrong one was refused")
	}
	if r := c.report(); r.Focus.Key != "endings" || r.Focus.DaysLeft(c.now) != focus.Days || r.Past[0].Key != "threats" {
		t.Errorf("%+v", r)
	}
}

func TestLaterGamesFixThatBlindspotAndNoOther(t *testing.T) {
	c := newCourse(t)
	c.play(9, cause.AllowedFork, true)
	if err := c.tutor.Focuses.Choose(profile.Profile{Games: c.games}.Until(c.now), "allowedFork"); err != nil {
		t.Fatal(err)
	}
	c.play(10, cause.AllowedFork, false)
	r := c.report()
	if r.Focus != nil || r.Past[0].Standing() != "fixed" || r.Past[0].Proof.After.String() != "0 times in 10 games" {
		t.Errorf("after serious ones: %+v", r)
	}
	p, err := c.tutor.Profiles.Open()
	for key, want := range map[string]float64{"allowedFork": 1, "allowedFork.by-pawn": 0, "threats": 0} {
		if b, _ := p.Find(key); err != nil || b.Mastery.Level != want || b.Mastery.Fixed != (want == 1) {
			t.Errorf("%s: mastery %+v, %v", key, b.Mastery, err)
		}
	}
}

func TestARenewedFocusKeepsItsBaseline(t *testing.T) {
	c := newCourse(t)
	c.play(20, cause.AllowedFork, true)
	c.report()
	c.play(10, cause.AllowedFork, true)
	c.now = c.now.AddDate(0, 0, focus.Days)
	if f := c.report().Focus; f.Proof.Before.Games != 20 || f.Proof.After.Games != 10 || f.Proof.Verdict != focus.Unproven || f.DaysLeft(c.now) != focus.Days {
		t.Errorf("focus: %+v", f)
	}
}
