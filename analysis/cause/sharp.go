package cause

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// A score in centipawns, where it has to be set against material.
const (
	pawnScore = 100
	mateScore = 20 * pawnScore
	// leastReturn is the part of a pawn's score that each pawn of a slow material gain must show in the
	// evaluation. Below it the material is a sacrifice, or the noise in a line's tail.
	leastReturn = 35
	// drawnScore is how far from 0 an engine puts a forced draw.
	drawnScore = 5
)

// worth returns a score in centipawns, with mate above any material.
func worth(s uci.Score) int {
	switch {
	case s.Mate > 0:
		return mateScore
	case s.Mate < 0:
		return -mateScore
	default:
		return max(min(s.Centipawns, mateScore), -mateScore)
	}
}

func drawn(s uci.Score) bool { return worth(s) >= -drawnScore && worth(s) <= drawnScore }

// cost returns what the move cost in centipawns.
func (c choice) cost() int { return worth(c.bestScore) - worth(c.playedScore) }

// outweighs reports whether the move cost far more than the single pawn that a fact wins.
func (c choice) outweighs(f Fact) bool { return f.Material.Net == 1 && c.cost() > 3*pawnScore }

// ShortMate is the longest mate that is a better explanation than a piece lost on the way to it.
const ShortMate = 4

// sharp returns the cause that mate, a draw or material gives, which may have facts but no key.
func (c choice) sharp() Cause {
	var cause Cause
	allowedMate, missedMate := -c.playedScore.Mate, c.bestScore.Mate
	if missedMate > 0 && allowedMate >= 0 {
		cause.Missed = mating(c.best, missedMate)
	}
	material := c.material()
	// On the way to mate an engine throws pieces away to put it off, so only a prompt loss counts there.
	plain := material.Key != "" && material.Main().Material.Net >= rules.Knight.Value() && material.Main().Prompt()
	if cause.Missed.IsZero() {
		cause.Missed = material.Missed
	}
	switch draw := drawing(c.reply()); {
	case allowedMate > 0 && c.reply().Len() > 0 && (allowedMate <= ShortMate || !plain):
		cause.Allowed = mating(c.reply(), allowedMate)
		cause.Key, _ = cause.Allowed.Keys()
		cause.Slip = mateSlip(c.move(), cause.Allowed)
	case drawn(c.playedScore) && !draw.IsZero() && (draw.Theme != DrawnEnding || !plain):
		cause.Allowed = draw
		cause.Key, _ = draw.Keys()
	case cause.Missed.Theme == Mate && (missedMate <= ShortMate || !plain):
		if cause.Omitted = true; plain {
			cause.Allowed = material.Allowed
		}
		_, cause.Key = cause.Missed.Keys()
	case drawn(c.bestScore) && !plain && !drawing(c.best).IsZero() && drawing(c.best).Line.Len() > 0:
		cause.Missed, cause.Omitted = drawing(c.best), true
		_, cause.Key = cause.Missed.Keys()
	default:
		return material
	}
	return cause
}

// material returns the cause that shows in the material at the ends of the two lines.
func (c choice) material() Cause {
	best, played := outcome(c.best), outcome(c.played)
	if best > 0 && played > 0 { // both win something, and one may go on to win more
		best, played = max(best, firstGain(c.best)), max(played, firstGain(c.played))
	}
	if best <= played {
		return Cause{}
	}
	var cause Cause
	lost, forgone := min(best, 0)-played, best-max(played, 0)
	if proof := c.loss(played); proof != nil {
		cause.Allowed = means(proof.line, proof.haul)
		if played >= 0 {
			lost, forgone = best-played, 0
		}
	}
	if forgone > 0 {
		cause.Missed = winning(c.best)
	}
	if !c.credible(cause.Allowed) || c.inevitable(cause.Allowed) {
		cause.Allowed = Fact{}
	}
	if !c.credible(cause.Missed) || cause.Missed.Theme == Material {
		cause.Missed = Fact{}
	}
	allowed, _ := cause.Allowed.Keys()
	_, missed := cause.Missed.Keys()
	if cause.Allowed.Theme == Capture || cause.Allowed.Theme == Recapture {
		allowed, cause.Slip = giveaway(c.move(), cause.Allowed)
	}
	cause.Key = allowed
	if cause.Omitted = !cause.Missed.IsZero() && (cause.Allowed.IsZero() || forgone > lost || allowed == "" && forgone == lost); cause.Omitted {
		cause.Key = missed
	}
	if cause.Omitted && !cause.Allowed.Prompt() {
		cause.Allowed = Fact{} // no side remark rests on a long line
	}
	return cause
}

