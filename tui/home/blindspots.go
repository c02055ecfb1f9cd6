package home

import (
	"context"
	"fmt"

	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

// focusCard names the focus, and gives the gist of the weekly report.
func focusCard(_ context.Context, t Services) (card, error) {
	p, err := t.Profiles.Open()
	if err != nil {
		return card{}, err
	}
	r, err := t.Focuses.Weekly(p)
	if r.Focus == nil {
		return card{}, err
	}
	f := *r.Focus
	c := card{title: "Your focus", rows: []row{
		textRow(f.Blindspot.Name, coach.Plural(f.DaysLeft(r.To), "day")+" left", screen.Blindspots{Key: f.Key}),
		textRow("Weekly report", coach.Plural(r.Week.Games, "game")+", "+f.Standing(), screen.Report{}),
	}}
	for _, past := range r.Past {
		if past.Fixed.After(r.From) {
			c.rows = append(c.rows, textRow(past.Blindspot.Name, "fixed this week", screen.Report{}))
		}
	}
	return c, err
}

// skillsCard lists the costliest skills, or says how far off they are.
func skillsCard(_ context.Context, t Services) (card, error) {
	p, err := t.Profiles.Open()
	c := card{title: "Points to win back in 100 games"}
	if p.Unscored+p.Waiting > len(p.Games)/4 {
		c.title += ", so far"
	}
	for _, s := range p.TopSkills() {
		c.rows = append(c.rows, row{func(t *theme.Theme, width int) string { return skillRow(s, t, width) }, screen.Blindspots{Key: s.Key}})
	}
	if len(c.rows) == 0 && p.Mistakes > 0 {
		note := fmt.Sprintf("%d of %d games", len(p.Games), profile.FewestGames)
		c = card{title: "Why you lose", rows: []row{textRow("Too early to say", note, screen.Blindspots{})}}
	}
	return c, err
}

func skillRow(s profile.Skill, t *theme.Theme, width int) string {
	note := t.Muted.Render(s.Points())
	if s.WorseThanPeers {
		note = t.Bad.Render("worse than peers  ") + note
	}
	return screen.Spread(t, s.Name, " "+note, width)
}
