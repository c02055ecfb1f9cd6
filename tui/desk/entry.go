package desk

import (
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/screen"
)

// longestMove leaves room for the wordiest way to write one, such as "e7xd8=Q+!?".
const longestMove = 12

// Entry takes a move by typing, by click or drag, or by the cursor keys and enter. The screen that
// holds one has the Input screen.Moves, and lists the entry's Keys in its Chrome.
type Entry struct {
	field    textinput.Model
	position *rules.Position // what the selection and the promotion belong to
	selected rules.Square
	cursor   rules.Square // NoSquare until a cursor key is pressed
	reclick  bool         // the button went down on the selected piece, so its release there lets go of it
	promoted rules.Move   // a pawn's move that waits for its piece, with the one on offer
	reason   string       // why the last try was no move
}

// NewEntry returns an empty entry.
func NewEntry() *Entry {
	return &Entry{field: screen.NewField("", longestMove), selected: rules.NoSquare, cursor: rules.NoSquare}
}

var cursorSteps = map[string]image.Point{"up": {0, 1}, "down": {0, -1}, "left": {-1, 0}, "right": {1, 0}}

// Keys returns the entry's keys for Chrome.More. Esc is among them only while there is something to cancel.
func (e *Entry) Keys() []key.Binding {
	return append([]key.Binding{
		key.NewBinding(key.WithKeys("enter"), key.WithHelp("Nf3 enter", "move; or click, or drag")),
		key.NewBinding(key.WithKeys("up", "down", "left", "right"), key.WithHelp("←↑↓→ enter", "pick up and put down")),
	}, e.BusyKeys()...)
}

// BusyKeys returns those of the Keys that the entry takes from the shell once a move is begun: esc, and the colon,
// with which some write a capture.
func (e *Entry) BusyKeys() []key.Binding {
	return []key.Binding{
		screen.When(e.Busy(), screen.Described(screen.Keys.Back, "cancel the move")),
		screen.When(e.Typed() != "", key.NewBinding(key.WithKeys(screen.Keys.Menu.Keys()...))),
	}
}

// Busy reports whether a move has been begun.
func (e *Entry) Busy() bool {
	return e.field.Value() != "" || e.selected != rules.NoSquare || !e.promoted.IsZero()
}

// Typed returns the text that has been typed.
func (e *Entry) Typed() string { return strings.TrimSpace(e.field.Value()) }

// Pointing reports whether the cursor is on the board.
func (e *Entry) Pointing() bool { return e.cursor != rules.NoSquare }

// Point shows the cursor or hides it, on a screen where the arrow keys otherwise have another use.
func (e *Entry) Point(l Layout) {
	if e.Pointing() {
		e.cursor = rules.NoSquare
	} else {
		e.moveCursor(image.Point{}, l.Flipped)
	}
}

// Hold picks up the piece on a square, if it is the mover's.
func (e *Entry) Hold(p *rules.Position, s rules.Square) {
	e.position, e.selected = p, rules.NoSquare
	e.touch(s)
}

// Reset drops the move that has been begun.
func (e *Entry) Reset() {
	e.field.Reset()
	e.selected, e.promoted, e.reason = rules.NoSquare, rules.Move{}, ""
}

// Update takes keys, pastes and the mouse, ignores any other message, and returns a legal move once
// one is complete. Pass a nil position while it is not the user's turn: text can then be typed ahead,
// but no move is made.
func (e *Entry) Update(msg tea.Msg, p *rules.Position, l Layout) (m rules.Move, made bool) {
	if p != e.position {
		e.position, e.selected, e.promoted, e.reason = p, rules.NoSquare, rules.Move{}, ""
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m = e.press(msg, l.Flipped)
	case tea.PasteMsg:
		e.edit(msg)
	case tea.MouseClickMsg:
		m = e.click(msg.Button, l.SquareAt(msg.X, msg.Y))
	case tea.MouseMotionMsg:
		if e.selected != rules.NoSquare && msg.Button == tea.MouseLeft {
			e.cursor = l.SquareAt(msg.X, msg.Y)
		}
	case tea.MouseReleaseMsg:
		m = e.release(l.SquareAt(msg.X, msg.Y))
	}
	if !m.IsZero() {
		e.Reset()
	}
	return m, !m.IsZero()
}