// firstGain returns what the side that starts a line has won when its first captures are over.
func firstGain(l motif.Line) int {
	l = Settled(l, 2)
	return l.Gain(l.Len())
}

// early returns the cause in the first exchanges of each line alone, for lines whose later moves blur the
// count. Its key is empty unless the scores bear it out and, for a small gain, the lines' ends do too.
func (c choice) early() Cause {
	best, played := Settled(c.best, horizon), Settled(c.played, horizon)
	won, lost := best.Gain(best.Len()), -played.Gain(played.Len())
	for _, plies := range [...]int{2, 4} {
		cause := choice{Settled(c.best, plies), Settled(c.played, plies), c.bestScore, c.playedScore}.material()
		f := cause.Main()
		lasts := won+lost > 0 && (cause.Omitted && won > 0 || !cause.Omitted && lost > 0)
		if cause.Key != "" && c.cost() >= leastReturn*f.Material.Net && (lasts || f.Theme == Capture && f.Material.Net > 1) {
			return cause
		}
	}
	return Cause{}
}

// forfeit is a proof that starts with the opponent's reply, and the material that it nets.
type forfeit struct {
	line motif.Line
	haul MaterialSwing
}

// loss returns what the move played gives up, given the outcome of its line, or nil. What the move
// itself takes is set against that, unless the best move takes as much and keeps it.
func (c choice) loss(played int) *forfeit {
	opponent := c.move().Side().Other()
	if played < 0 {
		if proof := winnings(c.played, opponent); proof.Len() > 1 {
			return &forfeit{proof[1:], haul(proof, opponent)}
		}
	} else if s := c.move(); s.Captures() && !retaken(c.played, 0) && c.best.Step(0).To == s.To && outcome(c.best) <= s.Taken().Worth() {
		if proof := winnings(c.reply(), opponent); proof != nil {
			return &forfeit{proof, haul(proof, opponent)}
		}
	}
	return nil
}

// inevitable reports whether a plain capture answers the best move just as well as the one played.
func (c choice) inevitable(f Fact) bool {
	ply := f.Ply + 1
	if f.Theme != Capture || c.best.Len() <= ply {
		return false
	}
	same := c.best.Step(ply)
	return same.Move == f.Step().Move && same.Taken() == f.Target() && !retaken(c.best, ply) && c.best.Gain(ply) <= c.played.Gain(ply)
}

// showsIn reports whether the winner's score comes within two pawns of its lead in material at the end of the
// proof. Scores flatten out, so no lead counts for more than a rook.
func (f Fact) showsIn(score uci.Score) bool {
	return worth(score) >= pawnScore*(min(motif.Balance(f.Line.End(), f.Side()), rules.Rook.Value())-2)
}

// credible reports whether the scores bear out a gain of material. One made at once needs no support.
// One with no name needs twice as much, and soon, as it may be no more than a whim in the line's tail.
func (c choice) credible(f Fact) bool {
	if f.IsZero() {
		return false
	}
	score := c.bestScore
	if f.Side() != c.move().Side() {
		score = c.playedScore.Negated()
	}
	if !f.Prompt() && !f.showsIn(score) {
		return false
	}
	if f.Theme == Material {
		return f.Line.Len() <= pawnHorizon && c.cost() >= 2*leastReturn*f.Material.Net
	}
	return f.Prompt() || c.cost() >= leastReturn*min(f.Material.Net, rules.Rook.Value())
}
