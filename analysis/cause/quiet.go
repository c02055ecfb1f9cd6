package cause

import (
	"slices"

	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// quiet returns the cause in what the reply or the best move does without forcing anything, or in a flaw of the
// move itself. Each must set the two moves apart, and be large enough for the loss.
func (c choice) quiet() Cause {
	cause := Cause{Allowed: c.allowedQuietly(), Missed: c.missedQuietly()}
	flawKey, flaw := c.quietFlaw(cause.Allowed)
	switch isOwnStory := flaw.Kind != "" && flawKey != KingSafety; {
	case isOwnStory && cause.Allowed.size() > slight && flawKey != BadTrade:
		flawKey, flaw = "", Flaw{}
	case isOwnStory && cause.Allowed.Ply == 0:
		cause.Allowed = Fact{}
	}
	cause.Flaw = flaw
	if cause.Missed.size() <= slight && cause.Missed.Theme != Guard {
		if stopped := c.stopped(); !stopped.IsZero() {
			cause.Missed = stopped
		}
	}
	if cause.Allowed.size() <= slight && cause.Allowed.Then == nil && cause.Missed.size() > slight {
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
		return c.stake() <= f.size()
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
	if found := reply.reasons(counts); found != nil {
		return joined(found)
	}
	return reply.afterExchange(func(f Fact) bool {
		return counts(f) && !slices.Contains(c.best.Cut(quietHorizon).Moves(), f.Step().Move)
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
	if c.best.first().Before.InCheck() && !c.best.first().Captures() && !feature.KingCanComeOut(c.best.Line[0]) {
		return Fact{}
	}
	counts := func(f Fact) bool { return c.isLargeEnough(f) && !c.played.doesToo(f) }
	found := c.best.reasons(counts)
	if len(found) > 0 && (found[0].size() > slight && found[0].Theme != Trade || found[0].Theme == Trade && found[0].TradeReason() != "") {
		return joined(found)
	}
	later := c.best.afterExchange(func(f Fact) bool {
		return counts(f) && !slices.Contains(c.played.Cut(quietHorizon).Moves(), f.Step().Move)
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

// quietFlaw returns the lasting harm that the move does to its own side, which the best move avoids.
func (c choice) quietFlaw(allowed Fact) (Key, Flaw) {
	s, best, them := c.move(), c.best.first(), c.move().Side().Other()
	king, traded := kingFlaw(s), trade(c.played)
	if kingFlaw(best).Kind == king.Kind {
		king = Flaw{}
	}
	attacksKing := allowed.Theme == KingAttack || allowed.Theme == Threat && allowed.Then.Theme == Mate
	switch weak := newWeakness(s); {
	case king.Kind != "" && attacksKing:
		return KingSafety, king
	case c.isUnevenTrade():
		return BadTrade, Flaw{Kind: TradedUnevenly, Material: swingAlong(c.played.Settled(2), s.Side())}
	case c.stake() > lasting:
		return "", Flaw{}
	case king.Kind == LostCastling && s.After.Pieces(them, rules.Queen) != 0:
		return KingSafety, king
	case !traded.IsZero() && best.To != s.To && !takes(c.best.Cut(4), s.Taken()):
		return BadTrade, Flaw{Kind: Traded, Piece: s.Taken()}
	case len(weak) > 0 && best.To == s.To && len(newWeakness(best)) == 0 && c.weaknessTells():
		return PawnStructure, Flaw{Kind: SpoiltPawns, Piece: weak[0]}
	case c.releasesTension():
		return CentralPlay, Flaw{Kind: ReleasedTension, Piece: motif.PieceAt(s.Before, (s.Before.AttacksFrom(s.From) & s.Before.Pieces(them, rules.Pawn)).First())}
	case s.Captures() || c.stake() > (slight+lasting)/2 || !c.doesHarm():
		return "", Flaw{}
	case king.Kind == LoosenedKing && s.After.Pieces(them, rules.Queen) != 0:
		return KingSafety, king
	case !c.settler().IsZero():
		return PawnStructure, Flaw{Kind: LeftHole, Piece: c.settler()}
	case !shutIn(s).IsZero():
		return PieceActivity, Flaw{Kind: ShutIn, Piece: shutIn(s)}
	case retreats(s) && !retreats(best):
		return PieceActivity, Flaw{Kind: Retreated, Piece: s.Moved()}
	case s.Mover().Kind() == rules.King && feature.KingCanComeOut(s.Before) && feature.CentreDistance(s.To) > feature.CentreDistance(s.From):
		return PassiveKing, Flaw{Kind: KingWithdrew, Piece: s.Moved()}
	default:
		return "", Flaw{}
	}
}

// isUnevenTrade reports whether the move begins captures that give pieces for others, to no gain, and the best does not.
func (c choice) isUnevenTrade() bool {
	captures := c.played.Settled(2)
	swing := swingAlong(captures, c.move().Side())
	givesPiece := len(swing.Given) > 0 && swing.Given[0] != rules.Pawn
	return c.move().Captures() && retaken(c.played.Line, 0) && givesPiece && len(swing.Won) > 0 && swing.Net <= 1 &&
		captures.Len() <= quietHorizon && c.best.first().To != c.move().To
}

// doesHarm reports whether the move is worse than no move at all by a fair part of its cost. If not, it only
// fails to do something else. Where a threat had to be met there is no telling, and it may.
func (c choice) doesHarm() bool {
	idle, known := c.prober.Best(c.played.Line[0].Pass())
	if !known || !c.played.defence().IsZero() {
		return true
	}
	return -worth(idle.Score)-worth(c.played.score) >= c.cost()/5
}

// weaknessTells reports whether a pawn's capture is worth less for the file on which it leaves the pawn.
func (c choice) weaknessTells() bool {
	s := c.move()
	beside := rules.SquareAt(s.From.File(), s.To.Rank())
	if s.After.Occupied().Has(beside) {
		beside = s.From
	}
	mended := func(board *[64]rules.Piece) { board[beside], board[s.To] = board[s.To], rules.NoPiece }
	return c.stake() <= slight || !c.played.restsOn(-c.cost()/3, mended)
}

// releasesTension reports whether a pawn advances past one that it could have taken, while the best move keeps
// them in contact or takes.
func (c choice) releasesTension() bool {
	s := c.move()
	theirs := s.Before.Pieces(s.Side().Other(), rules.Pawn)
	inContact := s.Before.AttacksFrom(s.From)&theirs != 0 && s.After.AttacksFrom(s.To)&theirs == 0
	return s.Mover().Kind() == rules.Pawn && !s.Captures() && inContact && s.Before.Phase() != rules.Endgame && c.stake() <= slight && !retaken(c.played.Line, 0)
}

// settler returns the enemy knight or bishop that soon stays on a square which the move leaves weak, or the zero Piece.
func (c choice) settler() motif.Piece {
	holes := feature.Holes(c.move()) &^ feature.Holes(c.best.first())
	for ply := 1; ply < min(c.played.Len()-1, horizon); ply += 2 {
		s := c.played.Step(ply)
		if holes.Has(s.To) && s.Mover().Worth() == rules.Knight.Value() && !s.Captures() && !retaken(c.played.Line, ply) {
			return s.Moved()
		}
	}
	return motif.Piece{}
}

// shutIn returns the mover's bishop that a move leaves with hardly a square, or the zero Piece.
func shutIn(s motif.Step) motif.Piece {
	for bishop := range (s.After.Pieces(s.Side(), rules.Bishop) &^ s.To.Set()).All() {
		if was, is := feature.Scope(s.Before, bishop), feature.Scope(s.After, bishop); is <= 2 && is <= was-scopeStep {
			return motif.PieceAt(s.After, bishop)
		}
	}
	return motif.Piece{}
}

// retreats reports whether a quiet move leaves a piece with little scope, and much less than it had.
func retreats(s motif.Step) bool {
	if !s.Mover().IsPiece() || isForcing(s) || s.Before.InCheck() || feature.Undeveloped(s.Before, s.Side()).Has(s.From) {
		return false
	}
	was, is := feature.Scope(s.Before, s.From), feature.Scope(s.After, s.To)
	return is <= was-scopeStep && 2*is <= was
}
