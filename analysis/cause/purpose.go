package cause

import (
	"cmp"
	"slices"

	"kibitz/analysis/chance"
	"kibitz/analysis/motif"
	"kibitz/analysis/probe"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Point returns what a judged move does, by its line and its probes: the mate or the material that it forces, else
// the threat that it meets or makes, else its quiet idea. It is the zero Fact if the move shows none of these.
func Point(m review.Move) Fact {
	return variationOf(m.Position, m.Played, probe.Replay(m.Probes)).purpose()
}

// MateAgainst returns the short mate that follows a judged move whatever was played, or the zero Fact.
func MateAgainst(m review.Move) Fact {
	moves := -m.Played.Score.Mate
	if moves <= 0 || moves > review.ShortMate {
		return Fact{}
	}
	return mating(motif.NewLine(m.Position, m.Played.Moves)[1:], moves)
}

// Purpose is [Point] for the first move of an engine line, by that line alone.
func Purpose(from *rules.Position, line uci.Line) Fact {
	return variationOf(from, line, probe.Replay(nil)).purpose()
}

// OfMissing returns the cause that it would be to miss the mate, draw or material that an engine line
// forces. Its key is zero if the line forces nothing that has a name.
func OfMissing(from *rules.Position, line uci.Line) Cause {
	v := variationOf(from, line, probe.Replay(nil))
	if v.Len() == 0 {
		return Cause{}
	}
	return missing(Cause{}, v.forced(0, v.unaccounted()))
}

func (v variation) purpose() Fact {
	if v.Len() == 0 {
		return Fact{}
	}
	s := v.first()
	last, ok := motif.LastStep(s.Before)
	takesBack := ok && last.Captures() && last.To == s.To
	// A tactic that only gets back what was just taken wins nothing.
	f := v.forced(0, v.unaccounted())
	switch {
	case !f.IsZero() && (!takesBack || f.Theme != Tactic || f.Material.Net > last.Taken().Worth()):
		return f
	case takesBack:
		return fact(Recapture, v.Line, 0, s.Mover(), s.Taken())
	case worth(v.score) <= -chance.OverwhelmingLead: // nothing that a move does is worth a word, unless it forces something
		return Fact{}
	case s.Before.InCheck():
		f = v.about(Evasion)
		if threat := v.threat(); threat.size() > pawnScore {
			f.Also = &threat
		}
		return f
	}
	return joined(v.reasons(nil))
}

// unaccounted returns the centipawns of a variation's score that the material on the board does not explain.
func (v variation) unaccounted() int {
	return min(worth(v.score)-pawnScore*motif.Balance(v.Line[0], v.side()), 3*pieceStake)
}

// forced returns the mate, the saving draw or the material that a variation forces for the side that starts it.
func (v variation) forced(owed, stake int) Fact {
	if v.End().IsCheckmate() && v.Len() == 1 {
		return mating(v.Line, 1)
	}
	if v.score.Mate > 0 && v.score.Mate <= longestSureMate {
		return mating(v.Line, v.score.Mate)
	}
	if f := v.draw(); f.Line.Len() > 0 && motif.Balance(v.Line[0], v.side()) < 0 {
		return f
	}
	if f := v.shown(owed, stake); f.IsZero() || !v.startsIt(f) {
		return Fact{}
	}
	if f := v.gain(owed, stake); v.startsIt(f) {
		return f
	}
	return Fact{}
}

// longestSureMate is the longest mate that is named as the point of a move. A longer one is a won game.
const longestSureMate = 6

// startsIt reports whether a gain has a name, and follows from the variation's first move.
func (v variation) startsIt(f Fact) bool {
	return !f.IsZero() && f.Theme != Material && (f.Ply == 0 || isForcing(v.first()) || f.Kind == motif.Promotion && f.Prompt())
}

// reasons returns the first two things that a variation's first move does short of forcing anything, the weightier
// first. A filter, if there is one, passes those that count.
func (v variation) reasons(counts func(Fact) bool) (found []Fact) {
	add := func(f Fact) {
		repeats := slices.ContainsFunc(found, f.overlaps)
		if len(found) < 2 && !f.IsZero() && !repeats && (counts == nil || counts(f)) {
			found = append(found, f)
		}
	}
	urgent := []Fact{v.threat(), v.defence()}
	slices.SortStableFunc(urgent, func(a, b Fact) int { return cmp.Compare(b.size(), a.size()) })
	add(urgent[0])
	add(v.poison())
	if urgent[1].size() > pawnScore {
		add(urgent[1])
	}
	for _, i := range ideas {
		if len(found) == 2 || len(found) == 1 && (found[0].isTheWholeStory() || i.isFallback) {
			break
		}
		add(i.find(v))
	}
	return found
}

// isTheWholeStory reports whether a fact is a threat, made or met, beside which a move's quiet merits do not count.
func (f Fact) isTheWholeStory() bool {
	return (f.Theme == Threat || f.Theme == Parry) && f.Then.Theme != Capture && f.size() > 2*lasting
}

// overlaps reports whether two facts about one move say much the same.
func (f Fact) overlaps(other Fact) bool {
	sameTarget := !f.aim().IsZero() && f.aim() == other.aim()
	sameMove := f.Then != nil && other.Then != nil && f.Then.Line.Step(0).Move == other.Then.Line.Step(0).Move
	return sameTarget || sameMove || groupOf(f.Theme) != "" && groupOf(f.Theme) == groupOf(other.Theme)
}

// aim returns the piece that a fact is first aimed at, or the zero Piece.
func (f Fact) aim() motif.Piece {
	switch {
	case f.Theme == Threat && f.Then.Line.Step(0).Captures():
		return f.Then.Line.Step(0).Taken()
	case f.Theme == Pinning || f.Theme == Guard:
		return f.Pivot
	default:
		return f.Target()
	}
}

// afterExchange returns the weightiest reason for a side's second move, where its first is only a trade or a check.
func (v variation) afterExchange(counts func(Fact) bool) Fact {
	s := v.first()
	isTrade := s.Captures() && (retaken(v.Line, 0) || s.Before.LastMove().To == s.To)
	if v.Len() <= 2 || !isTrade && !s.Checks() || v.Line[2].InCheck() || retaken(v.Line, 1) {
		return Fact{}
	}
	found := variation{v.Line[2:], v.score, v.prober}.reasons(func(f Fact) bool { return isLasting(f) && counts(f) })
	if found == nil {
		return Fact{}
	}
	f := found[0]
	f.Line, f.Ply, f.Payoff = append(slices.Clone(v.Line[:2]), f.Line...), f.Ply+2, f.Payoff+2
	return f
}

// isLasting reports whether a quiet fact is worth naming a move before it happens: it is no mere nudge or trade.
func isLasting(f Fact) bool {
	isPassing := slices.Contains([]Theme{Poison, Trade, TradeOffer, Route}, f.Theme)
	return f.size() > slight && !isNudge(f) && !f.Defends() && !isPassing
}

// isNudge reports whether a fact is an attack that one move answers.
func isNudge(f Fact) bool { return f.Theme == Tempo || f.Theme == Threat && f.Then.Theme == Capture }

// joined returns the first of up to two facts, with the second as its Also.
func joined(facts []Fact) Fact {
	if len(facts) == 0 {
		return Fact{}
	}
	if len(facts) > 1 {
		facts[0].Also = &facts[1]
	}
	return facts[0]
}
