package drill

import (
	"cmp"
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/attempt"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
	"kibitz/tutor/profile"
)

// View implements screen.Screen.
func (s *Screen) View() string {
	f := s.frame
	switch {
	case s.failure != nil:
		return screen.Empty(f.Theme, f.Width, f.Height, "The drills cannot be opened", screen.Sentence(s.failure))
	case s.summary != nil:
		return s.summaryView()
	case !s.inHand():
		return ""
	}
	l, a := desk.Arrange(f, s.flipped), s.attempt
	scene := desk.Scene{Board: s.board(), Prompt: s.prompt(l)}
	student := a.Card.Position.Turn()
	shown := a.Position
	if a.Frozen != nil && a.Stage == drill.Thinking {
		shown = a.Frozen
	}
	scene.Players[student] = desk.Player{Name: "You", Position: shown}
	scene.Players[student.Other()] = desk.Player{Name: student.Other().String(), Position: shown}
	if game := a.Card.Game; game != nil {
		scene.Players[student.Other()].Name = screen.Clean(game.Opponent)
	}
	scene.Panel = s.panel(scene.Board, l.Panel.Dx(), l.Panel.Dy())
	return l.Render(scene)
}

func (s *Screen) board() board.View {
	switch a := s.attempt; {
	case s.line.Active():
		return s.line.View()
	case a.Frozen != nil && a.Stage == drill.Thinking:
		view := s.trial.Decorate(board.Show(a.Frozen), a.Position)
		view.Targets = 0 // they would show where the pieces have gone
		return view
	case a.Stage == drill.Asking:
		view, move := board.Show(a.Position), a.Card.Question.Move
		view.Selected, view.Targets = move.From.Set(), move.To.Set()
		return view
	case a.Card.Passes && a.Stage == drill.Thinking && a.Hints == 0 && s.trial.OnBoard(a.Position, a.Turn) == a.Position:
		return s.trial.Decorate(board.Show(a.Card.Position), a.Position) // which has the move that made the threat
	default:
		return s.trial.View(a.Position, a.Turn)
	}
}

func (s *Screen) prompt(l desk.Layout) string {
	switch stage := s.attempt.Stage; {
	case s.line.Active():
		return s.line.Prompt(l)
	case stage == drill.Thinking || stage == drill.Showing:
		return s.trial.Prompt(l)
	}
	return ""
}

// panel is the coach, and under it, once the card is over, the blindspot that it trains. Where both do not
// fit, the blindspot's count gives way first.
func (s *Screen) panel(view board.View, width, height int) string {
	t, a := s.frame.Theme, s.attempt
	panel := s.coach()
	panel.Board, panel.Text = view, strings.TrimSpace(panel.Text+"\n\n"+string(s.addendum))
	if a.Stage != drill.Over || a.Card.Topic == "" {
		return panel.Render(width, height, t)
	}
	topic := desk.Coach{Title: cmp.Or(profile.Name(a.Card.Skill), "Your blindspot"), Headline: t.Accent.Render(a.Card.Topic), Text: screen.Paint(t.Muted, a.Card.Claim)}
	if panel.Height(width, t)+topic.Height(width, t) > height {
		topic.Text = screen.Paint(t.Muted, a.Card.Count)
	}
	below := topic.Height(width, t)
	return lipgloss.JoinVertical(lipgloss.Left, panel.Render(width, height-below, t), topic.Render(width, below, t))
}

func (s *Screen) coach() desk.Coach {
	t, a := s.frame.Theme, s.attempt
	feedback := a.Feedback()
	if !s.trial.Trying.IsZero() && !a.TakesLine() {
		feedback = attempt.Task.Says(a.Position.LineSAN(s.trial.Trying), "Checking"+t.Ellipsis)
	}
	panel := desk.Feedback(feedback, t)
	switch origin := a.Card.Origin(s.services.Now()); {
	case a.Stage == drill.Learning:
		panel.Title, panel.Text = "Learn the line", screen.Paint(t.Accent, panel.Text)
	case a.Stage != drill.Over && origin != "":
		panel.Text = coach.Paragraphs(panel.Text, t.Muted.Render("From "+screen.Clean(origin)+"."))
	}
	return panel
}

func (s *Screen) count() string { return fmt.Sprintf("card %d of %d", len(s.results)+1, len(s.cards)) }

// spacedTrack is the most cards whose signs are set apart in the header.
const spacedTrack = 20

// track is a sign for each card: what became of it, or that it is to come.
func (s *Screen) track() string {
	t := s.frame.Theme
	done := [...]string{skipped: t.Muted.Render("-"), missed: t.Bad.Render(t.Cross), solved: t.Good.Render(t.Check)}
	signs := make([]string, len(s.cards))
	for i := range signs {
		switch {
		case i < len(s.results):
			signs[i] = done[s.results[i]]
		case i > len(s.results):
			signs[i] = t.Faint.Render(t.Ring)
		case s.attempt.Grade != 0:
			signs[i] = done[resultOf(s.attempt)]
		default:
			signs[i] = t.Accent.Render(t.Dot)
		}
	}
	if len(signs) > spacedTrack {
		return strings.Join(signs, "")
	}
	return strings.Join(signs, " ")
}
