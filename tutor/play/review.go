package play

import (
	"context"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// mostBehind is how many moves the review may fall behind before it eases off. At the standard effort so many
// take about the second that is allowed after the game.
const mostBehind = 4

// reviewTask is the review that runs beside the game.
type reviewTask struct {
	task
	of       *rules.Position // the game as it stood when the task was started
	effort   review.Effort
	priority uci.Priority
	cutShort context.CancelFunc // ends it early, keeping what it has
	failed   bool               // so it waits for the next move, or for the end
}

// review keeps the deep review up with the game. When it is behind it first settles every move quickly, and
// goes over them again as time allows.
func (g *Game) review() {
	r, effort, priority := &g.reviewing, review.Standard, uci.Background
	if g.behind() > mostBehind {
		effort = review.Quick
	}
	if g.over() && g.summary == nil && g.behind() == 0 {
		g.sumUp()
	}
	if g.over() && g.summary == nil { // the student is waiting
		priority = uci.Live
		if g.analysis.Effort(len(g.played)-g.behind()) < review.Standard {
			effort = review.Quick
		}
	}
	if !g.over() && g.adjudicable() { // the game's end waits for it
		priority = uci.Live
	}
	switch {
	case r.running():
		if effort < r.effort || priority != r.priority {
			r.cutShort()
		}
	case g.analysis.Effort(len(g.played)) < effort && (!r.failed || r.of != g.position || r.priority == uci.Background && priority == uci.Live):
		g.startReview(effort, priority)
	}
}

func (g *Game) settled(index int) bool {
	return index < len(g.analysis.Positions) && g.analysis.Positions[index].Effort > 0
}

// behind counts the moves that have no settled verdict.
func (g *Game) behind() (moves int) {
	for i := range g.played {
		if !g.settled(i) {
			moves++
		}
	}
	return moves
}

func (g *Game) startReview(effort review.Effort, priority uci.Priority) {
	r, analyst, game, input, sofar := &g.reviewing, *g.analyst, g.game(), g.reviewInput(), g.analysis
	allowed, cutShort := context.WithCancel(g.ctx)
	r.of, r.effort, r.priority, r.cutShort, analyst.Priority = g.position, effort, priority, cutShort, priority
	g.start(&r.task, func(ctx context.Context) func() {
		defer cutShort()
		defer context.AfterFunc(ctx, cutShort)()
		found, err := analyst.Review(allowed, input, sofar, effort, nil)
		if err == nil {
			found, err = g.tables.Library.ExplainSoFar(allowed, game, found, priority)
		}
		failed := err != nil && allowed.Err() == nil
		return func() {
			found.Live, r.failed = g.analysis.Live, failed
			g.analysis = found
			if failed && priority == uci.Live {
				g.trouble = err
			}
			switch {
			case !g.over():
				g.showVerdicts()
				g.adjudicate()
			case g.behind() == 0 && !failed:
				g.sumUp()
			}
		}
	})
}

// sumUp shows and stores the complete review of a game that is over.
func (g *Game) sumUp() {
	r := g.tables.Library.Judge(g.game(), g.analysis)
	summary := g.tables.Library.Audience(r.Game).OnGame(r.Moves, r.Game.Score.Result)
	g.moves, g.remarks, g.summary, g.trouble = r.Moves, g.tables.Library.Remarks(r), &summary, nil
	if g.Outcome == "" {
		g.Outcome = g.outcome(r.Moves)
	}
	g.unsaved = g.tables.Library.SaveProgress(g.match()) // closing tries again
}
