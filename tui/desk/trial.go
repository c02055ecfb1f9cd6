package desk

import (
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/theme"
	"kibitz/tutor/attempt"
)

// Trial is an Entry for an exercise. A move stays on the board while it is judged and, if it is refused, until the
// student goes on.
type Trial struct {
	*Entry
	Trying  rules.Move // made on the board, and being judged
	Refuted bool       // the board shows the refused try
}

// NewTrial returns one in which nothing has been tried.
func NewTrial() Trial { return Trial{Entry: NewEntry()} }

// Update is [Entry.Update], and keeps the move that is made until [Trial.Judged]. A key, a paste or a click first takes
// a refused try back.
func (t *Trial) Update(msg tea.Msg, p *rules.Position, l Layout) (m rules.Move, made bool) {
	switch msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg:
		t.Refuted = false
	case tea.MouseClickMsg:
		if t.Refuted { // the pieces are about to move, so this click picks none
			t.Refuted = false
			return m, false
		}
	}
	if t.Refuted {
		p = nil
	}
	m, made = t.Entry.Update(msg, p, l)
	if made {
		t.Trying = m
	}
	return m, made
}

// Judged ends the wait for a step of the exercise, which has led to a turn unless it failed.
func (t *Trial) Judged(turn attempt.Turn, err error) {
	t.Trying, t.Refuted = rules.Move{}, err == nil && turn.IsRefused()
}

// OnBoard returns the position on the board during a turn in another.
func (t *Trial) OnBoard(p *rules.Position, turn attempt.Turn) *rules.Position {
	switch {
	case !t.Trying.IsZero():
		return p.Play(t.Trying)
	case t.Refuted:
		return p.Play(turn.Refused)
	}
	return p
}

// View returns the board during a turn in a position, with those of the coach's marks that suit it.
func (t *Trial) View(p *rules.Position, turn attempt.Turn) board.View {
	view := board.Show(t.OnBoard(p, turn))
	switch {
	case !t.Trying.IsZero():
		return view
	case t.Refuted:
		return Marked(view, turn.Remark.Marks)
	case turn.IsRefused():
		return t.Decorate(view, p)
	}
	return t.Decorate(Marked(view, turn.Remark.Marks), p)
}

// Feedback returns the coach's panel on an exercise.
func Feedback(f attempt.Feedback, t *theme.Theme) Coach {
	style, headline := t.Title, f.Headline
	switch f.Tone {
	case attempt.Right:
		style, headline = t.Good, t.Check+" "+headline
	case attempt.Wrong:
		style, headline = t.Bad, t.Cross+" "+headline
	case attempt.Mixed:
		style = t.Warning
	case attempt.Hint:
		style = t.Accent
	}
	return Coach{Headline: style.Bold(true).Render(headline), Text: f.Text}
}
