package drill

import (
	"fmt"

	"kibitz/analysis/cause"
	"kibitz/analysis/probe"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
)

// threatKind is a threat that the student overlooked in a game. They play it, as if they had passed.
var threatKind = kind{
	name:     threatName,
	draw:     drawThreat,
	weight:   func(b profile.Blindspot) float64 { return weightIf(!missed(b), 2) },
	comeback: onceFailed,
	hint:     "Look at every check and capture that they would have, and at what their last move changed.",
	follow:   func(_ *store.Card, now library.Choice) bool { return now.Verdict.IsSerious() },
	task:     threatTask,
	debrief:  threatDebrief,
}

const threatName = "threat"

// drawThreat takes a mistake whose refutation was already there to be seen: the search of a free move, which
// tested the mistake's reason, found the same move to mate or win material.
func drawThreat(d *dealer, t topic) (store.Card, bool) {
	for _, e := range byInstruction(t.Events) {
		p, err := e.Position()
		if err != nil || e.Missed || e.LeadIn.IsZero() || len(e.Played.Moves) < 2 || d.isKnown(p) {
			continue
		}
		free, known := probe.Replay(e.Probes).Best(p.Pass())
		if !known || free.First() != e.Played.Moves[1] || !cause.Threatens(p, e.Best, free).Sharp() {
			continue
		}
		return store.Card{
			ID: positionID(threatName, p), Source: fromGame, FEN: e.From, Lead: []rules.Move{e.LeadIn}, Passes: true,
			Best: free, Plies: 1, Accepted: free.Moves[:1], Mistake: e.Played, Defence: e.Best.First(), Game: gameOf(e),
		}, true
	}
	return store.Card{}, false
}

func threatTask(a Attempt) (headline, text string) {
	p := a.Card.Position
	return "What is the threat?", fmt.Sprintf("%s has played %s. Play the move that they would make next, if you did nothing.",
		a.Solver(), p.Previous().LineSAN(p.LastMove()))
}

func threatDebrief(a Attempt) string {
	c := a.Card
	return fmt.Sprintf("In the game you played %s, which allowed it. %s was the way to meet it.", c.Position.LineSAN(c.Mistake.First()), c.Position.SAN(c.Defence))
}
