package review

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"kibitz/analysis/review"
	"kibitz/tui/board"
	"kibitz/tui/chart"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
)

// The sizes of the report's parts, frames included, by eye.
const (
	narrowestReport, widestReport = 58, 110
	tallestReport                 = 38
	leastGraph                    = 6
	tallyHeight                   = 5
	leastWords                    = 11 // the moments and the opening, beside the summary
	clockHeight                   = 7
	smallestBoard                 = 35
	narrowestMoments              = 27
	boardGap                      = 2
)

// reportParts is where the parts of the report stand. A part with no room is empty.
type reportParts struct {
	graph, clock, tally, moments, opening, summary image.Rectangle
	squares                                        board.Layout // to the left of the rest
}

func (r *report) arrange() (p reportParts) {
	f := r.frame
	left := 0
	if room := f.Width - narrowestReport - boardGap; room >= smallestBoard {
		p.squares = board.Fit(room, f.Height, f.Pieces)
		left = p.squares.Width + boardGap
	}
	width, height := min(f.Width-left, widestReport), min(f.Height, tallestReport)
	at := image.Pt(left+(f.Width-left-width)/2, (f.Height-height)/2)
	take := func(height int) image.Rectangle {
		at.Y += height
		return image.Rect(at.X, at.Y-height, at.X+width, at.Y)
	}
	spare, clock := height-leastGraph-tallyHeight-leastWords, 0
	if spare >= clockHeight+4 && r.game.timed() {
		clock, spare = clockHeight, spare-clockHeight
	}
	taller := spare / 4 * 2 // the graph is finest at an even height
	p.graph, p.clock, p.tally, p.summary = take(leastGraph+taller), take(clock), take(tallyHeight), take(leastWords+spare-taller)
	p.moments = image.Rectangle{Min: p.summary.Min, Max: p.summary.Min.Add(image.Pt(max(width*3/8, narrowestMoments), mostMoments+theme.PanelFrameHeight))}
	p.opening = image.Rect(p.moments.Min.X, p.moments.Max.Y, p.moments.Max.X, p.summary.Max.Y)
	p.summary.Min.X = p.moments.Max.X
	return p
}

func (r *report) view() string {
	t, p := r.frame.Theme, r.arrange()
	panel := func(area image.Rectangle, title string, body func(width, height int) string) string {
		if area.Empty() {
			return ""
		}
		return t.Panel(title, body(desk.Inside(area).Dx(), desk.Inside(area).Dy()), area.Dx(), area.Dy())
	}
	page := coach.Joined("\n",
		r.graphPanel(r.ply(), p.graph.Size()),
		panel(p.clock, r.clockTitle(), r.clockUse),
		panel(p.tally, "Accuracy", r.tallies),
		lipgloss.JoinHorizontal(lipgloss.Top,
			panel(p.moments, "Critical moments", r.momentList)+"\n"+panel(p.opening, "Opening", r.opening),
			r.summary(desk.Inside(p.summary)).Render(p.summary.Dx(), p.summary.Dy(), t)))
	if p.squares.Width > 0 {
		v := desk.Marked(board.Show(r.game.positions[r.ply()]), r.game.remark(r.ply()).Marks)
		v.Flipped = r.flipped
		page = lipgloss.JoinHorizontal(lipgloss.Center, p.squares.Render(v, t), strings.Repeat(" ", boardGap), page)
	}
	return lipgloss.NewStyle().Margin(min(p.graph.Min.Y, (r.frame.Height-lipgloss.Height(page))/2), 0, 0, p.graph.Max.X-lipgloss.Width(page)).Render(page)
}

// summary returns the coach's few words on the game, less the least of them if there is no room.
func (r *report) summary(room image.Rectangle) desk.Coach {
	whole, short := r.game.summary, r.game.summary
	short.BestMove.Text = ""
	var text string
	for _, text = range []string{
		coach.Paragraphs(whole.Sentences()...), coach.Joined("\n", whole.Sentences()...), coach.Joined("\n", short.Sentences()...),
	} {
		if lipgloss.Height(screen.Wrap(text, room.Dx())) <= room.Dy() {
			break
		}
	}
	if len(r.game.Moves) == 0 {
		text = "The game has no moves."
	}
	return desk.Coach{Text: cmp.Or(r.unfinished(), text, "No one move decided this game. Step through it to see what each did.")}
}

func (r *report) momentList(width, _ int) string {
	t := r.frame.Theme
	var rows []string
	for _, i := range r.moments() {
		m := r.game.Moves[i]
		side, _ := r.game.viewpoint()
		move := t.Verdict(desk.VerdictOf(m)).Render(m.Position.LineSAN(m.Move) + m.Verdict.Symbol())
		evidence := ansi.Truncate(desk.Evidence(m, side, "", t), width-lipgloss.Width(move)-3, t.Ellipsis)
		row := screen.Spread(t, "  "+move, t.Muted.Render(evidence), width)
		if i+1 == r.ply() {
			row = t.Selected.Render(t.Pointer + ansi.Strip(row)[1:])
		}
		rows = append(rows, row)
	}
	if rows == nil && r.game.Complete() {
		return t.Muted.Render(screen.Wrap("Neither side made a mistake or a blunder.", width))
	}
	return strings.Join(rows, "\n")
}

// opening names the opening and the move that left it.
func (r *report) opening(width, height int) string {
	t, moves, name := r.frame.Theme, r.game.Moves, r.game.Game.Score.Final.Opening()
	if name.Name == "" {
		return t.Muted.Render("Not a named one.")
	}
	var left string
	if i := review.LeftBook(moves); i < len(moves) && r.game.Complete() {
		left = t.Muted.Render("Left with ") + moves[i].Position.LineSAN(moves[i].Move)
	}
	title := screen.Wrap(t.Muted.Render(name.ECO)+" "+name.Name, width)
	if lipgloss.Height(title) >= height {
		title = t.Muted.Render(name.ECO) + " " + name.Family()
	}
	return title + "\n" + left
}

func (r *report) clockTitle() string {
	side, _ := r.game.viewpoint()
	var longest review.Move
	for _, m := range r.game.Moves {
		if m.Mover() == side && m.Spent >= longest.Spent {
			longest = m
		}
	}
	if longest.Position == nil {
		return "Time per move"
	}
	return "Time per move " + r.frame.Theme.Muted.Render(fmt.Sprintf("%s %s thought longest, %s, on %s",
		r.frame.Theme.Separator, r.game.name(side), seconds(longest.Spent), longest.Position.LineSAN(longest.Move)))
}

// clockUse charts the time that the viewpoint's side spent, each move under its place in the graph.
func (r *report) clockUse(width, height int) string {
	side, _ := r.game.viewpoint()
	graph, spent := r.game.graph(0), make([]float64, width)
	for x := range spent {
		ply := graph.PlyAt(x, width)
		for _, m := range r.game.Moves[max(ply-2, 0):ply] {
			if m.Mover() == side {
				spent[x] = m.Spent.Seconds()
			}
		}
	}
	return chart.Histogram{Values: spent, Style: r.frame.Theme.Series(0)}.Render(width, height, r.frame.Theme)
}
