package play

import (
	"context"
	"slices"

	"kibitz/engine/rules"
)

// relapseTracker is the game's dealings with the student's blindspots. They only add to what the coach says, so
// a failure is passed over.
type relapseTracker struct {
	task
	briefed  bool
	noticed  *rules.Position // after the last move that was looked at for a relapse
	summed   *rules.Position // the end of the game, once it has been looked at
	focus    string
	reminded bool   // the coach has spoken of a relapse in this game
	reminder string // on a relapse that was not spoken of when it happened
}

// trackRelapses names the focus, and has the coach point out one relapse.
func (g *Game) trackRelapses() {
	r, last := &g.relapses, g.lastOwn()
	switch {
	case r.running():
	case !r.briefed:
		g.nameFocus()
	case r.reminded, g.isExplaining():
	case g.summary != nil && r.summed != g.position:
		g.remindAfterGame()
	case !g.over() && last >= 0 && g.moves[last].Verdict.IsSerious() && r.noticed != g.position.History()[last+1]:
		g.remindOnMove(last)
	}
}

func (g *Game) nameFocus() {
	r := &g.relapses
	r.briefed = true
	g.start(&r.task, func(context.Context) func() {
		p, _ := g.tables.Profiles.Open()
		current, running, _ := g.tables.Focuses.Current(p)
		return func() {
			if running {
				r.focus = current.Briefing()
			}
		}
	})
}

func (g *Game) remindOnMove(index int) {
	r, moves := &g.relapses, slices.Clone(g.moves)
	r.noticed = g.position.History()[index+1]
	g.start(&r.task, func(context.Context) func() {
		sentence, _ := g.tables.Profiles.ReminderOnMove(moves, index)
		return func() {
			stillPlayed := index < len(g.moves) && g.position.History()[index+1] == r.noticed
			if sentence != "" && !g.over() && stillPlayed {
				g.remarks[index].Add(sentence)
				r.reminded = true
			}
		}
	})
}

func (g *Game) remindAfterGame() {
	r, game := &g.relapses, g.game()
	r.summed = g.position
	g.start(&r.task, func(context.Context) func() {
		reminder, _ := g.tables.Profiles.ReminderOn(game)
		return func() { r.reminder = reminder.Sentence }
	})
}
