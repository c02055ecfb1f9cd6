package focus

import (
	"strings"
	"testing"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/profile"
	"kibitz/tutor/tutortest"
)

// course is a student whose games are made up, and whose clock the test moves.
type course struct {
	t     *testing.T
	tutor *tutor.Tutor
	now   time.Time
	games []profile.Game
}

func newCourse(t *testing.T) *course {
	c := &course{t: t, tutor: tutortest.New(t), now: start}
	c.tutor.Now = func() time.Time { return c.now }
	return c
}

// play adds games, an hour apart, in each of which there is one chance for a cause.
func (c *course) play(games int, k cause.Key, missed, assisted bool) {
	for range games {
		g := profile.Game{Entry: store.Entry{Time: c.now}, Observation: store.Observation{Surveyed: true}, Assisted: assisted}
		g.Risks = []blindspot.Risk{{Description: blindspot.Description{Cause: k}, Plain: true}}
		if missed {
			g.Events = []blindspot.Event{{Description: g.Risks[0].Description, Loss: 20}}
		}
		c.games, c.now = append(c.games, g), c.now.Add(time.Hour)
	}
}

func (c *course) report() Report {
	c.t.Helper()
	r, err := Weekly(c.tutor, profile.Profile{Games: c.games}.Until(c.now))
	if err != nil {
		c.t.Fatal(err)
	}
	return r
}

func TestAFocusWaitsForAnImportToBeReviewed(t *testing.T) {
	c := newCourse(t)
	c.play(40, cause.AllowedFork, true, false)
	for _, waiting := range []int{160, 5} {
		_, picked, err := Current(c.tutor, profile.Profile{Games: c.games, Waiting: waiting}.Until(c.now))
		if err != nil || picked != (waiting == 5) {
			t.Errorf("with %d games to come: picked is %v, error %v", waiting, picked, err)
		}
	}
}

func TestAFocusLastsTwoWeeks(t *testing.T) {
	c := newCourse(t)
	c.play(3, cause.AllowedFork, true, false)
	if r := c.report(); r.Focus != nil || !strings.Contains(r.Steps()[0], "too early") {
		t.Errorf("after three misses: %+v", r)
	}
	c.play(1, cause.AllowedFork, true, false)
	if f := c.report().Focus; f.Key != "allowedFork" || f.DaysLeft(c.now) != Days || f.Proof.Verdict != TooEarly {
		t.Errorf("after four: %+v", f)
	}
	c.play(9, cause.MissedPin, true, false)
	c.now = start.AddDate(0, 0, Days-1)
	if r := c.report(); r.Focus.Key != "allowedFork" || r.Next.Key != "missedPin" || r.Week.Games != 0 || r.Earlier.Mistakes != 13 {
		t.Errorf("on the last day: %+v", r)
	}
	c.now = start.AddDate(0, 0, Days)
	if r := c.report(); r.Focus.Key != "missedPin" || len(r.Past) != 1 {
		t.Errorf("on the next: %+v", r)
	}
}

func TestOnlyUnassistedGamesFixABlindspot(t *testing.T) {
	c := newCourse(t)
	c.play(10, cause.AllowedFork, true, false)
	c.report()
	c.play(30, cause.AllowedFork, false, true)
	if f := c.report().Focus; f.Proof.Verdict != TooEarly || f.Proof.After.Games != 0 {
		t.Errorf("after coached games: %+v", f.Proof)
	}
	c.play(10, cause.AllowedFork, false, false)
	r := c.report()
	if r.Focus != nil || r.Past[0].Standing() != "fixed" || r.Past[0].Proof.After.String() != "0 of 10 chances missed, in 10 games" {
		t.Errorf("after serious ones: %+v", r)
	}
	if m, err := store.Masteries.Load(c.tutor.DB, "allowedFork"); m.Level != 1 || m.Fixed.IsZero() {
		t.Errorf("mastery %+v, %v", m, err)
	}
}

func TestARenewedFocusKeepsItsBaseline(t *testing.T) {
	c := newCourse(t)
	c.play(10, cause.AllowedFork, true, false)
	c.report()
	c.play(10, cause.AllowedFork, true, false)
	c.now = start.AddDate(0, 0, Days)
	if f := c.report().Focus; f.Proof.Before.Games != 10 || f.Proof.After.Games != 10 || f.Proof.Verdict != Unproven || f.DaysLeft(c.now) != Days {
		t.Errorf("focus: %+v", f)
	}
}
