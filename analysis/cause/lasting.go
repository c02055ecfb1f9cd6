package cause

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// lasting returns the cause in material that one line wins or loses early and for good, whatever the
// other line's count: the best move may be a sacrifice, or give up something else for more in return.
// The piece concerned must fare differently in the other line, and the scores must bear the gain out.
func (c choice) lasting() Cause {
	us := c.move().Side()
	for plies := 2; plies < horizon; plies += 2 {
		if proof := kept(c.played, plies, us.Other()); proof.Len() > 1 {
			f := means(proof[1:], haul(proof, us.Other()))
			cause := Cause{Allowed: f}
			if cause.Key, _ = f.Keys(); f.Theme == Capture || f.Theme == Recapture {
				cause.Key, cause.Slip = giveaway(c.move(), f)
			}
			if cause.Key != "" && c.borneOut(f, c.best) {
				return cause
			}
		}
		if proof := kept(c.best, plies-1, us); proof != nil {
			f := means(proof, haul(proof, us))
			if _, key := f.Keys(); key != "" && c.borneOut(f, c.played) && firstGain(c.played) < f.Material.Net {
				return Cause{Key: key, Missed: f, Omitted: true}
			}
		}
	}
	return Cause{}
}

// kept returns the start of a line, settled from so many plies on, if a side has won material in it, still
// has that a move later, and has not given most of it back by the horizon. Otherwise it returns nil.
func kept(l motif.Line, plies int, side rules.Color) motif.Line {
	at := func(l motif.Line) int { return lead(l, l.Len(), side) }
	proof := Settled(l, plies)
	net := at(proof)
	final := at(Settled(l, horizon))
	holds := 2*final >= net
	if net == 1 { // a pawn may come back late, but is not the story if a piece follows it
		holds = proof.Len() <= pawnHorizon && at(Settled(l, proof.Len()+3)) > 0 && final >= 0 && final <= rules.Knight.Value()
	}
	if net <= 0 || proof.Len() > horizon || !holds || at(Settled(l, proof.Len()+2)) < net {
		return nil
	}
	for last := proof.Step(proof.Len() - 1); !last.Captures() && last.Promotion == rules.NoKind; last = proof.Step(proof.Len() - 1) {
		proof = proof.Cut(proof.Len() - 1)
	}
	return proof
}

// borneOut reports whether the scores support a gain, and a rival line does not make the same capture
// and end up with as much.
func (c choice) borneOut(f Fact, rival motif.Line) bool {
	if !c.credible(f) || c.cost() < leastReturn*min(f.Material.Net, rules.Rook.Value()) {
		return false
	}
	rival = Settled(rival, horizon)
	prize := f.Line.Step(findPrize(f.Line, 0).ply)
	repeated := slices.ContainsFunc(rival[1:], func(p *rules.Position) bool {
		s, _ := motif.LastStep(p)
		return s.Side() == prize.Side() && s.To == prize.To && s.Taken() == prize.Taken()
	})
	gain := lead(rival, rival.Len(), f.Side())
	if repeated {
		return gain <= 0 && f.Material.Net > 1 && prize.Move != rival.Step(0).Move
	}
	return gain < f.Material.Net || f.Side() != c.move().Side() && f.Prompt()
}
