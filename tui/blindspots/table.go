package blindspots

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/analysis/skill"
	"kibitz/tui/chart"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

// Table draws skills as rows of one width, for the screen and for plain output.
type Table struct {
	Skills []profile.Skill // the costliest first
	Focus  string          // the key of the skill to star
	Theme  *theme.Theme
	Width  int // at least 73
}

// The layout of a row: its name, its bar, and the columns after that.
const (
	nameWidth     = 23
	figures       = " %4s %-13s %4s %5s "
	figuresWidth  = 31
	standingWidth = 6
)

func (t Table) barWidth() int { return t.Width - nameWidth - figuresWidth - standingWidth }

// Header returns the row that names the columns.
func (t Table) Header() string {
	look := t.Theme
	costs := look.Cell("points to win back in 100 games", t.barWidth()+figuresWidth-len("  you peers "))
	return look.Muted.Render(look.Cell("", nameWidth) + costs + "  you peers")
}

// Row returns the skill of a rank, from 0.
func (t Table) Row(rank int, selected bool) string {
	s, look := t.Skills[rank], t.Theme
	name, bar := s.Name, CostBars(t.Skills, look)[rank]
	if s.Key == t.Focus {
		name = look.Star + " " + name
	}
	name = look.Cell(name, nameWidth-1)
	if selected {
		name = look.Selected.Render(name)
	}
	numbers := fmt.Sprintf(figures, s.Points(), "("+s.Interval()+")", fmt.Sprint(s.Misses), fmt.Sprintf("%.0f", s.Peers))
	standing := map[skill.Standing]string{skill.Worse: "worse", skill.Better: "better"}[s.Estimate.Standing]
	return name + " " + chart.Meter(bar.Share, t.barWidth(), bar.Style, look) + look.Cell(numbers, figuresWidth) + bar.Style.Render(standing)
}

// CostBars returns a bar for the cost of each of some skills, of which the first is the costliest.
func CostBars(skills []profile.Skill, t *theme.Theme) (bars []chart.Bar) {
	styles := map[skill.Standing]lipgloss.Style{skill.Usual: t.Warning, skill.Worse: t.Bad, skill.Better: t.Good}
	for _, s := range skills {
		bars = append(bars, chart.Bar{
			Label: s.Name, Share: s.Estimate.Cost / max(skills[0].Estimate.Cost, 1), Style: styles[s.Estimate.Standing],
			Note: s.Points() + t.Muted.Render(" ("+s.Interval()+")"),
		})
	}
	return bars
}

// Summary says what a profile rests on.
func Summary(p profile.Profile) string {
	return coach.Plural(p.Mistakes, "mistake") + " in " + coach.Plural(len(p.Games), "game")
}

// IsEmpty reports whether a profile has nothing to show.
func IsEmpty(p profile.Profile) bool {
	return p.Mistakes == 0 && len(p.Blindspots) == 0 && p.TooEarly()
}

// NoneYet says how to come by blindspots, given what to do so that bullet games count.
func NoneYet(p profile.Profile, forBullet string) string {
	advice := "They come from the mistakes in your reviewed games. Play a few Serious ones, or import yours."
	if p.Assisted > 0 {
		advice += " Coached games do not count, though their mistakes are in your drills."
	}
	if p.Bullet > 0 {
		advice += fmt.Sprintf(" To count your %s, %s.", coach.Plural(p.Bullet, "bullet game"), forBullet)
	}
	return advice
}

// Account returns a skill's count, its cost and its commonest blindspots, as sentences.
func Account(s profile.Skill) string {
	return strings.TrimSpace(s.Claim() + " " + s.Price() + " " + mostly(s))
}

// namedPatterns is as many as a student can keep in mind.
const namedPatterns = 3

func mostly(s profile.Skill) string {
	var names []string
	for _, b := range s.Patterns() {
		if len(names) < namedPatterns {
			names = append(names, fmt.Sprintf("%s, %s", profile.InSentence(b.Name), coach.Plural(timesIn(b), "time")))
		}
	}
	if names == nil {
		return ""
	}
	return "Above all: " + strings.Join(names, "; ") + "."
}

// timesIn returns how often a part of a skill has shown in it. A habit of the clock has a count of its own.
func timesIn(b profile.Blindspot) int {
	if b.Pattern.Causes == nil {
		return b.Misses
	}
	return len(b.Events)
}

// ExampleLine gives a mistake in one line: the move, the best one, what went wrong and the game.
func ExampleLine(e profile.Event, t *theme.Theme) string {
	p, err := e.Position()
	if err != nil {
		return ""
	}
	return moves(e, p, t) + t.Muted.Render(fmt.Sprintf(": %s, game %d", profile.InSentence(coach.Name(e.Cause)), e.Game))
}
