package cause

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/analysis/probe"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// gains returns the starts of a line in which a side has won material that it still has a move later, shortest
// first and each richer than the last. What it lost just before the line is owed, and is set against each.
func gains(l motif.Line, side rules.Color, owed int) (proofs []motif.Line) {
	whole, most := l, 0
	l = l.Settled(horizon)
	for plies := 1; plies <= min(l.Len(), horizon); plies++ {
		s, net := l.Step(plies-1), lead(l, plies, side)-owed
		if net <= most || !s.Captures() && s.Promotion == rules.NoKind || retaken(l, plies-1) {
			continue
		}
		// A third of a gain may be given back without changing the story, but a pawn is often only lent.
		patience, least := 2, net-max(net/3, 1)
		isPawn := net == 1 && !slices.ContainsFunc(swingAlong(l.Cut(plies), side).Won, func(k rules.Kind) bool { return k != rules.Pawn })
		if isPawn {
			patience, least = 4, 1
		}
		atRest := l.Settled(plies)
		later := l.Settled(atRest.Len() + patience)
		if offer := nextSacrifice(later, plies, side); offer > 0 {
			atRest, later = l.Cut(min(offer, atRest.Len())), l.Cut(offer)
		}
		kept := min(lead(atRest, atRest.Len(), side), lead(later, later.Len(), side)) - owed
		if atRest.Len() >= whole.Len() && atRest.End().Turn() != side {
			_, loose := richestCapture(atRest.End()) // the engine's line ends here, and says nothing of this
			kept -= loose
		}
		if kept >= least && (!isPawn || plies <= pawnHorizon) {
			proofs, most = append(proofs, l.Cut(plies)), net
		}
	}
	return proofs
}

// nextSacrifice returns the ply, after a quiet move of the opponent's, at which a side chooses to give material
// back by a capture, or 0.
func nextSacrifice(l motif.Line, from int, side rules.Color) int {
	for ply := from + 1; ply < l.Len(); ply++ {
		s := l.Step(ply)
		if s.Side() == side && s.Captures() && !motif.EnPrise(s.Before, s.From) && !s.Before.InCheck() && s.Before.Exchange(s.Move) < 0 {
			return ply
		}
	}
	return 0
}

// covers reports whether so many pawns are a piece, or at least two fifths of a stake in centipawns.
func covers(pawns, stake int) bool {
	return pawns >= rules.Knight.Value() || 5*pawnScore*pawns >= 2*stake
}

// shown returns what the side that starts a variation wins along it, as that line alone tells it: the first gain
// that is large enough for the stake, with any more that checks and captures bring straight after.
func (v variation) shown(owed, stake int) Fact {
	var proof motif.Line
	for _, next := range gains(v.Line, v.side(), owed) {
		if proof != nil {
			net := proof.Gain(proof.Len()) - owed
			if covers(net, stake) && !followsByForce(proof, next) || net > 1 && next.Len() > longestThreat+2 {
				break
			}
		}
		proof = next
	}
	if proof == nil {
		return Fact{}
	}
	swingOf := func(l motif.Line) MaterialSwing {
		if before := l[0].Previous(); owed > 0 && before != nil {
			l = append(motif.Line{before}, l...)
		}
		return swingAlong(l, v.side())
	}
	swing := swingOf(proof)
	if settled := swingOf(v.Settled(proof.Len())); settled.Net > 0 && settled.Net < swing.Net {
		swing.Won, swing.Given = settled.Won, settled.Given // the defender takes something straight back
	}
	return means(proof, swing)
}

// followsByForce reports whether a longer proof adds a piece to a shorter one by checks and captures that
// leave the defender no choice.
func followsByForce(short, long motif.Line) bool {
	more := long.Gain(long.Len()) - short.Gain(short.Len())
	if long.Len() > longestThreat && more <= short.Gain(short.Len()) {
		return false
	}
	for ply := short.Len(); ply < long.Len(); ply++ {
		s := long.Step(ply)
		isCompelled := s.Before.InCheck() || retaken(long, ply-1)
		if ply%2 == 0 && !isForcing(s) || ply%2 == 1 && !isCompelled {
			return false
		}
	}
	return more > 1
}

