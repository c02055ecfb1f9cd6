package cause

import (
	"slices"

	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// quiet returns the cause in what the reply or the best move does without forcing anything, or in a flaw of the
// move itself. Each must set the two moves apart, and be large enough for the loss.
func (c choice) quiet() Cause {
	cause := Cause{Allowed: c.allowedQuietly(), Missed: c.missedQuietly()}
	flawKey, flaw := c.quietFlaw(cause.Allowed)
	switch isOwnStory := flaw.Kind != "" && flawKey != KingSafety; {
	case isOwnStory && cause.Allowed.size() > slight && flawKey != BadTrade:
		flawKey, flaw = "", Flaw{}
	case isOwnStory && cause.Allowed.size() <= slight:
		cause.Allowed = Fact{}
	}
	cause.Flaw = flaw
	if cause.Missed.size() <= slight && cause.Missed.Theme != Guard {
		if stopped := c.stopped(); !stopped.IsZero() {
			cause.Missed = stopped
		}
	}
	isSlight := cause.Allowed.size() <= slight && cause.Allowed.Then == nil
	if isSlight && cause.Missed.size() > slight || isNudge(cause.Allowed) && cause.Missed.size() == decisive {
		cause.Allowed = Fact{} // beside the point
	}
	allowedKey, _ := cause.Allowed.Keys()
	_, missedKey := cause.Missed.Keys()
	switch {
	case cause.Missed.Theme == Opposition, cause.Missed.size() > max(cause.Allowed.size(), lasting) && flaw.Kind == "" || flawKey == "" && allowedKey == "":
		cause.Key, cause.Omitted = missedKey, missedKey != ""
	case cause.Allowed.size() > lasting || flawKey == "":
		cause.Key = allowedKey
	default:
		cause.Key = flawKey
	}
	return cause
}

// stopped returns that the best move prevents one of the opponent's first moves in the line played, with what
// else it does.
func (c choice) stopped() Fact {
	for ply := 1; ply < min(c.played.Len(), 4) && c.stake() <= 2*lasting; ply += 2 {
		wish := c.played.Step(ply)
		isAvailableNow := c.move().After.At(wish.From) == wish.Mover().Piece && !wish.Before.InCheck()
		if !isAvailableNow || !isAmbitious(wish) || !c.best.stops(wish.Move) {
			continue
		}
		f := c.best.preventing(wish)
		if other := c.missedQuietly(); !other.IsZero() && other.Theme != Prevention && other.Theme != Parry {
			other.Also = &f
			return other
		}
		return f
	}
	return Fact{}
}

// stops reports whether a variation's first move takes a square or a line that a move of the opponent's needs.
func (v variation) stops(answer rules.Move) bool {
	s, idle := v.first(), v.Line[0].Pass()
	needed := rules.Between(answer.From, answer.To).Has(s.To) || answer.To == s.To
	covers := s.After.AttacksFrom(s.To).Has(answer.To) && !s.Before.AttacksFrom(s.From).Has(answer.To)
	if s.Captures() && s.To == answer.From {
		return true
	}
	return idle != nil && idle.Legal(answer) && v.isQuiet() && !s.Checks() && (needed || covers) && v.refutes(answer)
}

// isLargeEnough reports whether a quiet fact can account for what the move lost.
func (c choice) isLargeEnough(f Fact) bool {
	switch {
	case f.Theme == Threat && f.Then.Theme == Capture:
		return c.stake() <= lasting // the piece steps away, and only time is lost
	case f.Theme == KingActivity && f.Target().IsZero():
		return c.stake() <= lasting || feature.IsPawnEnding(f.Line[0])
	case f.Then != nil && f.Then.Sharp():
		return c.stake() <= max(2*f.size(), lasting)
	default:
		return c.stake() <= f.size() && c.cost() <= 2*f.size()
	}
}

// allowedQuietly returns what the reply does, if it is not as good an answer to the best move.
func (c choice) allowedQuietly() Fact {
	reply := c.reply()
	if reply.Len() == 0 || c.isAnswerToBoth(reply.first()) {
		return Fact{}
	}
	counts := func(f Fact) bool {
		allowed, _ := f.Keys()
		isForcedMove := f.Step().Before.InCheck() && groupOf(f.Theme) != "trade"
		hasPoint := f.Theme != Trade && f.Theme != TradeOffer || f.TradeReason() != "" || f.Theme == Trade && f.Actor.Kind() == rules.Queen
		return allowed != "" && !isForcedMove && hasPoint && c.isLargeEnough(f)
	}
	f := joined(reply.reasons(counts))
	if f.IsZero() {
		f = reply.afterExchange(func(f Fact) bool { return counts(f) && !c.best.playsSoon(f) })
	}
	// A pawn's move changes the position for good, so it is worth naming even where others would do.
	if f.IsZero() || f.size() < decisive && f.Step().Mover().Kind() != rules.Pawn && c.isOneOfMany(reply) {
		return Fact{}
	}
	return f
}

// playsSoon reports whether a variation has the move of a fact about another.
func (v variation) playsSoon(f Fact) bool {
	return slices.Contains(v.Cut(quietHorizon).Moves(), f.Step().Move)
}

// isOneOfMany reports whether another reply punishes the move as well as one does. Then the fault lies in the move,
// and not in what that reply happens to do.
func (c choice) isOneOfMany(reply variation) bool {
	return slices.ContainsFunc(c.prober.Top(c.move().After, 2), func(other uci.Line) bool {
		return other.First() != reply.first().Move && worth(reply.score)-worth(other.Score) < c.cost()/8
	})
}

// isAnswerToBoth reports whether the reply meets the best move as well as anything does, and hits nothing that the
// move played put there. Then it is not what went wrong.
func (c choice) isAnswerToBoth(reply motif.Step) bool {
	moved := c.move().To
	if reply.To == moved || reply.After.AttacksFrom(reply.To).Has(moved) && c.move().Mover().IsPiece() {
		return false
	}
	if c.best.Len() > 1 && c.best.Step(1).Move == reply.Move {
		return true
	}
	if !c.best.Line[1].Legal(reply.Move) {
		return false
	}
	const asGood = 25 // centipawns
	line, known := c.prober.Move(c.best.Line[1], reply.Move)
	return known && worth(line.Score)+worth(c.best.score) > -asGood
}

// missedQuietly returns what the best move does and the move played does not.
func (c choice) missedQuietly() Fact {
	isEvasion := c.best.first().Before.InCheck() && !c.best.first().Captures() && !feature.KingCanComeOut(c.best.Line[0])
	counts := func(f Fact) bool {
		return (!isEvasion || f.Theme == Threat) && c.isLargeEnough(f) && !c.played.doesToo(f)
	}
	found := c.best.reasons(counts)
	if len(found) > 0 && (found[0].size() > slight && found[0].Theme != Trade || found[0].Theme == Trade && found[0].TradeReason() != "") {
		return joined(found)
	}
	later := c.best.afterExchange(func(f Fact) bool {
		return counts(f) && !c.played.playsSoon(f)
	})
	if !later.IsZero() {
		return later
	}
	return joined(found)
}

// doesToo reports whether a variation's first move has the same merit as a fact about another.
func (v variation) doesToo(f Fact) bool {
	var own Fact
	switch {
	case f.Theme == Threat:
		own = v.threat()
		return !own.IsZero() && (own.Target() == f.Target() || own.size() >= f.size())
	case f.Defends():
		// A move whose line does not suffer the threat has dealt with it in some way.
		return !slices.Contains(v.Cut(4).Moves(), f.Then.Line.Step(0).Move) || !v.defence().IsZero()
	case f.Theme == Poison:
		return false
	}
	own = ideaOf(f.Theme).find(v)
	if own.IsZero() {
		return false
	}
	switch f.Theme {
	case Route, Preparation, Prevention:
		return own.Then.Step().To == f.Then.Step().To
	case Space:
		return feature.WingOf(own.Step().To) == feature.WingOf(f.Step().To)
	case OpenFile:
		return own.Step().To.File() == f.Step().To.File()
	default:
		return own.Target() == f.Target()
	}
}
