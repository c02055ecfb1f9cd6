package review

import (
	"image"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
)

const (
	roomyPanel = 34 // the height from which the panel has a taller graph and the chart of peers
	leastMoves = 5  // a shorter move list gives way to the ribbon
)

// walkPanel is where the parts of the panel stand, frames included. A part with no room is empty.
type walkPanel struct{ graph, coach, peers, moves image.Rectangle }

func (w *walk) arrange(speaker desk.Coach) (p walkPanel) {
	rest := w.layout().Panel
	roomy, needed := rest.Dy() >= roomyPanel, max(speaker.Height(rest.Dx(), w.frame.Theme), coachHeight)
	graphRows := 4
	if roomy {
		graphRows = 6
	} else if needed > rest.Dy()-graphRows-theme.PanelFrameHeight {
		graphRows = 2
	}
	p.graph = desk.Take(&rest, graphRows+theme.PanelFrameHeight)
	if rest.Dy()-needed < leastMoves {
		needed = rest.Dy()
	}
	p.coach = desk.Take(&rest, needed)
	if roomy && rest.Dy() >= desk.PeersHeight+leastMoves {
		p.peers = desk.Take(&rest, desk.PeersHeight)
	}
	p.moves = rest
	return p
}

// point goes to the move at a cell of the graph or the move list.
func (w *walk) point(at image.Point) {
	p := w.arrange(w.coach())
	if graph := desk.Inside(p.graph); at.In(graph) {
		w.goTo(w.game.graph(w.ply).PlyAt(at.X-graph.Min.X, graph.Dx()))
	}
	if ribbon := w.layout().Prompt; p.moves.Empty() && at.In(ribbon) {
		if ply, found := w.moveList().RibbonAt(at.X-ribbon.Min.X, ribbon.Dx(), w.frame.Theme); found {
			w.goTo(ply)
		}
	}
	if ply, found := w.moveList().PanelAt(at, p.moves, w.frame.Theme); found {
		w.goTo(ply)
	}
}

func (w *walk) moveList() desk.MoveList {
	list := desk.ListOf(w.game.Game.Score.Final, w.game.Moves, w.ply)
	list.Noted = w.game.Game.Notes
	return list
}

func (w *walk) board() board.View { return desk.Marked(board.Show(w.position()), w.remark().Marks) }

func (w *walk) coach() desk.Coach {
	t, m := w.frame.Theme, w.move()
	c := desk.Coach{Board: w.legendOf(w.board())}
	switch {
	case w.threat != nil:
		c.Title, c.Text = "Threats", w.threat.Text
	case w.looking.Pending():
		c.Title, c.Text = "Threats", t.Muted.Render("Let me look"+t.Ellipsis)
	case w.ply == 0:
		c.Headline, c.Text = t.Title.Render("The start"), coach.Paragraphs("Step through the game, or jump from error to error.", w.unfinished())
	default:
		c.Headline = w.headline(m)
		for _, withReasons := range [...]bool{true, false} {
			c.Text = coach.Joined("\n", w.additions(), w.answering.answer.text(withReasons), secondThought(m, t), w.explanation(),
				w.beenHere(), alternatives(m, t), w.result(), w.unfinished())
			if panel := w.layout().Panel; len(w.answering.answer) == 0 || c.Height(panel.Dx(), t) <= panel.Dy()-leastGraph {
				break
			}
		}
	}
	return c
}

func (w *walk) view() string {
	t, speaker := w.frame.Theme, w.coach()
	p, width := w.arrange(speaker), w.layout().Panel.Dx()
	var peers string
	if !p.peers.Empty() {
		peers = desk.Peers(w.move(), w.services.Settings.DisplayRating(w.move().Rating), width, t)
	}
	scene := desk.Scene{Board: w.board(), Prompt: w.prompt(p), Panel: coach.Joined("\n",
		w.graphPanel(w.ply, p.graph.Size()), speaker.Render(width, p.coach.Dy(), t), peers, w.moveList().Panel(width, p.moves.Dy(), t))}
	for _, m := range w.game.Moves[max(w.ply-2, 0):w.ply] {
		scene.Players[m.Mover()] = desk.Player{Timed: m.HasClock, Clock: m.Clock}
	}
	if m := w.move(); m.Spent > 0 {
		scene.Players[m.Mover()].Note = t.Muted.Render(seconds(m.Spent))
	}
	return w.draw(scene, w.position())
}

// graphPanel draws the graph in a panel of a size, with the chance at its cursor.
func (s *Screen) graphPanel(ply int, size image.Point) string {
	_, title := s.game.viewpoint()
	return desk.GraphPanel(title, s.game.graph(ply), size, s.frame.Theme)
}

// prompt is the note being written or, if the move list has no room, the moves on one line.
func (w *walk) prompt(p walkPanel) string {
	t, width := w.frame.Theme, w.layout().Prompt.Dx()
	switch {
	case w.note != nil:
		return screen.FieldView(t, *w.note, width)
	case p.moves.Empty():
		return w.moveList().Ribbon(width, t)
	}
	return ""
}

// additions returns what the student has added to the move.
func (w *walk) additions() string {
	t, record := w.frame.Theme, w.game.Game
	var slip, note string
	if record.MouseSlips[w.ply-1] {
		slip = t.Accent.Render("Marked as a mouse slip.")
	}
	if text := record.Notes[w.ply-1]; text != "" {
		note = t.Accent.Render("Your note: ") + screen.Clean(text)
	}
	return coach.Joined("\n", slip, note)
}

// result says at the last move how the game ended.
func (w *walk) result() string {
	result := w.game.Game.Score.Result
	if w.ply < len(w.game.Moves) || result == rules.Unfinished {
		return ""
	}
	return w.frame.Theme.Title.Render(coach.Joined(" by ", "The game ended "+string(result), string(w.position().Ending())) + ".")
}