func isForcing(s motif.Step) bool { return s.Checks() || s.Captures() || s.Promotion != rules.NoKind }

// gain returns the material that a variation wins by force, in the line that shows best how.
func (v variation) gain(owed, stake int) Fact {
	f := v.shown(owed, stake)
	if !f.IsZero() && !v.bearsOut(f) {
		f = Fact{}
	}
	if f.Material.Net == 1 && v.isRegained(f) {
		return Fact{}
	}
	if f.IsZero() && stake < pieceStake || f.Theme == Capture && f.Ply == 0 && v.Line[0].Exchange(v.first().Move) >= f.Material.Net {
		return f
	}
	if !f.IsZero() && (f.Material.Net < rules.Knight.Value() || stake < pieceStake || isSpite(f.Line)) && !v.isForced(f) {
		f = Fact{}
	}
	return v.clarified(f, owed, stake)
}

// pieceStake is the loss in centipawns from which something more than a pawn has gone wrong.
const pieceStake = 200

// bearsOut reports whether a variation's score supports a gain. One made at once needs no support. The score must
// come within two pawns of the lead in material after any other, though no lead counts for more than a rook.
func (v variation) bearsOut(f Fact) bool {
	if v.score.Mate > 0 && v.score.Mate <= 2*longestSureMate && !f.Prompt() && f.Kind != motif.Promotion {
		return false // on the way to mate, a defender throws pieces away to put it off
	}
	ahead := min(motif.Balance(f.Line.End(), f.Side()), rules.Rook.Value())
	return f.Prompt() || worth(v.score) >= pawnScore*(ahead-2)
}

// isForced tests the defender's last free choice before the material falls. The gain is not forced if another
// move there scores as well and keeps it.
func (v variation) isForced(f Fact) bool {
	const rivals = 3
	ply := lastFreeChoice(f.Line)
	if ply < 0 {
		return true
	}
	at := f.Line[ply]
	for _, rival := range v.prober.Top(at, rivals) {
		if !isAsGood(rival.Score, v.score) {
			continue
		}
		l := append(slices.Clone(f.Line[:ply]), motif.NewLine(at, rival.Moves)...)
		settled, owed := l.Settled(horizon), f.Line.Gain(f.Line.Len())-f.Material.Net
		if l.Len() > f.Line.Len() && settled.Gain(settled.Len()) <= owed && gains(l, f.Side(), owed) == nil {
			return false
		}
	}
	return true
}

// isRegained reports whether a pawn that is simply taken can be won back soon, in a line that scores as well.
func (v variation) isRegained(f Fact) bool {
	if f.Line.Len() > 1 {
		return false
	}
	return slices.ContainsFunc(v.prober.Top(f.Line.End(), 2), func(defence uci.Line) bool {
		l := motif.NewLine(f.Line.End(), defence.Moves).Settled(3)
		return isAsGood(defence.Score, v.score) && l.Gain(l.Len()) > 0
	})
}

// isAsGood reports whether a defence scores about as the best one does, given the attacker's score against that. A
// score far better only shows that the probe is too short to see the point.
func isAsGood(defence, attacker uci.Score) bool {
	const margin = 70 // centipawns
	gap := worth(defence) + worth(attacker)
	return gap >= -margin && gap <= margin
}

// lastFreeChoice returns the ply of the defender's last move in a proof that is neither a recapture nor the only
// legal one, or -1.
func lastFreeChoice(proof motif.Line) int {
	for ply := (proof.Len() - 2) | 1; ply > 0; ply -= 2 {
		takesBack := retaken(proof, ply-1) && proof.Step(ply-1).Captures()
		if !takesBack && len(proof[ply].Moves()) > 1 {
			return ply
		}
	}
	return -1
}

