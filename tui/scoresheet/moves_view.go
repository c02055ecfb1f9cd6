package scoresheet

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
)

// adviceHeight holds the repairs and the reason for them.
const adviceHeight = 11

func (m *moves) arrange(l desk.Layout) (list, advice image.Rectangle) {
	advice = l.Panel
	list = desk.Take(&advice, advice.Dy()-adviceHeight)
	return list, advice
}

func (m *moves) list() desk.MoveList {
	list := desk.MoveList{Game: m.positions[len(m.positions)-1], Current: m.cursor, Noted: m.sheet.Record.Notes}
	for _, text := range m.sheet.Texts()[len(m.positions)-1:] {
		list.Unplayed = append(list.Unplayed, screen.Clean(text))
	}
	return list
}

func (m *moves) view() string {
	t, layout := m.frame.Theme, desk.Arrange(m.frame, m.flipped)
	list, advice := m.arrange(layout)
	p := cmp.Or(m.position(), m.positions[len(m.positions)-1])
	scene := desk.Scene{Board: m.pointer.Decorate(board.Show(p), p)}
	if m.offered != noRepair {
		repair := m.repairs[m.offered]
		p, scene.Board = repair.From, board.Show(repair.From)
		for _, move := range repair.Insert {
			scene.Board.Arrows = append(scene.Board.Arrows, board.Arrow{From: move.From, To: move.To, Kind: board.Green})
		}
	}
	title, text := m.advice(advice.Dx() - theme.PanelFrameWidth)
	scene.Panel = m.list().Panel(list.Dx(), list.Dy(), t) + "\n" + t.Panel(title, text, advice.Dx(), advice.Dy())
	scene.Prompt = t.Key.Render(m.sheet.Number(m.cursor)+" ") + screen.FieldView(t, m.input, longestMove)
	switch {
	case m.thought.Active():
		scene.Prompt = m.thought.View(t, layout.Prompt.Dx())
	case m.pointer.Busy():
		scene.Prompt = m.pointer.Prompt(layout)
	case m.cursor < len(m.sheet.Words):
		scene.Prompt += t.Muted.Render("in place of " + screen.Clean(m.sheet.Words[m.cursor].Text))
	}
	for _, side := range rules.Colors {
		scene.Players[side] = desk.Player{Name: cmp.Or(m.sheet.Tags.Player(side), side.String()), Rating: m.sheet.Tags.Rating(side), Position: p}
	}
	return layout.Render(scene)
}

// advice offers the repairs, or says what to do next.
func (m *moves) advice(width int) (title, text string) {
	t := m.frame.Theme
	if m.fault != nil {
		return m.offers(width)
	}
	switch thought := m.sheet.Record.Notes[m.cursor-1]; {
	case thought != "":
		return "Your thoughts", screen.Wrap(screen.Clean(thought), width)
	case len(m.sheet.Words) == 0:
		return "The moves", screen.Wrap("Type each move as the sheet has it, and a space. Do not stop for one that looks wrong: the moves after it show what it was.", width)
	}
	result := cmp.Or(strings.Trim(m.sheet.Tags.Get("Result"), "*"), "none yet; type it after the last move")
	return "Before the engine speaks", screen.Wrap(coach.Paragraphs(
		"Step to each move that made you think, and press { to write what you saw, feared or considered. The review will answer.",
		t.Muted.Render("Result: "+screen.Clean(result))), width)
}

func (m *moves) offers(width int) (title, text string) {
	t, failure := m.frame.Theme, len(m.positions)-1
	var rows []string
	for i, r := range m.repairs {
		row := screen.Spread(t, "  "+screen.Clean(m.sheet.Describe(r)), " "+coach.Percent(r.Share), width)
		if i == m.offered {
			row = t.Selected.Render(t.Pointer + row[1:])
		}
		rows = append(rows, row)
	}
	note := "The more moves you type, the surer the repairs."
	switch {
	case m.repairing.Pending():
		note = "Looking" + t.Ellipsis
	case len(m.repairs) == 0:
		note = "No one change mends it."
	case m.repairs[0].Reach < len(m.sheet.Words):
		note = "Another move is wrong too."
	case failure+1 < len(m.sheet.Words):
		note = "Each makes the game legal."
	}
	text = coach.Joined("\n", strings.Join(rows, "\n"), screen.Paint(t.Warning, screen.Wrap(screen.Sentence(m.fault)+".", width)), screen.Paint(t.Muted, screen.Wrap(note, width)))
	return fmt.Sprintf("%s%s cannot be played", m.sheet.Number(failure), screen.Clean(m.sheet.Words[failure].Text)), text
}
