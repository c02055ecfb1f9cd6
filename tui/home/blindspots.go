package home

import (
	"context"
	"fmt"

	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

// mostBlindspots is as many as a student can keep in mind.
const mostBlindspots = 3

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

// blindspotsCard lists the most urgent blindspots.
func blindspotsCard(_ context.Context, t Services) (card, error) {
	p, err := t.Profiles.Open()
	c := card{title: "Top blindspots"}
	switch {
	case p.Unscored+p.Waiting > len(p.Games)/4:
		c.title += ", so far"
	case p.Early:
		c.title += ", on few mistakes"
	}
	for _, b := range p.Blindspots[:min(len(p.Blindspots), mostBlindspots)] {
		c.rows = append(c.rows, row{func(t *theme.Theme, width int) string { return blindspotRow(b, t, width) }, screen.Blindspots{Key: b.Key}})
	}
	if len(c.rows) == 0 && p.Unscored > 0 {
		c.rows = []row{textRow("Find your blindspots", "in "+coach.Plural(p.Unscored, "game"), screen.Blindspots{})}
	}
	return c, err
}

func blindspotRow(b profile.Blindspot, t *theme.Theme, width int) string {
	note, style := coach.Plural(b.Misses, "time"), t.Muted
	if b.Compared {
		note = fmt.Sprintf("%d of %d, peers %.0f", b.Misses, b.Chances, b.Peers)
	}
	if b.WorseThanPeers {
		note, style = "! "+note, t.Bad
	}
	return screen.Spread(t, b.Name, " "+style.Render(note), width)
}
