package openings

import (
	"fmt"
	"image"
	"strings"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
)

const (
	// coachHeight holds a leak's reason and its repair at the narrowest.
	coachHeight = 11
	// From this size of panel, the list keeps to a height and the lines that follow its move stand under it.
	roomyWidth, roomyHeight, roomyList = 50, 32, 13
)

func (s *Screen) tabs() string { return screen.Tabs(s.frame.Theme, pageNames[:], int(s.page)) }

func (s *Screen) layout() desk.Layout { return desk.Arrange(s.frame, s.selected().side == rules.Black) }

// listArea is the part of the panel above the coach.
func (s *Screen) listArea(l desk.Layout) image.Rectangle {
	area := l.Panel
	area.Max.Y -= coachHeight + outlineHeight(l)
	return area
}

func outlineHeight(l desk.Layout) int {
	if l.Panel.Dx() < roomyWidth || l.Panel.Dy() < roomyHeight {
		return 0
	}
	return l.Panel.Dy() - coachHeight - roomyList
}

// outlineRows returns how many moves of an outline there is room for.
func outlineRows(l desk.Layout) int { return max(outlineHeight(l)-theme.PanelFrameHeight-1, 0) }

func (s *Screen) outlinePanel(l desk.Layout, sel row) string {
	t, inner := s.frame.Theme, l.Panel.Dx()-theme.PanelFrameWidth
	table := Table{Theme: t, Width: inner, Label: min(inner-1-figuresWidth, OutlineLabel)}
	body := t.Muted.Render("None of your games goes on from here.")
	if len(s.outline) > 0 || s.sketching.Pending() {
		body = table.OptionHeading() + "\n" + strings.Join(table.Outline(s.outline), "\n")
	}
	title := "What followed"
	if !sel.move.IsZero() {
		title += " " + sel.position.LineSAN(sel.move)
	}
	return t.Panel(title, body, l.Panel.Dx(), outlineHeight(l))
}

func (s *Screen) visibleRows(list image.Rectangle) int {
	rows := desk.Inside(list).Dy()
	if s.list().heading != nil {
		rows--
	}
	return max(rows, 1)
}

// top returns the first row in sight, which keeps the cursor near the middle.
func (s *Screen) top(list image.Rectangle) int {
	rows := s.visibleRows(list)
	return max(min(s.cursor[s.page]-rows/2, s.list().rows-rows), 0)
}

// View implements screen.Screen.
func (s *Screen) View() string {
	f := s.frame
	switch {
	case s.failure != nil:
		return screen.Empty(f.Theme, f.Width, f.Height, "Your openings cannot be read", screen.Sentence(s.failure))
	case !s.loaded:
		return ""
	}
	l, sel := s.layout(), s.selected()
	scene := desk.Scene{Board: s.board(sel), Prompt: s.promptLine(l, sel)}
	scene.Players[sel.side] = desk.Player{Name: "You", Position: sel.position}
	scene.Players[sel.side.Other()] = desk.Player{Name: sel.side.Other().String(), Position: sel.position}
	said := s.coach(sel)
	said.Board = scene.Board
	scene.Panel = s.listPanel(s.listArea(l)) + "\n" + said.Render(l.Panel.Dx(), coachHeight, f.Theme)
	if outlineHeight(l) > 0 {
		scene.Panel += "\n" + s.outlinePanel(l, sel)
	}
	return l.Render(scene)
}

// board picks out the selected move, and points to a better one.
func (s *Screen) board(sel row) board.View {
	if s.line.Active() {
		return s.line.View()
	}
	v := board.Show(sel.position)
	if !sel.move.IsZero() {
		v.Selected, v.Targets = sel.move.From.Set(), sel.move.To.Set()
	}
	if r, leak := s.repair(); leak {
		v.Arrows = []board.Arrow{{From: r.Better.First().From, To: r.Better.First().To, Kind: board.Best}}
	}
	return v
}

func (s *Screen) promptLine(l desk.Layout, sel row) string {
	t := s.frame.Theme
	switch {
	case s.line.Active():
		return s.line.Prompt(l)
	case s.prompt.Active():
		return s.prompt.View(t, l.Prompt.Dx())
	}
	return desk.MoveList{Game: sel.position, Current: len(sel.position.History()) - 1}.Ribbon(l.Prompt.Dx(), t)
}

func (s *Screen) listPanel(area image.Rectangle) string {
	t, l := s.frame.Theme, s.list()
	table := Table{Theme: t, Width: area.Dx() - theme.PanelFrameWidth - 1}
	var lines []string
	switch {
	case l.rows == 0:
		lines = append(lines, t.Muted.Render("None so far."))
	case l.heading != nil:
		lines = append(lines, " "+l.heading(table))
	}
	for i := s.top(area); i < min(s.top(area)+s.visibleRows(area), l.rows); i++ {
		pointer := " "
		if i == s.cursor[s.page] {
			pointer = t.Accent.Render(t.Pointer)
		}
		lines = append(lines, pointer+l.row(i).text(table))
	}
	return t.Panel(l.title, strings.Join(lines, "\n"), area.Dx(), area.Dy())
}

func (s *Screen) coach(sel row) desk.Coach {
	t := s.frame.Theme
	r, isLeak := s.repair()
	if !isLeak {
		return sel.says()
	}
	headline := t.Bad.Bold(true).Render(r.From.LineSAN(r.Move)) + t.Muted.Render(fmt.Sprintf(" leaks %.1f points", r.Loss()))
	return desk.Coach{Headline: headline, Text: r.Reason.Text + "\n" + screen.Paint(t.Accent, r.Advice())}
}
