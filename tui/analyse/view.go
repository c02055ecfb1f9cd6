package analyse

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tui/board"
	"kibitz/tui/chart"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
)

// View implements screen.Screen.
func (s *Screen) View() string {
	t, layout := s.frame.Theme, s.layout()
	switch {
	case s.document == nil && s.unread != nil:
		return screen.Empty(t, s.frame.Width, s.frame.Height, "Nothing to analyse", screen.Sentence(s.unread)+".")
	case s.document == nil:
		return ""
	case s.editor != nil:
		return layout.Render(s.editor.scene(t, layout))
	}
	p := s.node.Position
	marked := desk.Drawn(desk.Marked(board.Show(p), s.advice.marks()), s.node.Comment)
	scene := desk.Scene{Board: s.entry.Decorate(marked, p), Prompt: s.entry.Prompt(layout), Panel: s.panel(), Legend: true}
	switch {
	case s.line.Active():
		scene.Board, scene.Prompt, p = s.line.View(), s.line.Prompt(layout), s.line.Position()
	case s.prompt.Active():
		scene.Prompt = s.prompt.View(t, layout.Prompt.Dx())
	}
	for _, side := range rules.Colors {
		scene.Players[side] = desk.Player{Name: cmp.Or(s.document.Tags.Player(side), side.String()), Position: p}
	}
	return layout.Render(scene)
}

// parts is where the parts of the panel stand, frames included. A part with no room is empty.
type parts struct{ engine, moves, page, peers image.Rectangle }

// The heights of the parts, by eye. They go by the room alone, so that the layout holds still from move to move.
const (
	leastMoves   = 3
	usefulMoves  = 8
	peersHeight  = 8
	tallestCoach = 16
)

func (s *Screen) arrange() (p parts) {
	rest, a := s.layout().Panel, &s.advice
	if a.hidden {
		return parts{moves: rest}
	}
	pageHeight, peers := pageHeights[a.page], 0
	if engine := a.wanted + theme.PanelFrameHeight; engine+pageHeight <= rest.Dy() {
		p.engine = desk.Take(&rest, engine)
	}
	if rest.Dy() >= usefulMoves+pageHeight+peersHeight && a.page != peersPage {
		peers = peersHeight
	}
	pageHeight = max(pageHeight, min((rest.Dy()-peers)/2, tallestCoach))
	if moves := rest.Dy() - pageHeight - peers; moves >= leastMoves {
		p.moves = desk.Take(&rest, moves)
	}
	p.page, p.peers = desk.Take(&rest, rest.Dy()-peers), rest
	return p
}

func (s *Screen) panel() string {
	t, p := s.frame.Theme, s.arrange()
	draw := func(area image.Rectangle, title string, body func(width, height int) string) string {
		if area.Empty() {
			return ""
		}
		return t.Panel(title, body(desk.Inside(area).Dx(), desk.Inside(area).Dy()), area.Dx(), area.Dy())
	}
	return coach.Joined("\n",
		draw(p.engine, s.engineTitle(), s.engineLines),
		draw(p.moves, "Moves", s.moves),
		draw(p.page, s.tabs(), s.page),
		draw(p.peers, s.peersTitle(), func(width, _ int) string { return s.peerBars(width) }))
}

func (s *Screen) moves(width, height int) string {
	t := s.frame.Theme
	return cmp.Or(s.list.Render(s.document.Tree, s.node, width, height, t), screen.Paint(t.Muted, screen.Wrap("Make a move, or paste a FEN or a game.", width)))
}

func (s *Screen) engineTitle() string {
	t, a := s.frame.Theme, &s.advice
	if len(a.lines) == 0 {
		return "Engine"
	}
	state := fmt.Sprint("depth ", a.lines[0].Depth)
	if !a.deepening.Pending() {
		state += ", resting"
	}
	return "Engine " + t.Muted.Render(state)
}

// scoreWidth is that of a line's number and score.
const scoreWidth = len("1 +10.25 ")

// engineLines gives each line with its score for White.
func (s *Screen) engineLines(width, _ int) string {
	t, p := s.frame.Theme, s.node.Position
	var rows []string
	for i, l := range s.advice.lines {
		moves := p.LineSAN(l.Moves[:min(len(l.Moves), width/len("e4 "))]...)
		rows = append(rows, t.Key.Render(fmt.Sprint(i+1))+t.Title.Render(fmt.Sprintf(" %6s ", forWhite(l.Score, p)))+moves)
	}
	return strings.Join(rows, "\n")
}

func forWhite(score uci.Score, p *rules.Position) uci.Score {
	if p.Turn() == rules.Black {
		return score.Negated()
	}
	return score
}

// movesUpTo returns how many moves of a line, at least one, are written up to a column of it.
func movesUpTo(p *rules.Position, moves []rules.Move, column int) (count int) {
	for count = 1; count < len(moves) && len(p.LineSAN(moves[:count]...)) < column; {
		count++
	}
	return count
}

// headline returns a move's verdict, and what it did to White's chances or the student's.
func (s *Screen) headline(m review.Move) string {
	t := s.frame.Theme
	side, plays := s.document.Review.Game.Student.Color()
	whose := "White "
	if plays {
		whose = "You "
	}
	return desk.Verdict(m.Position, m.Move, desk.VerdictOf(m), t) + "  " + t.Muted.Render(desk.Evidence(m, side, whose, t))
}

func (s *Screen) chanceBar(width int) string {
	t, st := s.frame.Theme, s.advice.coached.study
	bar := chart.Bar{Label: st.Position.Turn().String(), Share: st.Chance, Note: chart.Percent(st.Chance), Style: t.Accent}
	if st.Best.Score.Exact {
		bar.Note = st.Best.Score.Result()
	}
	return chart.Bars([]chart.Bar{bar}, width, t)
}
