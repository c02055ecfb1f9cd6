package position

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/chart"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/study"
)

// View implements screen.Screen.
func (s *Screen) View() string {
	layout, p := desk.Arrange(s.frame, s.flipped), s.study.Position
	if s.editor != nil {
		return layout.Render(s.editor.scene(s.frame.Theme, layout))
	}
	scene := desk.Scene{Board: s.entry.Decorate(s.marked(), p), Prompt: s.entry.Prompt(layout)}
	scene.Panel, _ = s.panel(layout.Panel.Dx(), layout.Panel.Dy())
	switch t := s.frame.Theme; {
	case s.line.Active():
		scene.Board, scene.Prompt, p = s.line.View(), s.line.Prompt(layout), s.line.Position()
	case s.field != nil:
		const label = "set up> "
		scene.Prompt = t.Key.Render(label) + screen.FieldView(t, *s.field, layout.Prompt.Dx()-len(label))
	}
	for _, side := range [...]rules.Color{rules.White, rules.Black} {
		scene.Players[side] = desk.Player{Name: side.String(), Position: p}
	}
	return layout.Render(scene)
}

// topics counts the things that can be looked at: the plan, each candidate, and the chart if there is one.
func (s *Screen) topics() int { return 1 + len(s.study.Candidates) + min(len(s.study.Shift.Trends), 1) }

func (s *Screen) onChart() bool { return s.topic > len(s.study.Candidates) }

// candidate returns the move that is being looked at, if one is.
func (s *Screen) candidate() (study.Candidate, bool) {
	if s.topic == 0 || s.onChart() {
		return study.Candidate{}, false
	}
	return s.study.Candidates[s.topic-1], true
}

// marked returns the board with the marks of the topic.
func (s *Screen) marked() board.View {
	if c, ok := s.candidate(); ok {
		return desk.Marked(board.Show(s.study.Position), c.Remark.Marks)
	}
	return desk.Marked(board.Show(s.study.Position), s.study.Threat.Marks)
}

// proof returns the line that goes with the topic.
func (s *Screen) proof() (title string, from *rules.Position, moves []rules.Move) {
	if c, ok := s.candidate(); ok {
		return "After " + c.SAN, c.Remark.From, c.Remark.Line
	}
	if threat := s.study.Threat; threat.From != nil {
		return "The threat", threat.From, threat.Line
	}
	return "Best play", s.study.Position, s.study.Best.Moves
}

// The rows that the remark on a candidate may need, and the least in which a chart can be read.
const (
	remarkRows = 4
	chartRows  = 11
)

var tabs = [...]string{" Plan ", " Moves ", " By rating "}

// panel draws all three pages if they fit, and else the topic's under a row of tabs. It also returns the
// row of the first candidate, or 0 if they are not shown.
func (s *Screen) panel(width, height int) (text string, firstCandidate int) {
	t := s.frame.Theme
	if len(s.study.Candidates) == 0 {
		return s.plan(width, height), 0
	}
	if top, middle, fits := s.stack(width, height); fits {
		pages := []string{s.plan(width, top), s.moves(width, middle), s.trends(width, height-top-middle)}
		return strings.Join(pages, "\n"), top + 1
	}
	page := min(s.topic, 1)
	switch {
	case s.onChart():
		page, text = 2, s.trends(width, height-1)
	case s.topic > 0:
		text, firstCandidate = s.moves(width, height-1), 2
	default:
		text = s.plan(width, height-1)
	}
	row := " "
	for i, name := range tabs {
		row += map[bool]lipgloss.Style{true: t.Selected, false: t.Muted}[i == page].Render(name)
	}
	return row + "\n" + text, firstCandidate
}

// stack returns the heights of the plan and of the moves, and whether the chart fits under them. It goes by
// the room alone, so that the layout holds still from one position to the next.
func (s *Screen) stack(width, height int) (plan, moves int, fits bool) {
	const planLetters, planGaps, mostCandidates = 430, 4, 6
	plan = planLetters/(width-theme.PanelFrameWidth) + planGaps + theme.PanelFrameHeight
	moves = mostCandidates + remarkRows + theme.PanelFrameHeight
	return plan, moves, plan+moves+chartRows <= height
}

