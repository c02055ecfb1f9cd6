package analyse

import (
	"fmt"
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/study"
)

// editor puts pieces on a board, with the keys or the mouse.
type editor struct {
	draft  study.Draft
	cursor rules.Square
	brush  rules.Piece // what a click puts down
}

func newEditor(p *rules.Position) *editor {
	return &editor{draft: study.NewDraft(p), cursor: rules.ParseSquare("e4"), brush: rules.Pawn.Of(rules.White)}
}

func editorHelp() []key.Binding {
	return []key.Binding{screen.Described(screen.Keys.Select, "study it"), screen.Described(screen.Keys.Back, "cancel"), screen.Keys.Flip}
}

// edit hands a message to the editor, and closes it on enter or esc. An impossible position keeps it open.
func (s *Screen) edit(msg tea.Msg, layout desk.Layout) tea.Cmd {
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		s.editor.click(msg, layout)
	case tea.PasteMsg:
		p, err := study.Read(s.node.Position, msg.Content)
		if err != nil {
			return screen.Fail(err)
		}
		s.editor.draft = study.NewDraft(p)
	case tea.KeyPressMsg:
		switch {
		case key.Matches(msg, screen.Keys.Back):
			s.editor = nil
		case key.Matches(msg, screen.Keys.Select):
			p, err := s.editor.draft.Position()
			if err != nil {
				return screen.Fail(err)
			}
			s.editor = nil
			return screen.Fail(s.setUp(p))
		default:
			s.editor.press(msg.String(), layout.Flipped)
		}
	}
	return nil
}

var cursorSteps = map[string]image.Point{"up": {0, 1}, "down": {0, -1}, "left": {-1, 0}, "right": {1, 0}}

func (e *editor) press(name string, flipped bool) {
	switch name {
	case "up", "down", "left", "right":
		step := cursorSteps[name]
		if flipped {
			step = step.Mul(-1)
		}
		if next := rules.SquareAt(e.cursor.File()+step.X, e.cursor.Rank()+step.Y); next != rules.NoSquare {
			e.cursor = next
		}
	case "space", "x", "backspace", "delete":
		e.draft.Put(e.cursor, rules.NoPiece)
	case "t":
		e.draft.Turn = e.draft.Turn.Other()
	case "1", "2", "3", "4":
		e.draft.ToggleCastling(study.Corners[name[0]-'1'])
	case "c":
		e.draft.Board = [64]rules.Piece{}
	case "s":
		e.draft = study.NewDraft(rules.Start())
	}
	for i := range 2 * len(paletteKinds) {
		if piece := palette(i%len(paletteKinds), i/len(paletteKinds)); name == string(piece.Letter()) {
			e.brush = piece
			e.draft.Put(e.cursor, piece)
		}
	}
}

var paletteKinds = [...]rules.Kind{rules.King, rules.Queen, rules.Rook, rules.Bishop, rules.Knight, rules.Pawn}

// Where the palette's first piece is drawn in the panel, and the width of each.
const (
	paletteLeft, paletteTop = 2 + len("White "), 1
	paletteStep             = 3
)

// palette returns the piece in a column and row of the palette.
func palette(column, row int) rules.Piece { return paletteKinds[column].Of(rules.Color(row)) }

// click picks a piece from the palette, or puts it on a square. A second click there, or the right button, empties it.
func (e *editor) click(msg tea.MouseClickMsg, layout desk.Layout) {
	at := image.Pt(msg.X-paletteLeft, msg.Y-paletteTop).Sub(layout.Panel.Min)
	if at.In(image.Rect(0, 0, paletteStep*len(paletteKinds), 2)) {
		e.brush = palette(at.X/paletteStep, at.Y)
	}
	if s := layout.SquareAt(msg.X, msg.Y); s != rules.NoSquare {
		piece := e.brush
		e.cursor = s
		if msg.Button != tea.MouseLeft || e.draft.Board[s] == piece {
			piece = rules.NoPiece
		}
		e.draft.Put(s, piece)
	}
}

func (e *editor) scene(t *theme.Theme, layout desk.Layout) desk.Scene {
	var b strings.Builder
	for row := range 2 {
		b.WriteString(rules.Color(row).String() + " ")
		for column := range paletteKinds {
			if piece := palette(column, row); piece == e.brush {
				b.WriteString(t.Selected.Render(fmt.Sprintf("[%c]", piece.Letter())))
			} else {
				b.WriteString(t.Key.Render(fmt.Sprintf(" %c ", piece.Letter())))
			}
		}
		b.WriteString("\n")
	}
	width := layout.Panel.Dx() - theme.PanelFrameWidth
	b.WriteString("\n" + screen.Paint(t.Muted, screen.Wrap("Type a letter to put that piece at the cursor, or click one and then squares.", width)) + "\n\n")
	option := func(key, does string) { b.WriteString(t.Key.Render(key) + "  " + does + "\n") }
	option("x", "empty the square")
	option("c", "clear the board")
	option("s", "starting position")
	option("t", e.draft.Turn.String()+" to move")
	for i, name := range [...]string{"White O-O", "White O-O-O", "Black O-O", "Black O-O-O"} {
		option(fmt.Sprint(i+1), map[bool]string{true: "[x] ", false: "[ ] "}[e.draft.MayCastle(study.Corners[i])]+name)
	}
	scene := desk.Scene{Board: board.View{Board: e.draft.Board, Cursor: e.cursor.Set()}}
	if p, err := e.draft.Position(); err != nil {
		b.WriteString("\n" + screen.Paint(t.Warning, screen.Wrap(screen.Sentence(err), width)))
	} else {
		scene.Prompt = t.Muted.Render(p.FEN())
	}
	scene.Panel = t.Panel("Editor", b.String(), layout.Panel.Dx(), layout.Panel.Dy())
	return scene
}
