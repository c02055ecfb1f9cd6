package focus_test

import (
	"errors"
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
	c.play(3, cause.AllowedFork, true)
	if r := c.report(); r.Focus != nil || !strings.Contains(r.Steps()[0], "too early") {
		t.Errorf("after three misses: %+v", r)
	}
	c.play(1, cause.AllowedFork, true)
	if f := c.report().Focus; f.Key != "allowedFork" || f.DaysLeft(c.now) != focus.Days || f.Proof.Verdict != focus.TooEarly {
		t.Errorf("after four: %+v", f)
	}
	c.play(9, cause.MissedPin, true)
	c.now = start.AddDate(0, 0, focus.Days-1)
	if r := c.report(); r.Focus.Key != "allowedFork" || r.Next.Key != "missedPin" || r.Week.Games != 0 || r.Earlier.Mistakes != 13 {
		t.Errorf("on the last day: %+v", r)
	}
	c.now = start.AddDate(0, 0, focus.Days)
	if r := c.report(); r.Focus.Key != "missedPin" || len(r.Past) != 1 {
		t.Errorf("on the next: %+v", r)
	}
}

func TestLaterGamesFixThatBlindspotAndNoOther(t *testing.T) {
	c := newCourse(t)
	c.play(10, cause.AllowedFork, true)
	c.report()
	c.play(10, cause.AllowedFork, false)
	r := c.report()
	if r.Focus != nil || r.Past[0].Standing() != "fixed" || r.Past[0].Proof.After.String() != "0 of 10 chances missed, in 10 games" {
		t.Errorf("after serious ones: %+v", r)
	}
	p, err := c.tutor.Profiles.Open()
	for key, want := range map[string]float64{"allowedFork": 1, "allowedFork.by-pawn": 0} {
		if b, _ := p.Find(key); err != nil || b.Mastery.Level != want || b.Mastery.Fixed != (want == 1) {
			t.Errorf("%s: mastery %+v, %v", key, b.Mastery, err)
		}
	}
}

func TestARenewedFocusKeepsItsBaseline(t *testing.T) {
	c := newCourse(t)
	c.play(10, cause.AllowedFork, true)
	c.report()
	c.play(10, cause.AllowedFork, true)
	c.now = start.AddDate(0, 0, focus.Days)
	if f := c.report().Focus; f.Proof.Before.Games != 10 || f.Proof.After.Games != 10 || f.Proof.Verdict != focus.Unproven || f.DaysLeft(c.now) != focus.Days {
		t.Errorf("focus: %+v", f)
	}
}
