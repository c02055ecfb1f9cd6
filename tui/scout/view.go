package scout

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/chart"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/openings"
	"kibitz/tutor/scout"
)

var pageNames = [...]string{"Prepare", "Their White", "Their Black"}

// row is a line of a page.
type row struct {
	side              rules.Color // the student's
	position          *rules.Position
	label, note, text string
	proof             []rules.Move
}

var topicNames = map[scout.Topic]string{scout.Meeting: "likeliest", scout.Gap: "your gap", scout.Error: "their error", scout.Results: "they lose"}

func newReport(o scout.Opponent, advice []scout.Advice) *report {
	r := &report{Opponent: o}
	for _, a := range advice {
		label := a.Side.String()[:1] + " " + openings.LastMove(a.Position)
		r.pages[0] = append(r.pages[0], row{a.Side, a.Position, label, topicNames[a.Topic], "You as " + a.Side.String() + ". " + a.Text, a.Proof})
	}
	for _, side := range rules.Colors {
		for _, l := range o.Lines(side) {
			score, _ := l.Score()
			text := fmt.Sprintf("%s\n\nThey won %d, drew %d and lost %d.", openings.Moves(l.Position), l.Wins, l.Draws, l.Losses)
			label := cmp.Or(l.Position.Opening().Family(), openings.Moves(l.Position))
			r.pages[1+side] = append(r.pages[1+side], row{side.Other(), l.Position, label, fmt.Sprintf("%d %4s", l.Games, chart.Percent(score)), text, nil})
		}
	}
	return r
}

func (r *report) title() string { return screen.Clean(r.Name) + ", " + coach.Plural(r.Games(), "game") }

func (s *Screen) tabs() string { return screen.Tabs(s.frame.Theme, pageNames[:], s.page) }

func (s *Screen) layout() desk.Layout { return desk.Arrange(s.frame, s.selected().side == rules.Black) }

const coachHeight = 11

func (s *Screen) listArea() image.Rectangle {
	area := s.layout().Panel
	area.Max.Y -= coachHeight
	return area
}

// top returns the first row in sight.
func (s *Screen) top() int { return max(s.cursor+1-desk.Inside(s.listArea()).Dy(), 0) }

// View implements screen.Screen.
func (s *Screen) View() string {
	f, t := s.frame, s.frame.Theme
	if s.report == nil {
		return s.waiting()
	}
	layout, sel, area := s.layout(), s.selected(), s.listArea()
	var lines []string
	for i, r := range s.rows() {
		pointer := map[bool]string{false: "  ", true: t.Accent.Render(t.Pointer) + " "}[i == s.cursor]
		lines = append(lines, screen.Spread(t, pointer+r.label, t.Muted.Render(" "+r.note), area.Dx()-theme.PanelFrameWidth))
	}
	title := [...]string{"Lines to prepare", "Games, and their score", "Games, and their score"}[s.page]
	if s.page == 0 && s.scouting.Pending() {
		title += t.Muted.Render(", searching")
	}
	said := desk.Coach{Headline: t.Title.Render(sel.position.Opening().Name), Text: cmp.Or(sel.text, "Nothing so far.")}
	scene := desk.Scene{Board: board.Show(sel.position), Prompt: desk.MoveList{Game: sel.position, Current: sel.position.Ply()}.Ribbon(layout.Prompt.Dx(), t)}
	scene.Panel = screen.Scrolled(t, title, lines, s.top(), area.Dx(), area.Dy()) + "\n" + said.Render(area.Dx(), coachHeight, t)
	switch {
	case s.line.Active():
		scene.Board, scene.Prompt = s.line.View(), s.line.Prompt(layout)
	case s.prompt.Active():
		scene.Prompt = s.prompt.View(f.Theme, layout.Prompt.Dx())
	}
	scene.Players[sel.side] = desk.Player{Name: "You", Position: sel.position}
	scene.Players[sel.side.Other()] = desk.Player{Name: s.report.Name, Position: sel.position}
	return layout.Render(scene)
}

func (s *Screen) waiting() string {
	const dialogWidth = 60
	f, t := s.frame, s.frame.Theme
	if !s.prompt.Active() {
		return screen.Empty(t, f.Width, f.Height, "Reading their games", fmt.Sprintf("%d so far, of at most %d.", s.arrived, scout.MostGames))
	}
	about := screen.Paint(t.Muted, screen.Wrap("See an opponent's openings, where they meet yours and where they go wrong, and then spar with a bot that plays them.", dialogWidth))
	return screen.Overlay(screen.Fit(t, "", f.Width, f.Height), screen.Box(t, "Whom will you play?", strings.Join([]string{"", about, "", s.prompt.View(t, dialogWidth), ""}, "\n")))
}
