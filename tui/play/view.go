package play

import (
	"fmt"
	"image"

	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/chart"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/play"
)

// The heights of the panel's parts, frames included, by eye.
const (
	roomyPanel   = 34 // from which the graph is tall and the peers are charted
	tallGraph    = 8
	middlePanel  = 26
	middleGraph  = 6
	shortGraph   = 4
	steadyCoach  = 11 // holds most remarks, so that the parts below seldom move
	briefCoach   = 6  // where there are no remarks
	leastMoves   = 3
	ribbonRows   = 1  // all that the moves keep under a long remark
	steadyGraphs = 40 // plies that the graph's width stands for at first
)

// parts is where the parts of the panel stand. One with no room is empty.
type parts struct{ graph, coach, peers, moves image.Rectangle }

// evaluated reports whether the student may see evaluations, and there is an engine to give them.
func (t *table) evaluated() bool {
	s := t.state
	return (!s.Serious || s.Over()) && (s.Trouble == nil || len(s.Moves) > 0 && s.Moves[0].Verdict != "")
}

func (t *table) blindfold() bool { return t.services.Settings.Choices().Blindfold && !t.state.Over() }

func (t *table) charted() bool { return t.evaluated() && t.layout().Panel.Dy() >= roomyPanel }

func (t *table) arrange(speaker desk.Coach) (p parts) {
	rest := t.layout().Panel
	needed := max(speaker.Height(rest.Dx(), t.frame.Theme), briefCoach)
	if t.evaluated() {
		needed = max(needed, steadyCoach)
		switch {
		case t.charted():
			p.graph = desk.Take(&rest, tallGraph)
		case rest.Dy() >= middlePanel:
			p.graph = desk.Take(&rest, middleGraph)
		case needed+shortGraph+ribbonRows <= rest.Dy():
			p.graph = desk.Take(&rest, shortGraph)
		}
	}
	if rest.Dy()-needed < leastMoves {
		needed = rest.Dy() - ribbonRows
	}
	p.coach = desk.Take(&rest, needed)
	if t.charted() && t.speech().about.Verdict != "" && rest.Dy() >= desk.PeersHeight+leastMoves {
		p.peers = desk.Take(&rest, desk.PeersHeight)
	}
	p.moves = rest
	return p
}

// point goes to the move at a cell of the graph or the move list, or back to the game from the board.
func (t *table) point(at image.Point) {
	p := t.arrange(t.coach(t.speech()))
	if graph := desk.Inside(p.graph); at.In(graph) {
		t.goTo(t.graph().PlyAt(at.X-graph.Min.X, graph.Dx()))
	}
	if ply, found := t.moveList().PanelAt(at, p.moves, t.frame.Theme); found {
		t.goTo(ply)
	}
	if at.In(t.layout().Board) && !t.state.Over() {
		t.back = 0
	}
}

func (t *table) moveList() desk.MoveList {
	return desk.ListOf(t.state.Position, t.state.Moves, t.ply())
}

// graph returns the student's chances, by ply. Each judged move gives the chance on either side of it.
func (t *table) graph() chart.Eval {
	e := desk.Graph(t.state.Moves, t.state.Side, t.ply())
	e.ShowCursor = t.back > 0
	if !t.state.Over() {
		e.Span = steadyGraphs
	}
	for i, m := range t.state.Moves {
		if m.Verdict != "" && m.Mover() == t.state.Side {
			e.Chances[i] = m.Chance
		}
	}
	return e
}

func (t *table) coach(said speech) desk.Coach {
	th := t.frame.Theme
	c := desk.Coach{Title: said.title, Headline: said.headline, Text: said.remark.Text}
	if peers := t.peers(said.about); peers != "" && !t.charted() {
		c.Text = coach.Joined("\n", c.Text, screen.Paint(th.Muted, peers))
	}
	if c.Text != "" && c.Headline != "" && (said.about.Verdict == "" || t.charted()) {
		c.Text = "\n" + c.Text
	}
	if trouble := t.trouble(t.layout().Panel.Dx() - theme.PanelFrameWidth); trouble != "" {
		c.Text = coach.Joined("\n", c.Text, "\n"+trouble)
	}
	if !t.line.Active() {
		c.Board = desk.Marked(board.Show(t.shown()), said.remark.Marks)
	}
	return c
}

func (t *table) view() string {
	th, l, said := t.frame.Theme, t.layout(), t.speech()
	speaker := t.coach(said)
	p, width := t.arrange(speaker), l.Panel.Dx()
	var peers string
	if !p.peers.Empty() {
		peers = desk.Peers(said.about, t.services.Settings.DisplayRating(said.about.Rating), width, th)
	}
	scene := desk.Scene{
		Board: t.entry.Decorate(speaker.Board, t.movable()), Prompt: t.prompt(l),
		Panel: coach.Joined("\n", desk.GraphPanel("Your win chance", t.graph(), p.graph.Size(), th), speaker.Render(width, p.coach.Dy(), th), peers, t.moveList().Panel(width, p.moves.Dy(), th)),
	}
	shown := t.shown()
	if t.line.Active() {
		shown, scene.Board, scene.Prompt = t.line.Position(), t.line.View(), t.line.Prompt(l)
	}
	if t.blindfold() && !t.peeking {
		scene.Board.Board = [64]rules.Piece{}
	}
	s := t.state
	own, other := &scene.Players[s.Side], &scene.Players[s.Side.Other()]
	own.Name, own.Rating, other.Name, other.Rating = "You", t.services.Settings.DisplayRating(t.services.Settings.Rating()), s.Name, t.services.Settings.DisplayRating(s.Rating)
	if s.Opponent == play.Novice { // which is far weaker than any rating
		other.Rating = 0
	}
	for side := range scene.Players {
		player := &scene.Players[side]
		player.Over = s.Over() && t.back == 0
		player.Position, player.Timed, player.Clock = shown, s.Control.Base > 0, s.Clock.Left(rules.Color(side), t.services.Now())
	}
	return l.Render(scene)
}

func (t *table) prompt(l desk.Layout) string {
	th, s := t.frame.Theme, t.state
	switch {
	case t.back > 0:
		return th.Badge.Render("Looking back") + " " + t.moveList().Ribbon(l.Prompt.Dx()-len(" Looking back  "), th)
	case s.Over() && s.Game != 0:
		return th.Muted.Render(fmt.Sprintf("Saved as game %d.", s.Game))
	case s.Over():
		return ""
	}
	var status string
	switch last := s.Position.Previous(); {
	case t.helping.Pending():
		status = "let me look" + th.Ellipsis
	case t.premoved:
		status = "to be played after the reply"
	case !s.ToMove():
		status = screen.Clean(s.Name) + " is thinking" + th.Ellipsis
	case last != nil:
		status = last.LineSAN(s.Position.LastMove()) + " " + th.Separator + " your move"
	default:
		status = "your move"
	}
	prompt := t.entry.Prompt(l)
	if lipgloss.Width(prompt+" "+status) >= l.Prompt.Dx() {
		return prompt
	}
	return screen.Spread(th, prompt, th.Muted.Render(status)+" ", l.Prompt.Dx())
}
