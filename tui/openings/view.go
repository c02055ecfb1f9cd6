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
	"kibitz/tutor/coach"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile"
)

var pageNames = [pages]string{"Tree", "Leaks", "Repertoire"}

const (
	// coachHeight holds a leak's reason and its repair at the narrowest.
	coachHeight = 11
	// From this size of panel, the list keeps to a height and the lines that follow its move stand under it.
	roomyWidth, roomyHeight, roomyList = 50, 32, 13
)

func (s *Screen) tabs() string {
	t := s.frame.Theme
	var tabs string
	for p, name := range pageNames {
		if page(p) == s.page {
			tabs += t.Accent.Bold(true).Render("[" + name + "]")
		} else {
			tabs += t.Muted.Render(" " + name + " ")
		}
	}
	return tabs
}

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

func (s *Screen) outlinePanel(l desk.Layout, sel selection) string {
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

func visibleRows(list image.Rectangle) int { return max(desk.Inside(list).Dy()-1, 1) }

// top returns the first row in sight, which keeps the cursor near the middle.
func (s *Screen) top(list image.Rectangle) int {
	rows := visibleRows(list)
	return max(min(s.cursor[s.page]-rows/2, s.rows()-rows), 0)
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
	scene := desk.Scene{Board: s.board(sel), Prompt: s.prompt(l, sel)}
	scene.Players[sel.side] = desk.Player{Name: "You", Position: sel.position}
	scene.Players[sel.side.Other()] = desk.Player{Name: sel.side.Other().String(), Position: sel.position}
	said := s.coach(sel)
	said.Board = scene.Board
	scene.Panel = s.list(s.listArea(l)) + "\n" + said.Render(l.Panel.Dx(), coachHeight, f.Theme)
	if outlineHeight(l) > 0 {
		scene.Panel += "\n" + s.outlinePanel(l, sel)
	}
	return l.Render(scene)
}

// board picks out the selected move, and points to a better one.
func (s *Screen) board(sel selection) board.View {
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

func (s *Screen) prompt(l desk.Layout, sel selection) string {
	t := s.frame.Theme
	switch {
	case s.line.Active():
		return s.line.Prompt(l)
	case s.field != nil:
		const label = "file> "
		return t.Accent.Render(label) + screen.FieldView(t, *s.field, l.Prompt.Dx()-len(label))
	}
	return desk.MoveList{Game: sel.position, Current: sel.position.Ply()}.Ribbon(l.Prompt.Dx(), t)
}

func (s *Screen) list(area image.Rectangle) string {
	t := s.frame.Theme
	table := Table{Theme: t, Width: area.Dx() - theme.PanelFrameWidth - 1}
	var (
		title, heading string
		row            func(i int) string
	)
	switch s.page {
	case treePage:
		title, heading = fmt.Sprintf("As %s %s %s", s.step.Side, t.Separator, coach.Plural(s.step.Games, "game")), table.OptionHeading()
		row = func(i int) string {
			return table.Option(s.step.Position.SAN(s.step.Options[i].Move), s.step.Options[i])
		}
	case leaksPage:
		title, heading = coach.Plural(len(s.leaks), "leak")+", the worst first", table.leakHeading()
		row = func(i int) string { return table.leak(s.leaks[i]) }
	default:
		by := openings.Leavers(s.departures)
		title, heading = fmt.Sprintf("Left first: you %d, they %d", by[openings.Student], by[openings.Opponent]), table.departureHeading()
		row = func(i int) string { return table.departure(s.departures[i]) }
	}
	if s.rows() == 0 && s.page != treePage {
		title, heading = pageNames[s.page], t.Muted.Render("None so far.")
	}
	lines := []string{" " + heading}
	for i := s.top(area); i < min(s.top(area)+visibleRows(area), s.rows()); i++ {
		pointer := " "
		if i == s.cursor[s.page] {
			pointer = t.Accent.Render(t.Pointer)
		}
		lines = append(lines, pointer+row(i))
	}
	return t.Panel(title, strings.Join(lines, "\n"), area.Dx(), area.Dy())
}

func (s *Screen) coach(sel selection) desk.Coach {
	t := s.frame.Theme
	if r, leak := s.repair(); leak {
		headline := t.Bad.Bold(true).Render(r.From.LineSAN(r.Move)) + t.Muted.Render(fmt.Sprintf(" leaks %.1f points", r.Loss()))
		return desk.Coach{Headline: headline, Text: r.Reason.Text + "\n" + screen.Paint(t.Accent, r.Advice())}
	}
	switch i := s.cursor[s.page]; {
	case s.page == repertoirePage && s.rows() > 0:
		d := s.departures[i]
		return desk.Coach{Headline: t.Title.Render(screen.Clean(d.Opponent)) + t.Muted.Render(", "+profile.Date(d.Time)), Text: d.String()}
	case s.page == repertoirePage && s.hasRepertoire():
		return desk.Coach{Text: "You have no games with your repertoire's colour yet. Press d to drill its lines."}
	case s.page == repertoirePage:
		return desk.Coach{Text: "Press o to load a repertoire from a PGN file, variations included. You will see where each game left it, and can drill its lines."}
	case s.page == leaksPage && s.rows() == 0:
		return desk.Coach{Text: NoLeaks(s.book)}
	case s.page == treePage && s.rows() > 0:
		return s.onOption(sel, s.step.Options[i])
	}
	return desk.Coach{}
}

// NoLeaks says why a book has no leak to show.
func NoLeaks(b openings.Book) string {
	if b.Reviewed == 0 {
		return "No leaks yet: they are found in your reviewed games. Play a few Serious ones, or import yours."
	}
	return fmt.Sprintf("No leaks: you repeat no unsound opening move in %s.", coach.Plural(b.Reviewed, "reviewed game"))
}

func (s *Screen) onOption(sel selection, o openings.Option) desk.Coach {
	t := s.frame.Theme
	headline := t.Title.Render(sel.position.LineSAN(o.Move))
	if name := sel.end().Opening(); name != sel.position.Opening() {
		headline += " " + t.Muted.Render(name.Name)
	}
	text := "It is in none of your games."
	if o.Games > 0 {
		text = fmt.Sprintf("After it you won %d, drew %d and lost %d.", o.Wins, o.Draws, o.Losses)
	}
	text += fmt.Sprintf(" At your rating, %s play it.", coach.Percent(o.Peers))
	if o.Unsound() && sel.position.Turn() != sel.side {
		text += fmt.Sprintf(" It hands you %.0f points of win chance.", o.Loss())
	}
	if o.Prepared {
		text += " " + t.Good.Render("It is in your repertoire.")
	}
	if s.book.Games() == 0 {
		text += "\n\n" + t.Muted.Render("Play or import some games, and your own tree grows here.")
	}
	return desk.Coach{Headline: headline, Text: text}
}
