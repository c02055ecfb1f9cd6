package review

import (
	"cmp"
	"math"

	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tui/chart"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
)

var sides = []rules.Color{rules.White, rules.Black}

// game is a review with all that the pages derive from it. A ply is a place in it: the number of moves played.
type game struct {
	library.Review
	sketch    []float64         // White's rough chances by ply, for the graph until the moves are judged
	positions []*rules.Position // by ply
	audience  coach.Audience

	// These wait until the review is complete.
	isExplained bool
	remarks     []coach.Remark
	summary     coach.Summary

	reminder  profile.Reminder
	echoes    echoes
	rephrased rephrased
}

// newGame puts a review into words, which takes too long for Update.
func newGame(t Services, r library.Review) *game {
	g := &game{Review: r, positions: r.Game.Score.Final.History(), audience: t.Library.Audience(r.Game)}
	if r.Complete() {
		g.remarks, g.isExplained = t.Library.Remarks(r), t.Library.IsExplained(r)
	}
	g.summarise()
	return g
}

func (g *game) summarise() {
	if g.Complete() {
		g.summary = g.audience.OnGame(g.Moves, g.Game.Score.Result)
	}
}

func (g *game) name(side rules.Color) string {
	return cmp.Or(screen.Clean(g.Game.Score.Tags.Player(side)), side.String())
}

// viewpoint returns the side whose chances are shown, and what they are called.
func (g *game) viewpoint() (side rules.Color, title string) {
	side, plays := g.Game.Student.Color()
	if plays {
		return side, "Your win chance"
	}
	return side, "White's win chance"
}

// graph returns the graph of the game, whose indices are plies, with a cursor on one.
func (g *game) graph(cursor int) chart.Eval {
	side, _ := g.viewpoint()
	graph := desk.Graph(g.Moves, side, cursor)
	for ply, white := range g.sketch {
		if math.IsNaN(graph.Chances[ply]) {
			graph.Chances[ply] = [...]float64{white, 1 - white}[side]
		}
	}
	return graph
}

// remark returns what the coach says about the move that led to a ply.
func (g *game) remark(ply int) coach.Remark {
	if ply < 1 || ply > len(g.remarks) {
		return coach.Remark{}
	}
	return g.reminder.Into(g.remarks[ply-1], g.Moves[ply-1], ply-1)
}

var swings = map[cause.Swing]string{
	cause.MissedWin: "a missed win", cause.ThrewAway: "from won to lost", cause.Losing: "a losing move",
}

// swingOf says what an error did to the result, if that is plain.
func swingOf(m review.Move) string {
	if !m.Verdict.IsError() {
		return ""
	}
	return swings[cause.SwingOf(m)]
}
