package drill

import (
	"cmp"
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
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
		view := s.entry.Decorate(board.Show(a.Frozen), a.Position)
		view.Targets = 0 // they would show where the pieces have gone
		return view
	case !s.trying.IsZero():
		return board.Show(a.Position.Play(s.trying))
	case s.refuted:
		return desk.Marked(board.Show(a.Position.Play(a.Refused)), a.Remark.Marks)
	case a.Stage == drill.Asking:
		view, move := board.Show(a.Position), a.Card.Question.Move
		view.Selected, view.Targets = move.From.Set(), move.To.Set()
		return view
	case a.Card.Passes && a.Stage == drill.Thinking && a.Hints == 0:
		return s.entry.Decorate(board.Show(a.Card.Position), a.Position) // which has the move that made the threat
	case !a.Refused.IsZero():
		return s.entry.Decorate(board.Show(a.Position), a.Position)
	default:
		return s.entry.Decorate(desk.Marked(board.Show(a.Position), a.Remark.Marks), a.Position)
	}
}

func (s *Screen) prompt(l desk.Layout) string {
	switch stage := s.attempt.Stage; {
	case s.line.Active():
		return s.line.Prompt(l)
	case stage == drill.Thinking || stage == drill.Showing:
		return s.entry.Prompt(l)
	}
	return ""
}

// panel is the coach, and under it, once the card is over, the blindspot that it trains. Where both do not
// fit, the blindspot's count gives way first.
func (s *Screen) panel(view board.View, width, height int) string {
	t, a := s.frame.Theme, s.attempt
	coach := s.coach()
	coach.Board, coach.Text = view, strings.TrimSpace(coach.Text+"\n\n"+string(s.addendum))
	if a.Stage != drill.Over || a.Card.Topic == "" {
		return coach.Render(width, height, t)
	}
	topic := desk.Coach{Title: cmp.Or(profile.Name(a.Card.Skill), "Your blindspot"), Headline: t.Accent.Render(a.Card.Topic), Text: screen.Paint(t.Muted, a.Card.Claim)}
	if coach.Height(width, t)+topic.Height(width, t) > height {
		topic.Text = screen.Paint(t.Muted, a.Card.Count)
	}
	below := topic.Height(width, t)
	return lipgloss.JoinVertical(lipgloss.Left, coach.Render(width, height-below, t), topic.Render(width, below, t))
}

// task is the same for every card that is answered by a move, so that it gives nothing away.
const task = "Find a good move. There may be something to win, a threat to meet, or neither."

func (s *Screen) coach() desk.Coach {
	t, a := s.frame.Theme, s.attempt
	headline, text := a.Task()
	if a.Stage == drill.Learning {
		return desk.Coach{Title: "Learn the line", Headline: t.Title.Render(headline), Text: screen.Paint(t.Accent, text)}
	}
	headline, text = t.Title.Render(cmp.Or(headline, a.Solver().String()+" to move")), cmp.Or(text, task)
	switch {
	case !s.trying.IsZero() && !a.TakesLine():
		headline, text = t.Title.Render(a.Position.LineSAN(s.trying)), "Checking"+t.Ellipsis
	case a.Stage == drill.Over && a.Grade.Solved():
		return desk.Coach{Headline: t.Good.Bold(true).Render(t.Check + " Solved"), Text: a.Remark.Text}
	case a.Broke != "":
		return desk.Coach{Headline: t.Bad.Bold(true).Render(t.Cross + " It breaks at " + a.Broke), Text: a.Remark.Text}
	case a.Stage == drill.Over && a.Card.Plies == 0:
		return desk.Coach{Headline: t.Bad.Bold(true).Render(t.Cross + " Not this time"), Text: a.Remark.Text}
	case a.Stage == drill.Over && a.Revealed:
		return desk.Coach{Headline: t.Warning.Bold(true).Render("The answer"), Text: a.Remark.Text}
	case a.Stage == drill.Over:
		return desk.Coach{Headline: t.Warning.Bold(true).Render("Found, with help"), Text: a.Remark.Text}
	case !a.Refused.IsZero() && a.Forgiven:
		headline, text = t.Warning.Bold(true).Render(a.Position.LineSAN(a.Refused)+" is not the line"), a.Remark.Text+"\n\nTry again."
	case !a.Refused.IsZero():
		headline, text = t.Bad.Bold(true).Render(t.Cross+" Not "+a.Position.LineSAN(a.Refused)), a.Remark.Text+"\n\nTry again."
	case a.Hints > 0:
		headline, text = t.Accent.Bold(true).Render(fmt.Sprintf("Hint %d of 3", a.Hints)), a.Remark.Text
	case a.OwnMoves() > 0:
		headline, text = t.Good.Bold(true).Render(t.Check+" Right so far"), "Keep going."
	}
	if origin := a.Card.Origin(s.services.Now()); origin != "" {
		text = strings.TrimSpace(text + "\n\n" + t.Muted.Render("From "+screen.Clean(origin)+"."))
	}
	return desk.Coach{Headline: headline, Text: text}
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
