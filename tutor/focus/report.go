package focus

import (
	"fmt"
	"time"

	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
	"kibitz/tutor/schedule"
)

const weekDays = 7

// Report is the weekly report. It says nothing of ratings.
type Report struct {
	From, To time.Time // the start of the week's first day, and now

	Week, Earlier Stint // the reviewed games of this week, and of all before it

	Focus *Focus             // nil while it is too early for one
	Past  []Focus            // the latest first; later games go on testing them
	Next  *profile.Blindspot // the costliest skill after the focus; nil if there is none

	Skills []profile.Skill // the costliest few; none while it is too early

	unfinished bool // too many games are still to be counted for a focus to be picked
}

// Stint is the games of some time.
type Stint struct {
	Games      int `json:"games"`
	Unassisted int `json:"unassisted"`
	Mistakes   int `json:"mistakes"` // in the unassisted ones
}

// Weekly returns the report on the last seven days, today included.
func (fs *Focuses) Weekly(p profile.Profile) (Report, error) {
	now := fs.Now()
	all, err := fs.read(p, now)
	r := Report{From: schedule.Midnight(now, 1-weekDays), To: now, Skills: p.TopSkills(), unfinished: unfinished(p)}
	stintOf := func(g profile.Game) *Stint {
		if g.Time.Before(r.From) {
			return &r.Earlier
		}
		return &r.Week
	}
	for _, g := range p.Games {
		stint := stintOf(g)
		stint.Games, stint.Unassisted, stint.Mistakes = stint.Games+1, stint.Unassisted+1, stint.Mistakes+len(g.Events)
	}
	for _, g := range p.Practice {
		if !g.Exercise {
			stintOf(g).Games++
		}
	}
	for _, f := range all {
		if active(f.Focus, now) {
			r.Focus = &f
		} else {
			r.Past = append(r.Past, f)
		}
	}
	if next, ok := pick(p, all, now); ok {
		r.Next = &next
	}
	return r, err
}

// String returns the stint with its sizes, such as "4 games, 2.5 mistakes a game".
func (s Stint) String() string {
	if s.Games == 0 {
		return "no reviewed games"
	}
	if s.Unassisted == 0 {
		return coach.Plural(s.Games, "game") + " with help, and none without"
	}
	return fmt.Sprintf("%s, %.1f mistakes a game", coach.Plural(s.Unassisted, "game"), float64(s.Mistakes)/float64(s.Unassisted))
}

// Steps returns what to do next, as sentences.
func (r Report) Steps() []string {
	if r.Focus == nil && r.unfinished {
		return []string{"A focus is picked once most of your games are reviewed. That goes on while kibitz is open."}
	}
	if r.Focus == nil {
		return []string{fmt.Sprintf("It is too early for a focus: it takes %d games without help. Play Serious games, or import more.", profile.FewestGames)}
	}
	steps := []string{r.Focus.Blindspot.Advice}
	if r.Week.Unassisted == 0 {
		steps = append(steps, "Play a few games without help this week: drills alone cannot show a change.")
	}
	if r.Next != nil {
		steps = append(steps, fmt.Sprintf("Next in line: %s. %s", profile.InSentence(r.Next.Name), r.Next.Claim()))
	}
	return steps
}