func (e *Entry) press(msg tea.KeyPressMsg, flipped bool) rules.Move {
	e.reason = ""
	step, steps := cursorSteps[msg.String()]
	typed := e.Typed()
	switch {
	case key.Matches(msg, screen.Keys.Back):
		e.Reset()
	case !e.promoted.IsZero():
		return e.choosePromotion(msg)
	case steps:
		e.moveCursor(step, flipped)
	case typed != "" && msg.Code == tea.KeyEnter:
		return e.read(typed)
	case typed == "" && (msg.Code == tea.KeyEnter || msg.Code == tea.KeySpace):
		return e.touch(e.cursor)
	default:
		e.edit(msg)
	}
	return rules.Move{}
}

func (e *Entry) edit(msg tea.Msg) {
	e.field, _ = e.field.Update(msg)
	if e.field.Value() != "" {
		e.selected, e.cursor = rules.NoSquare, rules.NoSquare
	}
}

// read returns the move that a text names. If it names none, the reason takes the text's place.
func (e *Entry) read(text string) rules.Move {
	if e.position == nil {
		e.reason = "It is not your turn yet."
		return rules.Move{}
	}
	m, err := e.position.ParseMove(text)
	if err != nil {
		e.Reset()
		e.reason = screen.Sentence(err)
	}
	return m
}

// moveCursor first shows the cursor, on the king's pawn of the side at the bottom, and then moves it.
func (e *Entry) moveCursor(step image.Point, flipped bool) {
	bottom := rules.White
	if flipped {
		bottom, step = rules.Black, step.Mul(-1)
	}
	if e.cursor == rules.NoSquare {
		e.cursor = rules.ParseSquare("e2").For(bottom)
	} else if next := rules.SquareAt(e.cursor.File()+step.X, e.cursor.Rank()+step.Y); next != rules.NoSquare {
		e.cursor = next
	}
}

func (e *Entry) click(button tea.MouseButton, s rules.Square) rules.Move {
	e.cursor, e.reason = rules.NoSquare, ""
	e.reclick = s == e.selected
	switch {
	case button != tea.MouseLeft:
		e.Reset()
	case !e.promoted.IsZero():
		return e.clickPromotion(s)
	case !e.reclick:
		return e.touch(s)
	}
	return rules.Move{}
}

func (e *Entry) release(s rules.Square) rules.Move {
	e.cursor = rules.NoSquare
	if e.selected == rules.NoSquare || s == e.selected && !e.reclick {
		return rules.Move{}
	}
	return e.touch(s)
}

// touch picks up the piece on a square, or puts the selected one down there.
func (e *Entry) touch(s rules.Square) rules.Move {
	p, from := e.position, e.selected
	e.selected = rules.NoSquare
	if p == nil || s == rules.NoSquare || s == from {
		return rules.Move{}
	}
	own := p.Side(p.Turn()).Has(s)
	if from != rules.NoSquare {
		if p.Legal(rules.Move{From: from, To: s, Promotion: rules.Queen}) {
			e.promoted = rules.Move{From: from, To: s, Promotion: rules.Queen}
			return rules.Move{}
		}
		// Read as text, a king dropped on its rook castles, and an illegal move gets its reason.
		if m := e.read(from.String() + s.String()); !m.IsZero() || !own {
			return m
		}
	}
	if own {
		e.Reset()
		e.selected = s
	}
	return rules.Move{}
}

// Decorate adds the move in the making to the view of a position.
func (e *Entry) Decorate(v board.View, p *rules.Position) board.View {
	v.Cursor = e.cursor.Set()
	switch {
	case p == nil || p != e.position:
	case !e.promoted.IsZero():
		e.offerPromotions(&v)
	case e.selected != rules.NoSquare:
		v.Selected, v.Targets = e.selected.Set(), p.Targets(e.selected)
	case e.field.Value() != "":
		if m, err := p.ParseMove(e.field.Value()); err == nil {
			v.Selected, v.Targets = m.From.Set(), m.To.Set()
		}
	}
	return v
}

// Prompt returns the line on which the move is typed, with the reason why the last try was refused.
func (e *Entry) Prompt(l Layout) string {
	t := l.frame.Theme
	if !e.promoted.IsZero() {
		return e.promotionPrompt(t)
	}
	prompt := t.Key.Render("move> ") + screen.FieldView(t, e.field, len(e.field.Value())+2)
	if e.reason != "" {
		prompt += t.Warning.Render(e.reason)
	}
	return prompt
}
