package blindspots

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/analysis/skill"
	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

const (
	margin        = 2
	leastExamples = 3
	trendRuns     = 8
	narrowestPage = 76 // beside a board
	widestTable   = 100
	smallestBoard = 35
	captionRows   = 2
)

// View implements screen.Screen.
func (s *Screen) View() string {
	f, p := s.frame, s.profile
	switch {
	case s.examples != nil:
		return s.examples.view(f, s.services.Now())
	case !s.loaded:
		return ""
	case IsEmpty(p) && p.Waiting > 0:
		return screen.Empty(f.Theme, f.Width, f.Height, "Looking through your games", "Your blindspots will be here once some of them are reviewed.")
	case IsEmpty(p):
		return screen.Empty(f.Theme, f.Width, f.Height, "No blindspots yet", NoneYet(p, "press b"))
	}
	upper, lower := s.heading()+"\n"+s.list(), s.plan()
	height := f.Height - lipgloss.Height(upper) - lipgloss.Height(lower)
	page := screen.Fit(f.Theme, upper+"\n"+s.detail(height)+"\n"+lower, s.width(), f.Height)
	return lipgloss.JoinHorizontal(lipgloss.Center, page, s.example())
}

// squares returns the largest board that fits beside the page, or none.
func (s *Screen) squares() board.Layout {
	f := s.frame
	if l := board.Fit(f.Width-narrowestPage-1, f.Height-captionRows, f.Pieces); l.Width >= smallestBoard {
		return l
	}
	return board.Layout{}
}

// width returns that of the page, which is all but the board.
func (s *Screen) width() int { return s.frame.Width - s.squares().Width - min(s.squares().Width, 1) }

// example draws the first of the chosen row's mistakes, over its moves and its cause.
func (s *Screen) example() string {
	t, l, events := s.frame.Theme, s.squares(), s.current().Events
	if l.Width == 0 || len(events) == 0 {
		return ""
	}
	p, view, err := before(events[0])
	if err != nil {
		return ""
	}
	view.Flipped = p.Turn() == rules.Black
	why := t.Muted.Render(strings.TrimSpace(t.Cell(coach.Name(events[0].Cause), l.Width)))
	return lipgloss.NewStyle().MarginLeft(1).Render(lipgloss.JoinVertical(lipgloss.Center, l.Render(view, t), moves(events[0], p, t), why))
}

func (s *Screen) indented(text string) string {
	return lipgloss.NewStyle().PaddingLeft(margin).Render(screen.Wrap(text, s.width()-2*margin))
}

// heading is all that stands above the rows.
func (s *Screen) heading() string {
	t := s.frame.Theme
	if s.inside {
		return s.indented(t.Title.Render(s.skill().Name) + t.Muted.Render(": the blindspots inside it, with how often each has shown and its mastery"))
	}
	return s.indented(s.profile.Diagnosis()) + "\n  " + s.table().Header()
}

func (s *Screen) table() Table {
	return Table{s.profile.Skills, s.focus.Key, s.frame.Theme, min(s.width()-margin-1, widestTable)}
}

// mostRows is as many as there are skills, so that the page keeps its shape inside one.
func (s *Screen) mostRows() int { return len(s.profile.Skills) }

// top returns the rank of the first row shown.
func (s *Screen) top() int { return max(s.cursor()+1-s.mostRows(), 0) }

// rowAt returns the rank of what is drawn at a line of the screen.
func (s *Screen) rowAt(y int) (int, bool) {
	row := y - lipgloss.Height(s.heading())
	return s.top() + row, row >= 0 && row < min(s.mostRows(), len(s.listed()))
}

func (s *Screen) list() string {
	t, all := s.frame.Theme, s.listed()
	var lines []string
	for rank := s.top(); rank < min(s.top()+s.mostRows(), len(all)); rank++ {
		pointer, selected := "  ", rank == s.cursor()
		if selected {
			pointer = t.Accent.Render(t.Pointer) + " "
		}
		if s.inside {
			lines = append(lines, pointer+s.patternRow(all[rank], selected))
		} else {
			lines = append(lines, pointer+s.table().Row(rank, selected))
		}
	}
	return strings.Join(lines, "\n")
}

