package play

import (
	"context"
	"slices"

	"kibitz/engine/rules"
	"kibitz/tutor/focus"
	"kibitz/tutor/profile"
)

// minding is the game's dealings with the student's blindspots. They only add to what the coach says, so
// a failure is passed over: the next refresh of the profile does the work again, and reports it.
type minding struct {
	errand
	briefed  bool
	noticed  *rules.Position // after the last move that was looked at for a relapse
	scored   *rules.Position // the end of the game, once it has been scored
	focus    string
	reminded bool   // the coach has spoken of a relapse in this game
	reminder string // on a relapse that was not spoken of when it happened
}

// mind names the focus, has the coach point out a relapse once, and adds a finished game to the profile.
func (g *Game) mind() {
	m, t, id, last := &g.minding, g.tutor, g.Game, g.lastOwn()
	switch {
	case m.running():
	case !m.briefed:
		m.briefed = true
		g.send(&m.errand, func(context.Context) func() {
			sentences, _ := focus.BeforeGame(t)
			return func() { m.focus = sentences }
		})
	case g.summary != nil && m.scored != g.position:
		m.scored = g.position
		g.send(&m.errand, func(ctx context.Context) func() {
			_ = profile.Score(ctx, t, id)
			sentence, _, _ := profile.Reminder(t, id)
			return func() {
				if !m.reminded {
					m.reminder = sentence
				}
			}
		})
	case !g.over() && last >= 0 && g.moves[last].Verdict.IsSerious() && m.noticed != g.position.History()[last+1]:
		g.notice(last)
	}
}

func (g *Game) notice(index int) {
	m, t, id, moves := &g.minding, g.tutor, g.Game, slices.Clone(g.moves)
	m.noticed = g.position.History()[index+1]
	g.send(&m.errand, func(context.Context) func() {
		sentence, _ := profile.Notice(t, id, moves, index)
		return func() {
			if sentence != "" && !g.over() && index < len(g.moves) && g.position.History()[index+1] == m.noticed {
				g.remarks[index].Add(sentence)
				m.reminded = true
			}
		}
	})
}
