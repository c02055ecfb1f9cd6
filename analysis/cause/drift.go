package cause

import (
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// drift is an advantage that no single move makes, and that shows only when the ends of two lines are compared.
type drift struct {
	theme           Theme
	measure         func(p *rules.Position, side rules.Color) int // higher is better for the side
	least           int                                           // what the measure must reach to be worth a word
	margin          int                                           // and by how much it must beat the other line's
	allowed, missed Key
}

// drifts lists them, the weightiest first. The margins are wider than those of ideas, which also have a move to show.
var drifts = []drift{
	{Liquidation, bare, 1, 1, BadTrade, MissedTrade},
	{Siege, feature.KingAttack, feature.StrongKingAttack, 4, KingSafety, MissedAttack},
	{Lead, developmentLead, 2, 2, SlowDevelopment, SlowDevelopment},
	{Freedom, feature.Mobility, 5, 8, PieceActivity, PieceActivity},
}

// bare is 1 in a pawn ending.
func bare(p *rules.Position, _ rules.Color) int {
	if feature.IsPawnEnding(p) {
		return 1
	}
	return 0
}

func developmentLead(p *rules.Position, side rules.Color) int {
	if p.Phase() == rules.Endgame {
		return 0
	}
	return feature.Undeveloped(p, side.Other()).Count() - feature.Undeveloped(p, side).Count()
}

// drifted returns the cause that shows at the ends of the two lines alone, unless material tells between them.
func (c choice) drifted() Cause {
	played, best := Settled(c.played, quietHorizon), Settled(c.best, quietHorizon)
	if played.Len() < 3 || best.Len() < 3 || best.Gain(best.Len())-played.Gain(played.Len()) > 1 {
		return Cause{}
	}
	for _, d := range drifts {
		if f := d.fact(played[1:], best.End()); !f.IsZero() && c.apt(f, d.allowed) {
			return Cause{Key: d.allowed, Allowed: f}
		}
		if f := d.fact(best, played.End()); !f.IsZero() && c.apt(f, d.missed) {
			return Cause{Key: d.missed, Missed: f, Omitted: true}
		}
	}
	return Cause{}
}

// fact returns the drift for the side that starts a line, if it tells against the end of a rival line.
func (d drift) fact(l motif.Line, rivalEnd *rules.Position) Fact {
	first := l.Step(0)
	reached := d.measure(l.End(), first.Side())
	if reached < d.least || reached-d.measure(rivalEnd, first.Side()) < d.margin {
		return Fact{}
	}
	f := fact(d.theme, l, 0, first.Moved())
	f.Line = l
	return f
}
