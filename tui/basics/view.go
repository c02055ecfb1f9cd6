package basics

import (
	"fmt"
	"image"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/basics"
	"kibitz/tutor/coach"
)

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := screen.Chrome{
		Title: "Learn the moves", Input: screen.Moves,
		About: "Leave whenever you like: the course opens again where you were.",
	}
	for _, command := range s.commands() {
		c.Keys = append(c.Keys, command.key)
	}
	if s.solving() {
		c.More = s.entry.Keys()
	}
	if !s.finished() {
		c.Status = s.frame.Theme.Muted.Render(fmt.Sprintf("step %d of %d", s.index+1, len(basics.Steps())))
	}
	return c
}

func (s *Screen) layout() desk.Layout { return desk.Arrange(s.frame, false) }

// View implements screen.Screen.
func (s *Screen) View() string {
	l := s.layout()
	scene := desk.Scene{
		Board: s.board(),
		Panel: s.coach().Render(l.Panel.Dx(), s.buttonRow()-l.Panel.Min.Y, s.frame.Theme) + "\n" + strings.Join(s.buttons(), ""),
	}
	if s.solving() {
		scene.Prompt = s.entry.Prompt(l)
	}
	return l.Render(scene)
}

// dots returns where the step's own piece can go, unless a move has been begun.
func (s *Screen) dots() rules.Squares {
	if !s.solving() || s.entry.Busy() {
		return 0
	}
	return s.attempt.Position.Targets(s.attempt.Mover)
}

func (s *Screen) board() board.View {
	if s.refuted != nil {
		v := board.Show(s.refuted)
		v.Arrows = []board.Arrow{{From: s.refusal.Reply.From, To: s.refusal.Reply.To, Kind: board.Attack}}
		return v
	}
	a := s.attempt
	v := board.Show(a.Position)
	if !a.Last.IsZero() {
		v.LastMove = a.Last.From.Set() | a.Last.To.Set()
	}
	v.Targets = s.dots()
	if v.Targets != 0 {
		v.Selected = a.Mover.Set()
	}
	for star := range a.Left.All() {
		v.Marks = append(v.Marks, board.Mark{Square: star, Kind: board.Best})
	}
	if !s.hint.IsZero() {
		v.Arrows = []board.Arrow{{From: s.hint.From, To: s.hint.To, Kind: board.Best}}
	}
	return s.entry.Decorate(v, a.Position)
}

func (s *Screen) coach() desk.Coach {
	t, a := s.frame.Theme, s.attempt
	if s.finished() {
		return desk.Coach{Title: "Your first game", Text: coach.Paragraphs(
			"You know the moves. Now play the novice, which overlooks a great deal.",
			"Bring your pieces out, capture what it leaves undefended, and look for mate. You can ask for a hint, and take any move back.",
			screen.Paint(t.Muted, "Later, find it in Play, under Opponent."))}
	}
	task, news := screen.Paint(t.Key, a.Step.Task), a.Note
	switch {
	case a.Done:
		task, news = t.Good.Bold(true).Render(t.Check+" That's it."), a.Step.After
	case s.refusal != nil:
		news = screen.Paint(t.Warning, s.refusal.Reason+" Try again.")
	case !s.hint.IsZero():
		news = fmt.Sprintf("Move the %s from %s to %s.", a.Position.At(s.hint.From).Kind(), s.hint.From, s.hint.To)
	}
	return desk.Coach{Title: a.Step.Title, Text: coach.Paragraphs(a.Step.Text, task, news)}
}

// coachHeight holds the longest step with its answer in the narrowest panel.
const coachHeight = 18

func (s *Screen) buttonRow() int { return s.layout().Panel.Min.Y + coachHeight }

// buttons draws each of the commands, with the space before it.
func (s *Screen) buttons() (buttons []string) {
	t := s.frame.Theme
	for i, c := range s.commands() {
		style := t.Selected
		if i == 0 && !s.solving() {
			style = t.Badge.Padding(0)
		}
		buttons = append(buttons, " "+style.Render("[ "+c.key.Help().Desc+" ]"))
	}
	return buttons
}

func (s *Screen) buttonAt(at image.Point) (_ command, found bool) {
	left, row := s.layout().Panel.Min.X, s.buttonRow()
	for i, button := range s.buttons() {
		right := left + lipgloss.Width(button)
		if at.In(image.Rect(left, row, right, row+1)) {
			return s.commands()[i], true
		}
		left = right
	}
	return command{}, false
}
