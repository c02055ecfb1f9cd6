package review

import (
	"context"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
)

// longestNote is a few paragraphs.
const longestNote = 2000

var noteChrome = screen.Chrome{Input: screen.Text, About: "Notes are stored with the game, and exported as comments.",
	Keys: []key.Binding{screen.Described(screen.Keys.Select, "save the note"), screen.Described(screen.Keys.Back, "cancel")}}

func (w *walk) startNote() {
	w.goTo(w.ply)
	field := screen.NewField("What were you thinking here?", longestNote)
	w.note = &field
	w.note.Prompt = "note> "
	w.note.SetValue(w.game.Game.Notes[w.ply-1])
}

func (w *walk) writeNote(msg tea.Msg) tea.Cmd {
	_, stored := msg.(edited)
	switch press, _ := msg.(tea.KeyPressMsg); {
	case stored || key.Matches(press, screen.Keys.Back):
		w.note = nil
	case key.Matches(press, screen.Keys.Select):
		index, text := w.ply-1, strings.TrimSpace(w.note.Value())
		return w.edit(func(id store.GameID) (store.Game, error) { return w.services.Library.Note(id, index, text) })
	default:
		*w.note, _ = w.note.Update(msg)
	}
	return nil
}

// markSlip marks the move as a slip of the mouse, or unmarks it.
func (w *walk) markSlip() tea.Cmd {
	index, slip := w.ply-1, !w.move().MouseSlip
	return w.edit(func(id store.GameID) (store.Game, error) { return w.services.Library.MarkMouseSlip(id, index, slip) })
}

func (s *Screen) edit(change func(store.GameID) (store.Game, error)) tea.Cmd {
	id := s.game.Game.ID
	return s.frame.Do(func(context.Context) tea.Msg {
		record, err := change(id)
		if err != nil {
			return err
		}
		return edited{record}
	})
}

// answering is the coach's answer to the note on the move that is shown.
type answering struct {
	request screen.Request
	index   int
	note    string
	answer  answered
}

type answered []library.Answer

func (a answered) text(withReasons bool) (text string) {
	for _, answer := range a {
		text = coach.Joined(" ", text, answer.Verdict)
		if withReasons {
			text = coach.Joined(" ", text, answer.Reason)
		}
	}
	return text
}

// answerNote judges the moves that the note on the shown move names, once the review is complete.
func (s *Screen) answerNote() tea.Cmd {
	w, isWalking := s.page.(*walk)
	if !isWalking || s.game.remarks == nil {
		return nil
	}
	a, lib, r, index := &s.answering, s.services.Library, s.game.Review, w.ply-1
	if a.index == index && a.note == r.Game.Notes[index] {
		return nil
	}
	a.request.Cancel()
	a.index, a.note, a.answer = index, r.Game.Notes[index], nil
	if a.note == "" {
		return nil
	}
	return s.frame.Latest(&a.request, func(ctx context.Context) tea.Msg {
		answers, _ := lib.AnswerNote(ctx, r, index) // with no engine, the verdict is the whole answer
		return answered(answers)
	})
}
