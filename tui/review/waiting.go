package review

import (
	"errors"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/library"
)

// waiting is the page while the game is read, and while the student's own game is reviewed. It shows no
// verdict, since that would spoil the key moments.
type waiting struct{ *Screen }

var skipWaitKey = screen.Key("skip to the report", "enter")

func (w *waiting) noGames() bool { return errors.Is(w.analysis.failure, library.ErrNoGames) }

func (w *waiting) chrome() screen.Chrome {
	if w.noGames() {
		return screen.Chrome{Keys: screen.SupplyKeys()}
	}
	return screen.Chrome{Keys: []key.Binding{screen.When(w.game != nil, skipWaitKey)}}
}

func (w *waiting) update(msg tea.Msg) tea.Cmd {
	if w.noGames() {
		return screen.Supply(msg)
	}
	if press, ok := msg.(tea.KeyPressMsg); ok && key.Matches(press, w.chrome().Keys...) {
		w.page = &report{Screen: w.Screen}
	}
	return nil
}

func (w *waiting) view() string {
	f, failure := w.frame, w.analysis.failure
	switch {
	case w.noGames():
		return screen.Empty(f.Theme, f.Width, f.Height, "Nothing to review yet", "Play a game, or import yours from Lichess, Chess.com or a file.")
	case failure != nil:
		return screen.Empty(f.Theme, f.Width, f.Height, "Nothing to review", screen.Sentence(failure)+".")
	case w.game == nil:
		return ""
	}
	width, final := w.layout().Panel.Dx(), w.game.Game.Score.Final
	coach := desk.Coach{Text: w.unfinished() + "\n" + w.progress(width-theme.PanelFrameWidth) +
		"\n\nMeanwhile, think back: where do you feel that the game turned?"}
	return w.draw(desk.Scene{Board: board.Show(final), Panel: "\n" + coach.Render(width, coach.Height(width, f.Theme), f.Theme)}, final)
}