func (s *Screen) patternRow(b profile.Blindspot, selected bool) string {
	const countWidth, meterWidth = 11, 12
	t, name := s.frame.Theme, b.Name
	if b.Key == s.focus.Key {
		name = t.Star + " " + name
	}
	name = t.Cell(name, s.table().Width-countWidth-meterWidth)
	if selected {
		name = t.Selected.Render(name)
	}
	return name + fmt.Sprintf("%*s ", countWidth-1, coach.Plural(timesIn(b), "time")) + chart.Meter(b.Mastery.Level, meterWidth, t.Good, t)
}

// plan says what to do this fortnight, or what has been left out while there is no focus.
func (s *Screen) plan() string {
	t := s.frame.Theme
	if s.focus.Key == "" {
		return s.indented(screen.Paint(t.Muted, strings.Join(append(s.profile.Caveats(), "Press f to make the chosen row your focus."), " ")))
	}
	lead := t.Accent.Bold(true).Render("This fortnight: " + profile.InSentence(s.focus.Blindspot.Name) + ".")
	return s.indented(lead + " " + s.focus.Plan(s.services.Settings.Minutes()))
}

// detail is the panel on the chosen row: its account, and as many of its mistakes as there is room for.
func (s *Screen) detail(height int) string {
	t, b := s.frame.Theme, s.current()
	width, rows := s.width()-theme.PanelFrameWidth, height-theme.PanelFrameHeight
	title, text := b.Name, Account(s.skill())
	if s.inside {
		text = b.Claim() + " " + b.Advice
		if name := s.names[b.Key]; name != "" {
			title = fmt.Sprintf("%q, says the language model %s %s", name, t.Separator, title)
		}
	}
	events := b.Events[:min(len(b.Events), leastExamples)]
	words := screen.Wrap(text, width)
	if lipgloss.Height(words)+len(events) > rows && !s.inside {
		words = screen.Wrap(s.skill().Claim()+" "+mostly(s.skill()), width) // the cost is in its row
	}
	if lipgloss.Height(words)+len(events) > rows && !s.inside {
		words = screen.Wrap(s.skill().Claim(), width)
	}
	if lipgloss.Height(words)+len(events) < rows {
		words += "\n" + screen.Spread(t, trend(b, t), " "+t.Muted.Render(s.training(b)), width)
	}
	room := rows - lipgloss.Height(words)
	if len(events) == 0 && b.Key == string(skill.Clock) {
		for _, loss := range s.profile.LossesOnTime(s.services.Now()) {
			words += "\n" + t.Cell(screen.Clean(loss), width)
		}
		return t.Panel(title, screen.Fit(t, words, width, rows), s.width(), height)
	}
	events = b.Events[:min(len(b.Events), max(room, leastExamples))]
	lines := []string{screen.Fit(t, words, width, min(lipgloss.Height(words), max(rows-len(events), 1)))}
	for _, e := range events {
		lines = append(lines, t.Cell(ExampleLine(e, t), width))
	}
	return t.Panel(title, strings.Join(lines, "\n"), s.width(), height)
}

func (s *Screen) training(b profile.Blindspot) string {
	text := "mastery " + chart.Percent(b.Mastery.Level)
	if b.Mastery.Fixed {
		text = "fixed, " + text
	}
	if level := s.profile.Level(b.Key).DisplayRating(); level != 0 {
		text += fmt.Sprint(", level ", level)
	}
	return text
}

// trend shows the mistakes in equal runs of real games, from the oldest to the latest.
func trend(b profile.Blindspot, t *theme.Theme) string {
	halves := b.Trend(2)
	if len(halves) < 2 || !b.Compared {
		return t.Muted.Render("Too few games for a trend.")
	}
	var counts []float64
	span := chart.Range{Max: 1}
	for _, run := range b.Trend(trendRuns) {
		counts, span.Max = append(counts, float64(run.Misses)), max(span.Max, float64(run.Misses))
	}
	return t.Muted.Render("Trend ") + chart.Sparkline(counts, span, len(counts), t.Warning, t) +
		t.Muted.Render(fmt.Sprintf("  %d in the older half of your games, %d in the newer", halves[0].Misses, halves[1].Misses))
}