// click chooses the tab or the candidate at a cell of the panel.
func (s *Screen) click(x, y int, layout desk.Layout) {
	width, height, candidates := layout.Panel.Dx(), layout.Panel.Dy(), len(s.study.Candidates)
	_, first := s.panel(width, height)
	_, _, stacked := s.stack(width, height)
	switch {
	case x < 0 || x >= width || y < 0:
	case first > 0 && y >= first && y < first+candidates:
		s.topic = y - first + 1
	case y == 0 && !stacked && x > len(tabs[0]+tabs[1]):
		s.topic = s.topics() - 1
	case y == 0 && !stacked && x > len(tabs[0]):
		s.topic = min(1, candidates)
	case y == 0 || stacked && y < first:
		s.topic = 0
	}
}

func (s *Screen) plan(width, height int) string {
	t, st := s.frame.Theme, s.study
	c := desk.Coach{Title: "Study plan"}
	if s.topic == 0 {
		c.Board = s.marked()
	}
	standing := st.Standing
	switch {
	case s.failure != nil:
		standing = screen.Paint(t.Warning, screen.Sentence(s.failure))
	case standing == "":
		return desk.Coach{Title: c.Title, Text: t.Muted.Render("Thinking" + t.Ellipsis)}.Render(width, height, t)
	case !st.Over():
		note := chart.Percent(st.Chance)
		if s.services.Settings.Choices().Centipawns {
			note += " " + st.Best.Score.String()
		}
		c.Headline = chart.Bars([]chart.Bar{{Label: st.Position.Turn().String(), Share: st.Chance, Note: note, Style: t.Accent}}, width-theme.PanelFrameWidth, t)
	}
	paragraphs := []string{standing}
	for _, part := range [][2]string{{"Threats", st.Threat.Text}, {"Focus", st.Focus}} {
		if part[1] != "" {
			paragraphs = append(paragraphs, t.Title.Render(part[0]+":")+" "+part[1])
		}
	}
	if c.Text = strings.Join(paragraphs, "\n\n"); c.Height(width, t) > height {
		c.Text = strings.Join(paragraphs, "\n")
	}
	return c.Render(width, height, t)
}

func (s *Screen) moves(width, height int) string {
	t := s.frame.Theme
	bars := make([]chart.Bar, len(s.study.Candidates))
	for i, c := range s.study.Candidates {
		label, style := "  "+c.SAN, t.Verdict(string(c.Verdict))
		if i+1 == s.topic {
			label = t.Accent.Render(t.Pointer) + " " + t.Title.Render(c.SAN)
		}
		bars[i] = chart.Bar{Label: label, Share: c.Share, Style: style, Note: fmt.Sprintf("%4s %s", chart.Percent(c.Share), style.Render(fmt.Sprintf("%-8s", c.Label())))}
	}
	remark := t.Muted.Render("Choose a move with " + keys.Next.Help().Key + " or a click.")
	if c, ok := s.candidate(); ok {
		remark = c.Remark.Text
	}
	body := chart.Bars(bars, width-theme.PanelFrameWidth, t) + "\n\n" + screen.Wrap(remark, width-theme.PanelFrameWidth)
	return t.Panel(fmt.Sprintf("What people play at %d", s.study.Shown()), body, width, height)
}

func (s *Screen) trends(width, height int) string {
	const title = "How the choice shifts"
	t, shift, inner := s.frame.Theme, s.study.Shift, width-theme.PanelFrameWidth
	if len(shift.Trends) == 0 {
		return t.Panel(title, t.Muted.Render("It is the same at every rating."), width, height)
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
	text := screen.Wrap(shift.Text, inner)
	return t.Panel(title, plot.Render(inner, height-theme.PanelFrameHeight-lipgloss.Height(text), t)+"\n"+text, width, height)
}