// clarified looks for the point of a gain where the engine's defence hides it: a defender who sees the tactic
// gives up something else first. The answer that people play shows it, and so does a free move.
func (v variation) clarified(f Fact, owed, stake int) Fact {
	if f.Theme == Tactic && f.Ply == 0 && !isSpite(f.Line) {
		return f
	}
	if natural, differs := v.obvious(); differs {
		if plainer := natural.failing(f, owed, stake, v.score); !plainer.IsZero() {
			return plainer
		}
	}
	isPlain := f.Theme == Tactic && (f.Ply == 0 || isForcing(v.first()) || f.Kind == motif.Promotion)
	if f.IsZero() || isPlain || f.Theme == Capture || f.Theme == Recapture {
		return f
	}
	if threat := v.threat(); !threat.IsZero() && (threat.Then.Theme == Mate || threat.Then.Theme == Tactic && threat.Then.Ply == 0) {
		threat.Line, threat.Material, threat.Via = f.Line, f.Material, f.Via
		if f.Theme == Tactic && f.Kind != threat.Then.Kind {
			threat.Via = &f.Motif
		}
		return threat
	}
	return f
}

// obvious returns the variation in which the piece moved is taken, if that looks good and the engine declines, and
// else the natural one.
func (v variation) obvious() (variation, bool) {
	capture, profit := v.Line[1].BestCapture(v.first().To)
	if profit <= 0 || retaken(v.Line, 0) {
		return v.natural()
	}
	line, known := v.prober.Move(v.Line[1], capture)
	return variationOf(v.Line[0], line.After(v.first().Move), probe.Replay(nil)), known
}

// isSpite reports whether the defender's first move is a check or a capture that does not answer the move before.
func isSpite(l motif.Line) bool {
	return l.Len() > 1 && isForcing(l.Step(1)) && !retaken(l, 0) && !l[1].InCheck()
}

// failing returns the tactic by which the natural defence fails, if it tells more than the engine's fact. It
// claims no more material than the engine's line wins.
func (v variation) failing(engines Fact, owed, stake int, bestDefence uci.Score) Fact {
	if v.score.Mate > 0 && v.score.Mate <= review.ShortMate && v.End().IsCheckmate() {
		if engines.IsZero() || engines.Theme == Tactic && engines.Ply == 0 {
			return Fact{}
		}
		mate := mating(v.Line, v.score.Mate)
		f := fact(MateIfNatural, v.Line, 0, v.first().Moved(), v.first().EnemyKing())
		f.Line, f.Material, f.Then = v.Line, engines.Material, &mate
		return f
	}
	f := v.shown(owed, stake)
	// A tactic that needs the defender's help is a threat, and no proof.
	followsAtOnce := f.Ply == 0 || retaken(v.Line, 0) || v.first().Checks() && engines.Theme != Tactic
	isEarliestTactic := f.Theme == Tactic && (engines.Theme != Tactic || f.Ply <= engines.Ply)
	namesMore := isEarliestTactic && followsAtOnce || engines.Theme == Material && f.Theme != Material
	switch {
	case f.IsZero() || !namesMore || !v.bearsOut(f) || f.Line.Len() > pawnHorizon+1:
		return Fact{}
	case engines.IsZero():
		// The best defence shows no gain, so this one must be nearly as good, and win what is at stake.
		if worth(v.score)-worth(bestDefence) > pawnScore || !covers(f.Material.Net, stake) {
			return Fact{}
		}
	case f.Ply > 0 && f.Ply < 4 && retaken(v.Line, 0) && !retaken(engines.Line, 0):
		f.Material, f.IsDeclined = engines.Material, true
	case f.Material.Net > engines.Material.Net:
		f.Material = MaterialSwing{Net: engines.Material.Net} // which is worded as "material"
	}
	return f
}

// outcome returns what the side that starts a line first wins along it, or as a negative number loses.
func outcome(l motif.Line) int {
	for _, side := range [...]rules.Color{l[0].Turn().Other(), l[0].Turn()} {
		if proofs := gains(l, side, 0); proofs != nil {
			richest := proofs[len(proofs)-1]
			return richest.Gain(richest.Len())
		}
	}
	return 0
}
