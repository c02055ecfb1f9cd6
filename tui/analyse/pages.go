package analyse

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
)

// page is one of the topics under the moves.
type page int

const (
	movePage page = iota
	planPage
	peersPage
	ratingPage
	gamesPage
	pages
)

var (
	pageNames = [pages]string{"Move", "Plan", "Peers", "Rating", "Yours"}
	// pageHeights is the least in which each can be read in the narrowest panel.
	pageHeights = [pages]int{9, 19, 13, 13, 9}
)

func (s *Screen) tabs() string {
	t, names := s.frame.Theme, make([]string, pages)
	for p, name := range pageNames {
		names[p] = t.Muted.Render(name)
		if page(p) == s.advice.page {
			names[p] = t.Selected.Render(name)
		}
	}
	return strings.Join(names, " ")
}

// pageAt returns the page whose tab is nearest to a column of the panel.
func pageAt(x int) (p page) {
	const titleLeft = 3
	for x -= titleLeft; p < pages-1 && x > len(pageNames[p]); p++ {
		x -= len(pageNames[p]) + 1
	}
	return p
}

func (s *Screen) page(width, height int) string {
	switch s.advice.page {
	case movePage:
		return s.paragraphs(append(s.onMove(), s.onPosition(width)...), width, height)
	case planPage:
		text := s.paragraphs(s.onPosition(width), width, height)
		if c := s.advice.coached; c.err == nil && c.study.Standing != "" && !c.study.Over() && lipgloss.Height(text) < height {
			return s.chanceBar(width) + "\n" + text
		}
		return text
	case peersPage:
		return s.peers(width, height)
	case ratingPage:
		return s.trends(width, height)
	}
	return s.games(width)
}

// paragraphs returns the first paragraph and as many more whole sentences as fit, with blank lines if there is room.
func (s *Screen) paragraphs(all []string, width, height int) string {
	all = slices.DeleteFunc(all, func(text string) bool { return text == "" })
	if text := screen.Wrap(strings.Join(all, "\n\n"), width); lipgloss.Height(text) <= height {
		return text
	}
	for len(all) > 1 && lipgloss.Height(screen.Wrap(strings.Join(all, "\n"), width)) > height {
		last := len(all) - 1
		if end := strings.LastIndex(all[last], ". "); end >= 0 {
			all[last] = all[last][:end+1]
		} else {
			all = all[:last]
		}
	}
	return screen.Wrap(strings.Join(all, "\n"), width)
}

func (s *Screen) onMove() []string {
	if c := s.advice.coached; c.verdict.Verdict != "" {
		return []string{coach.Joined("\n", s.headline(c.verdict), c.remark.Text)}
	}
	return nil
}

func (s *Screen) onPosition(width int) []string {
	t, c := s.frame.Theme, s.advice.coached
	standing := c.study.Standing
	switch {
	case c.err != nil:
		standing = screen.Paint(t.Warning, screen.Wrap(screen.Sentence(c.err), width))
	case standing == "":
		return []string{t.Muted.Render("Thinking" + t.Ellipsis)}
	}
	paragraphs := []string{standing}
	for _, part := range [][2]string{{"Threats", c.study.Threat.Text}, {"Focus", c.study.Focus}} {
		if part[1] != "" {
			paragraphs = append(paragraphs, t.Title.Render(part[0]+":")+" "+part[1])
		}
	}
	return paragraphs
}

func (s *Screen) peersTitle() string {
	return fmt.Sprint("What people play at ", s.services.Settings.DisplayRating(s.advice.rating))
}

func (s *Screen) peerBars(width int) string {
	t := s.frame.Theme
	chosen, _ := s.advice.candidate()
	var bars []chart.Bar
	for _, c := range s.advice.coached.study.Candidates {
		c = s.advice.agreed(c)
		label, style := "  "+c.SAN, t.Verdict(string(c.Verdict))
		if c.Move == chosen.Move {
			label = t.Accent.Render(t.Pointer) + " " + t.Title.Render(c.SAN)
		}
		note := fmt.Sprintf("%4s %s", chart.Percent(c.Share), style.Render(fmt.Sprintf("%-8s", c.Label())))
		bars = append(bars, chart.Bar{Label: label, Share: c.Share, Style: style, Note: note})
	}
	return chart.Bars(bars, width, t)
}

func (s *Screen) peers(width, height int) string {
	chosen, _ := s.advice.candidate()
	bars := s.peerBars(width) + "\n" + s.frame.Theme.Muted.Render(s.peersTitle())
	return bars + "\n" + s.paragraphs([]string{chosen.Remark.Text}, width, height-lipgloss.Height(bars))
}

func (s *Screen) trends(width, height int) string {
	t, shift := s.frame.Theme, s.advice.coached.study.Shift
	if len(shift.Trends) == 0 {
		return t.Muted.Render("It is the same at every rating.")
	}
	var ratings []float64
	for _, rating := range shift.Ratings {
		ratings = append(ratings, float64(rating))
	}
	plot := chart.Plot{X: chart.Axis{Range: chart.Range{Min: ratings[0], Max: ratings[len(ratings)-1]}}, Y: chart.Axis{Format: chart.Percent}}
	for _, trend := range shift.Trends {
		plot.Series = append(plot.Series, chart.Series{Name: trend.SAN, X: ratings, Y: trend.Shares})
		plot.Y.Max = max(plot.Y.Max, slices.Max(trend.Shares))
	}
	text := screen.Wrap(shift.Text, width)
	return plot.Render(width, height-lipgloss.Height(text), t) + "\n" + text
}

// games lists what was played here in the student's games, with their results.
func (s *Screen) games(width int) string {
	t, p := s.frame.Theme, s.node.Position
	row := func(label string, r opening.Record) string {
		results := t.Good.Render(fmt.Sprint("+", r.Wins)) + fmt.Sprint(" =", r.Draws) + t.Bad.Render(fmt.Sprint(" -", r.Losses))
		if score, known := r.Score(); known {
			results += fmt.Sprintf(" %4s", chart.Percent(score))
		}
		return screen.Spread(t, label, results, width)
	}
	var rows []string
	for _, side := range [...]rules.Color{p.Turn(), p.Turn().Other()} {
		if node := s.advice.played[side]; node.Games > 0 {
			rows = append(rows, row(t.Title.Render("You as "+side.String()), node.Record))
			for _, b := range node.Branches {
				rows = append(rows, row("  "+p.LineSAN(b.Move), b.Record))
			}
		}
	}
	if rows == nil {
		return screen.Paint(t.Muted, screen.Wrap(fmt.Sprintf("This position is in the first %d moves of none of your games.", opening.Depth/2), width))
	}
	return strings.Join(rows, "\n")
}
