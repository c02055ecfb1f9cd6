package scoresheet

import (
	"fmt"
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/scoresheet"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/entering"
)

// moves is the page on which the moves are written down.
type moves struct {
	*Screen
	cursor  int // how many moves stand before it; what is typed replaces the next
	offered int // the index of the repair on the board, or noRepair
	flipped bool

	input   textinput.Model
	pointer *desk.Entry // for the mouse
	thought screen.Prompt
}

const (
	noRepair                    = -1
	longestMove, longestThought = 16, 2000
)

func newMoves(s *Screen) moves {
	return moves{Screen: s, offered: noRepair, input: screen.NewField("", longestMove), pointer: desk.NewEntry()}
}

var (
	writeKey   = screen.Key("next move", "space", "enter")
	offerKey   = screen.Key("see a repair", "tab", "shift+tab")
	acceptKey  = screen.Key("take it", "enter")
	thoughtKey = screen.Key("your thoughts", "{")
	eraseKey   = screen.Key("erase the last move", "backspace")
	deleteKey  = screen.Key("delete the next move", "delete")
	insertKey  = screen.Led(screen.Keys.Next, "insert a move", "ctrl+n", "insert")
	finishKey  = screen.Described(screen.Keys.Review, "finish and review")
	headingKey = screen.Described(screen.Keys.SetUp, "players")
	undoKey    = screen.Described(screen.Keys.TakeBack, "undo")
	stepKeys   = key.NewBinding(key.WithKeys("left", "right", "up", "down", "home", "end"), key.WithHelp("←/→", "step"))
)

func (m *moves) chrome() screen.Chrome {
	when, isBlank := screen.When, m.input.Value() == ""
	return m.thought.Over(screen.Chrome{
		Keys: []key.Binding{
			when(m.offered != noRepair && isBlank, acceptKey), when(len(m.repairs) > 0, offerKey), when(m.fault == nil, finishKey),
			when(m.cursor > 0 && isBlank, thoughtKey), when(isBlank, stepKeys), when(len(m.earlier) > 0, undoKey), headingKey,
		},
		More: []key.Binding{
			writeKey, when(isBlank && m.cursor > 0, eraseKey), when(isBlank && m.cursor < len(m.sheet.Words), deleteKey), insertKey, screen.Keys.Flip,
			when(!isBlank || m.offered != noRepair, screen.Described(screen.Keys.Back, "cancel")),
		},
		Blank: isBlank,
		About: "Type the moves as the sheet has them, right or wrong, with ? for what you cannot read. What you type replaces the " +
			"move after the cursor. The sheet is saved as you go, and waits on Home until you finish it.",
	})
}

func (m *moves) update(msg tea.Msg) tea.Cmd {
	if cmd, taken := m.thought.Update(msg); taken {
		return cmd
	}
	switch msg := msg.(type) {
	case tea.PasteMsg:
		return m.write(msg.Content)
	case tea.KeyPressMsg:
		if c := m.chrome(); key.Matches(msg, append(c.Keys, c.More...)...) {
			return m.press(msg)
		}
		m.input, _ = m.input.Update(msg)
	case tea.MouseWheelMsg:
		m.goTo(m.cursor + screen.Wheel(msg))
	case tea.MouseMsg:
		return m.point(msg)
	}
	return nil
}

func (m *moves) press(msg tea.KeyPressMsg) tea.Cmd {
	switch {
	case key.Matches(msg, acceptKey) && m.offered != noRepair && m.input.Value() == "":
		return m.accept()
	case key.Matches(msg, writeKey):
		return m.write(m.input.Value())
	case key.Matches(msg, offerKey):
		by := map[bool]int{false: 1, true: len(m.repairs) - 1}[msg.Mod.Contains(tea.ModShift)]
		m.offered = (m.offered + by) % len(m.repairs)
		m.offered = max(m.offered, 0)
	case key.Matches(msg, stepKeys):
		m.goTo(m.cursor + map[string]int{"left": -1, "right": 1, "up": -2, "down": 2, "home": -entering.MostMoves, "end": entering.MostMoves}[msg.String()])
	case key.Matches(msg, eraseKey):
		defer m.goTo(m.cursor - 1)
		return m.change(m.sheet.Replace(m.cursor-1, 1))
	case key.Matches(msg, deleteKey):
		return m.change(m.sheet.Replace(m.cursor, 1))
	case key.Matches(msg, insertKey):
		return m.change(m.sheet.Replace(m.cursor, 0, pgn.Word{Text: scoresheet.Unreadable}))
	case key.Matches(msg, thoughtKey):
		m.askThought()
	case key.Matches(msg, undoKey):
		return m.undo()
	case key.Matches(msg, headingKey):
		m.heading = newHeading(m.Screen)
	case key.Matches(msg, finishKey):
		cmd := m.write(m.input.Value())
		return tea.Batch(cmd, m.finish())
	case key.Matches(msg, screen.Keys.Flip):
		m.flipped = !m.flipped
	default:
		m.input.Reset()
		m.offered = noRepair
	}
	return nil
}

func (m *moves) goTo(cursor int) {
	m.cursor, m.offered = screen.Within(cursor, len(m.sheet.Words)+1), noRepair
}

// write puts the moves of a text after the cursor, in place of those that are there.
func (m *moves) write(text string) tea.Cmd {
	words, result := entering.Written(text)
	if m.cursor+len(words) > entering.MostMoves {
		return screen.Fail(fmt.Errorf("a scoresheet holds at most %d moves", entering.MostMoves/2))
	}
	m.input.Reset()
	sheet := m.sheet
	if len(words) > 0 {
		sheet = sheet.Replace(m.cursor, len(words), words...)
	}
	if result != "" {
		sheet = sheet.WithTag("Result", string(result))
	}
	cmd := m.change(sheet)
	m.cursor += len(words)
	return cmd
}

// accept makes the repair that is offered. The cursor goes to the next move that fails, or to the end.
func (m *moves) accept() tea.Cmd {
	cmd := m.change(m.sheet.Repaired(m.repairs[m.offered]))
	m.goTo(len(m.positions) - 1)
	return cmd
}

func (m *moves) askThought() {
	index := m.cursor - 1
	m.thought.Ask("thoughts", "What did you see, fear or consider here?", m.sheet.Record.Notes[index], longestThought, func(text string) (tea.Cmd, error) {
		return m.change(m.sheet.WithThought(index, strings.TrimSuffix(text, "}"))), nil
	})
}

// position returns the one at the cursor, or nil if a move before it cannot be played.
func (m *moves) position() *rules.Position {
	if m.cursor >= len(m.positions) {
		return nil
	}
	return m.positions[m.cursor]
}

func (m *moves) point(msg tea.MouseMsg) tea.Cmd {
	layout := desk.Arrange(m.frame, m.flipped)
	list, advice := m.arrange(layout)
	list, advice = desk.Inside(list), desk.Inside(advice)
	_, isClick := msg.(tea.MouseClickMsg)
	switch at := image.Pt(msg.Mouse().X, msg.Mouse().Y); {
	case isClick && at.In(list):
		if cursor, found := m.list().At(at.X-list.Min.X, at.Y-list.Min.Y, list.Dx(), list.Dy()); found {
			m.goTo(cursor)
		}
	case isClick && at.In(advice) && at.Y-advice.Min.Y < len(m.repairs):
		if m.offered == at.Y-advice.Min.Y {
			return m.accept()
		}
		m.offered = at.Y - advice.Min.Y
	default:
		if move, made := m.pointer.Update(msg, m.position(), layout); made {
			return m.write(m.position().SAN(move))
		}
	}
	return nil
}
