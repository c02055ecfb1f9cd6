package desk

import (
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/screen"
)

// linePause is the time for which each move of a line is shown, by eye.
const linePause = 900 * time.Millisecond

// Line plays a line of moves on the board, and steps through it, without touching the game. While it
// is Active, a screen shows its View, Prompt and Keys in place of its own. The zero Line is not active.
type Line struct {
	title     string
	positions []*rules.Position
	shown     int
	timer     screen.Request
}

type lineTick struct{ line *Line }

var (
	lineStep   = screen.Pair(screen.Keys.Left, screen.Keys.Right, "step")
	lineReturn = screen.Key("return", "tab", "esc")
)

// Play starts to play moves from a position, as far as they are legal. With none, it does nothing.
func (l *Line) Play(f *screen.Frame, title string, from *rules.Position, moves []rules.Move) tea.Cmd {
	l.Stop()
	if from == nil {
		return nil
	}
	end, _ := from.PlayLine(moves)
	if end == from {
		return nil
	}
	l.title, l.positions, l.shown = title, end.History()[len(from.History())-1:], 0
	return l.advance(f)
}

// Stop returns to the game.
func (l *Line) Stop() {
	l.timer.Cancel()
	l.positions = nil
}

// Active reports whether a line is on the board.
func (l *Line) Active() bool { return l.positions != nil }

// Position returns the position on the board. The line must be Active.
func (l *Line) Position() *rules.Position { return l.positions[l.shown] }

// Keys returns the keys of an active line.
func (l *Line) Keys() []key.Binding { return []key.Binding{lineStep, lineReturn} }

func (l *Line) advance(f *screen.Frame) tea.Cmd {
	l.step(1)
	if l.shown == len(l.positions)-1 {
		return nil
	}
	return f.After(&l.timer, linePause, lineTick{l})
}

func (l *Line) step(by int) {
	l.timer.Cancel()
	l.shown = min(max(l.shown+by, 0), len(l.positions)-1)
}

// Update reports whether the line took a message. While it is active it takes all input but the flip key.
func (l *Line) Update(f *screen.Frame, msg tea.Msg) (cmd tea.Cmd, taken bool) {
	if !l.Active() {
		return nil, false
	}
	switch msg := msg.(type) {
	case lineTick:
		if msg.line == l {
			return l.advance(f), true
		}
	case tea.KeyPressMsg:
		switch {
		case key.Matches(msg, lineReturn):
			l.Stop()
		case key.Matches(msg, screen.Keys.Left):
			l.step(-1)
		case key.Matches(msg, screen.Keys.Right):
			l.step(1)
		}
		return nil, !key.Matches(msg, screen.Keys.Flip)
	case tea.MouseMsg, tea.PasteMsg:
		return nil, true
	}
	return nil, false
}

// View returns the board of an active line, with an arrow for the move to come.
func (l *Line) View() board.View {
	v := board.Show(l.Position())
	if l.shown+1 < len(l.positions) {
		next := l.positions[l.shown+1].LastMove()
		v.Arrows = []board.Arrow{{From: next.From, To: next.To, Kind: board.Best}}
	}
	return v
}

// Prompt returns an active line in notation, with the move on the board picked out and kept in sight.
func (l *Line) Prompt(layout Layout) string {
	t := layout.frame.Theme
	title, before := t.Badge.Render(l.title)+" ", len(l.positions[0].History())-1
	moves := MoveList{Game: l.positions[len(l.positions)-1], Current: before + l.shown}
	words, _ := moves.ribbon(before, layout.Prompt.Dx()-lipgloss.Width(title), t)
	return title + strings.Join(words, "")
}
