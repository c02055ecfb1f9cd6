package cause

import (
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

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
	case king.Kind == LoosenedKing && c.kingSuffers():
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
	case !c.settler().IsZero():
		return PawnStructure, Flaw{Kind: LeftHole, Piece: c.settler()}
	case !c.doomedPawn().IsZero():
		return PawnStructure, Flaw{Kind: WeakenedPawn, Piece: c.doomedPawn()}
	case losesTime(s) && !losesTime(best) && !isForcing(best):
		return SlowDevelopment, Flaw{Kind: LostTime}
	case c.releasesTension():
		return CentralPlay, Flaw{Kind: ReleasedTension, Piece: motif.PieceAt(s.Before, (s.Before.AttacksFrom(s.From) & s.Before.Pieces(them, rules.Pawn)).First())}
	case s.Captures() || c.stake() > slight || c.cost() > lasting || !c.doesHarm():
		return "", Flaw{}
	case !shutIn(s).IsZero():
		return PieceActivity, Flaw{Kind: ShutIn, Piece: shutIn(s)}
	case s.Mover().Kind() == rules.Knight && s.To.File()%7 == 0:
		return PieceActivity, Flaw{Kind: Offside, Piece: s.Moved()}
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

// kingSuffers reports whether the mover would be a fair part of the loss better off without the queens.
func (c choice) kingSuffers() bool {
	p := c.move().After
	hasQueens := p.Pieces(rules.White, rules.Queen) != 0 && p.Pieces(rules.Black, rules.Queen) != 0
	return hasQueens && !c.played.restsOn(-c.cost()/3, withoutQueens)
}

// losesTime reports whether a quiet move does nothing for development or the centre, with two pieces still at home.
func losesTime(s motif.Step) bool {
	atHome := feature.Undeveloped(s.Before, s.Side())
	if s.Before.Phase() != rules.Opening || atHome.Count() < 2 || s.Captures() || s.Before.InCheck() || motif.EnPrise(s.Before, s.From) {
		return false
	}
	if s.Mover().Kind() == rules.Pawn {
		fromEdge := min(s.From.File(), 7-s.From.File())
		return fromEdge == 0 || fromEdge == 1 && rankOf(s.To, s.Side()) > 2
	}
	return !atHome.Has(s.From) && !s.Before.IsCastling(s.Move)
}

// doomedPawn returns the pawn that the move leaves without a pawn to guard it, and that its line then loses.
func (c choice) doomedPawn() motif.Piece {
	s, side := c.move(), c.move().Side()
	played, best := c.played.Settled(horizon+1), c.best.Settled(horizon+1)
	if s.Mover().Kind() != rules.Pawn || played.Gain(played.Len()) >= min(best.Gain(best.Len()), 0) {
		return motif.Piece{}
	}
	for _, pawn := range motif.Pieces(s.After, s.After.Pieces(side, rules.Pawn)) {
		was := pawn.Square
		if was == s.To {
			was = s.From
		}
		isNewlyWeak := feature.PawnCanGuard(s.Before, was, side) && !feature.PawnCanGuard(s.After, pawn.Square, side)
		if isNewlyWeak && takes(played, pawn) && !takes(best, pawn) {
			return pawn
		}
	}
	return motif.Piece{}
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
	isPush := s.Mover().Kind() == rules.Pawn && !s.Captures()
	isPositional := c.stake() <= slight && !retaken(c.played.Line, 0)
	return isPush && inContact && isPositional && s.Before.Phase() != rules.Endgame
}

// settler returns the enemy piece that soon stays on a square which the move leaves weak, or the zero Piece.
func (c choice) settler() motif.Piece {
	holes := feature.Holes(c.move()) &^ feature.Holes(c.best.first())
	for ply := 1; ply < min(c.played.Len()-1, quietHorizon); ply += 2 {
		s := c.played.Step(ply)
		if holes.Has(s.To) && s.Mover().IsPiece() && s.Mover().Kind() != rules.Queen && !s.Captures() && !retaken(c.played.Line, ply) {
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
