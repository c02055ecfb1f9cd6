package ask

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/ask"
	"kibitz/tutor/coach"
	"kibitz/tutor/llm/gate"
)

// View implements screen.Screen.
func (s *Screen) View() string {
	t, l := s.frame.Theme, desk.Arrange(s.frame, s.flipped)
	p := s.position()
	scene := desk.Scene{Board: desk.Marked(board.Show(p), s.latest().answer.Marks), Prompt: screen.FieldView(t, s.field, l.Prompt.Dx()), Legend: true}
	if s.line.Active() {
		p, scene.Board, scene.Prompt = s.line.Position(), s.line.View(), s.line.Prompt(l)
	}
	for _, side := range rules.Colors {
		scene.Players[side] = desk.Player{Name: side.String(), Position: p}
	}
	rows, latest := s.transcript()
	scene.Panel = screen.Scrolled(t, "Coach", rows, latest+s.scroll, l.Panel.Dx(), l.Panel.Dy())
	return l.Render(scene)
}

// position returns the one that the latest answer is about.
func (s *Screen) position() *rules.Position {
	from, _ := s.proof()
	return cmp.Or(s.latest().answer.Board, s.scene.Position, from, rules.Start())
}

// room returns the size of the panel's body.
func (s *Screen) room() image.Point {
	return desk.Arrange(s.frame, s.flipped).Panel.Size().Sub(image.Pt(theme.PanelFrameWidth, theme.PanelFrameHeight))
}

func (s *Screen) scrollBy(by int) {
	rows, latest := s.transcript()
	last := max(len(rows)-s.room().Y, 0)
	s.scroll = min(max(min(latest+s.scroll, last)+by, 0), last) - latest
}

// transcript returns the rows of the conversation, and the one at which the latest question starts.
func (s *Screen) transcript() (rows []string, latest int) {
	t, width := s.frame.Theme, s.room().X
	if len(s.exchanges) == 0 {
		return strings.Split(s.welcome(width), "\n"), 0
	}
	for i, e := range s.exchanges {
		if i > 0 {
			rows = append(rows, "")
		}
		text := screen.Paint(t.Key, screen.Wrap(t.Pointer+" "+screen.Clean(e.question), width))
		if said := s.said(e.answer, width); said != "" {
			text += "\n" + said
		}
		if note := s.footnote(e, i == len(s.exchanges)-1); note != "" {
			text += "\n" + screen.Paint(t.Muted, screen.Wrap(note, width))
		}
		if e.answer.Lesson != nil {
			text += "\n" + screen.Paint(t.Accent, screen.Wrap("Lesson: "+e.answer.Lesson.Title, width))
		}
		latest, rows = len(rows), append(rows, strings.Split(text, "\n")...)
	}
	return rows, latest
}

// said returns an answer as it is shown, with a language model's own words set apart.
func (s *Screen) said(a ask.Answer, width int) (text string) {
	t := s.frame.Theme
	for _, p := range a.Passages {
		if p.Own {
			text = coach.Paragraphs(text, screen.Paint(t.Muted, screen.Wrap(t.Star+" "+p.Text, width)))
		} else {
			text = coach.Paragraphs(text, screen.Wrap(p.Text, width))
		}
	}
	text = cmp.Or(text, screen.Wrap(a.Text, width))
	for i, question := range a.Nearest {
		text += "\n" + screen.Paint(t.Accent, screen.Wrap(fmt.Sprint(i+1, " ", screen.Clean(question)), width))
	}
	return text
}

// footnote says what is awaited, whose words an answer is in, or what went wrong.
func (s *Screen) footnote(e exchange, latest bool) string {
	t := s.frame.Theme
	_, rejected := errors.AsType[*gate.Rejection](e.trouble)
	switch {
	case latest && s.answering.Pending():
		return "Let me look" + t.Ellipsis
	case latest && s.rewording.Pending():
		return "Asking the language model" + t.Ellipsis
	case e.answer.Model != "":
		return "Arranged by the language model; " + t.Star + " marks its own words."
	case rejected:
		return "The language model's reply broke the rules, so it is not shown."
	case latest && e.answer.Nearest != nil && e.trouble == nil:
		return "Type its number, or ask in other words."
	case e.trouble != nil && e.answer.Text != "":
		return "The language model failed: " + screen.Clean(e.trouble.Error())
	case e.trouble != nil:
		return screen.Sentence(e.trouble)
	}
	return ""
}

func (s *Screen) welcome(width int) string {
	t := s.frame.Theme
	text := screen.Wrap("Ask in your own words, or choose with "+t.Up+" and "+t.Down+".", width) + "\n"
	for i, question := range s.suggestions() {
		if i+1 == s.offered {
			text += "\n" + screen.Paint(t.Key, screen.Wrap(question, width))
		} else {
			text += "\n" + screen.Paint(t.Muted, screen.Wrap(question, width))
		}
	}
	if s.scene.Position != nil {
		text += "\n\n" + screen.Wrap(`Name a move and I analyse it: "why not Nf3?", "can I take the pawn?"`, width)
	}
	return text
}
