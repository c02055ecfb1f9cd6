package focus

import (
	"fmt"
	"time"

	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
	"kibitz/tutor/schedule"
)

const weekDays = 7

// Report is the weekly report. It says nothing of ratings.
type Report struct {
	From, To time.Time // the start of the week's first day, and now

	Week, Earlier Stint // the reviewed games of this week, and of all before it

	Focus *Focus             // nil while no blindspot has shown often enough
	Past  []Focus            // the latest first; later games go on testing them
	Next  *profile.Blindspot // the most urgent after the focus; nil if there is none

	unfinished bool // too many games are still to be counted for a focus to be picked
}

// Stint is the games of some time.
type Stint struct {
	Games      int `json:"games"`
	Unassisted int `json:"unassisted"`
	Mistakes   int `json:"mistakes"`
}

// Weekly returns the report on the last seven days, today included.
func Weekly(t *tutor.Tutor, p profile.Profile) (Report, error) {
	now := t.Now()
	all, err := update(t, p, now)
	r := Report{From: schedule.Midnight(now, 1-weekDays), To: now, unfinished: unfinished(p)}
	for _, g := range p.Games {
		stint := &r.Week
		if g.Time.Before(r.From) {
			stint = &r.Earlier
		}
		stint.Games++
		stint.Mistakes += len(g.Events)
		if !g.Assisted {
			stint.Unassisted++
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
	return fmt.Sprintf("%s, %.1f mistakes a game", coach.Plural(s.Games, "game"), float64(s.Mistakes)/float64(s.Games))
}

// Steps returns what to do next, as sentences.
func (r Report) Steps() []string {
	if r.Focus == nil && r.unfinished {
		return []string{"A focus is picked once most of your games are reviewed. That goes on while kibitz is open."}
	}
	if r.Focus == nil {
		return []string{fmt.Sprintf("It is too early for a focus: it takes a mistake that you have made %d times. Play or import more games.", fewestMisses)}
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
