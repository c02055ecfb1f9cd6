package blindspots

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

const (
	detailHeight = 7 // of the panel under the ranking
	notesHeight  = 2
	trendRuns    = 8

	// From this size the latest example and the map stand beside the ranking.
	roomyWidth, roomyHeight = 124, 30
)

func (s *Screen) roomy() bool { return s.frame.Width >= roomyWidth && s.frame.Height >= roomyHeight }

// mainWidth is that of the ranking and the panel under it.
func (s *Screen) mainWidth() int {
	if s.roomy() {
		return max(s.frame.Width*3/5, screen.MinWidth)
	}
	return s.frame.Width
}

// rows returns how many blindspots fit.
func (s *Screen) rows() int { return s.frame.Height - 1 - notesHeight - detailHeight }

// top returns the rank of the first row shown, which keeps the cursor near the middle.
func (s *Screen) top() int {
	return max(min(s.cursor()-s.rows()/2, len(s.listed())-s.rows()), 0)
}

// rowAt returns the rank of the blindspot drawn at a cell.
func (s *Screen) rowAt(x, y int) (int, bool) {
	rank := s.top() + y - 1
	return rank, (!s.showMap || s.roomy()) && x < s.mainWidth() && y >= 1 && y <= s.rows() && rank < len(s.listed())
}

// View implements screen.Screen.
func (s *Screen) View() string {
	f, p := s.frame, s.profile
	switch {
	case s.examples != nil:
		return s.examples.view(f, s.services.Now())
	case !s.loaded:
		return ""
	case len(p.Blindspots) == 0 && p.Waiting > 0:
		return screen.Empty(f.Theme, f.Width, f.Height, "Looking through your games", "Your blindspots will be here once some of them are reviewed.")
	case len(p.Blindspots) == 0:
		return screen.Empty(f.Theme, f.Width, f.Height, "No blindspots yet", NoneYet(p, "press b"))
	}
	width := s.mainWidth()
	upper := s.ranking(width)
	if s.showMap && !s.roomy() {
		upper = s.mapPanel(width, f.Height-detailHeight)
	}
	main := screen.Fit(f.Theme, upper, width, f.Height-detailHeight) + "\n" + s.detail(width)
	if !s.roomy() {
		return main
	}
	side := f.Width - width - 1
	latest := s.latestPanel(side, f.Height*2/3)
	return lipgloss.JoinHorizontal(lipgloss.Top, main, " ", latest+"\n"+s.mapPanel(side, f.Height-lipgloss.Height(latest)))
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

func (s *Screen) ranking(width int) string {
	t, all := s.frame.Theme, s.listed()
	table := Table{all, s.focus, t, width - 3}
	lines := []string{"  " + table.Header()}
	for rank, end := s.top(), min(s.top()+s.rows(), len(all)); rank < end; rank++ {
		pointer := "  "
		if rank == s.cursor() {
			pointer = t.Accent.Render(t.Pointer) + " "
		}
		lines = append(lines, pointer+table.Row(rank, rank == s.cursor()))
	}
	notes := strings.Join(s.profile.Caveats(), " ")
	if below := len(all) - s.top() - s.rows(); below > 0 {
		notes = fmt.Sprintf("%s %d more. %s", t.Down, below, notes)
	} else if _, rare := s.profile.Fold(s.focus); len(rare) > 0 && !s.showRare {
		notes = Rare(rare) + ": press " + rareKey.Help().Key + ".\n" + notes
	}
	return strings.Join(lines, "\n") + "\n" +
		lipgloss.NewStyle().PaddingLeft(2).Render(screen.Paint(t.Muted, screen.Wrap(notes, width-3)))
}

func (s *Screen) detail(width int) string {
	t, b, inner := s.frame.Theme, s.current(), width-theme.PanelFrameWidth
	title, rows := b.Name, detailHeight-theme.PanelFrameHeight
	if b.Key == s.focus {
		title = t.Star + " " + title + " " + t.Separator + " your focus"
	}
	if name := s.names[b.Key]; name != "" {
		title = fmt.Sprintf("%q, says the language model %s %s", name, t.Separator, title)
	}
	mastery := "mastery " + chart.Percent(b.Mastery.Level)
	if b.Mastery.Fixed {
		mastery = "fixed, " + mastery
	}
	words := screen.Wrap(Claim(b, t), inner) + "\n" + screen.Paint(t.Accent, screen.Wrap(b.Advice, inner))
	return t.Panel(title, screen.Fit(t, words, inner, rows-1)+"\n"+screen.Spread(t, trend(b, t), " "+t.Muted.Render(mastery), inner), width, detailHeight)
}

// trend shows the misses per chance in real games, from the oldest to the latest.
func trend(b profile.Blindspot, t *theme.Theme) string {
	halves := b.Trend(2)
	if len(halves) < 2 || !b.Compared {
		return t.Muted.Render("Too few games for a trend.")
	}
	var rates []float64
	span := chart.Range{Max: 0.1}
	for _, run := range b.Trend(trendRuns) {
		if rates = append(rates, run.Rate()); run.Rate() > span.Max {
			span.Max = run.Rate()
		}
	}
	return t.Muted.Render("Trend ") + chart.Sparkline(rates, span, len(rates), t.Warning, t) + t.Muted.Render(fmt.Sprintf(
		"  older games %d of %d %s newer %d of %d", halves[0].Misses, halves[0].Chances, t.Arrow, halves[1].Misses, halves[1].Chances))
}

// mapPanel draws every mistake near those like it, and picks out the chosen blindspot's.
func (s *Screen) mapPanel(width, height int) string {
	t, chosen := s.frame.Theme, s.current()
	w, h := width-theme.PanelFrameWidth, height-theme.PanelFrameHeight
	body := screen.Empty(t, w, h, "No map yet", "It takes a few more games.")
	if !s.profile.Early {
		others := chart.Series{Name: "others (alike ones lie close)", Shape: chart.Scatter, Style: t.Muted}
		these := chart.Series{Name: "these", Shape: chart.Points, Style: t.Accent}
		for _, b := range s.profile.Blindspots {
			series := &others
			if b.Key == chosen.Key {
				series = &these
			}
			for _, e := range b.Events {
				if e.Place != [2]float32{} {
					series.X, series.Y = append(series.X, float64(e.Place[0])), append(series.Y, float64(e.Place[1]))
				}
			}
		}
		body = chart.Plot{Series: []chart.Series{others, these}, X: chart.Axis{Hidden: true}, Y: chart.Axis{Hidden: true}}.Render(w, h, t)
	}
	return t.Panel("Map of your mistakes", body, width, height)
}

// latestPanel shows the chosen blindspot's latest example, in at most a height.
func (s *Screen) latestPanel(width, height int) string {
	t, events, inner := s.frame.Theme, s.current().Events, width-theme.PanelFrameWidth
	layout := board.Fit(inner, height-theme.PanelFrameHeight-1, s.frame.Pieces.For(t))
	var body string
	if len(events) > 0 {
		if p, view, err := before(events[0]); err == nil {
			view.Flipped = p.Turn() == rules.Black
			body = lipgloss.PlaceHorizontal(inner, lipgloss.Center, layout.Render(view, t)) + "\n" +
				lipgloss.PlaceHorizontal(inner, lipgloss.Center, moves(events[0], p, t))
		}
	}
	return t.Panel("Latest example", body, width, layout.Height+1+theme.PanelFrameHeight)
}
