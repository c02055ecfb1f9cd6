package cause

import (
	"kibitz/analysis/chance"
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// trade finds a piece given for its equal.
func trade(v variation) Fact {
	s := v.first()
	if !s.Mover().IsPiece() || s.Mover().Worth() != s.Taken().Worth() || !retaken(v.Line, 0) {
		return Fact{}
	}
	if last, ok := motif.LastStep(s.Before); ok && last.To == s.To && last.Captures() {
		return Fact{} // the other side began it
	}
	f := fact(Trade, v.Line, 0, s.Mover(), s.Taken())
	f.Line = v.Cut(2)
	return f
}

// facing returns the enemy piece of equal worth that the piece on a square can be traded for, or the zero Piece.
func facing(p *rules.Position, s rules.Square) motif.Piece {
	own := motif.PieceAt(p, s)
	for _, enemy := range motif.Pieces(p, p.Attackers(s, own.Color().Other())) {
		// If either is loose, it is won and not traded, unless its side is to move and can take first.
		isEven := !motif.Loose(p, s) || p.Turn() == own.Color() && p.AttacksFrom(s).Has(enemy.Square) && !motif.Loose(p, enemy.Square)
		if own.IsPiece() && enemy.Worth() == own.Worth() && isEven {
			return enemy
		}
	}
	return motif.Piece{}
}

// tradeOffer finds a piece that is set against its equal.
func tradeOffer(v variation) Fact {
	s := v.first()
	enemy := facing(s.After, s.To)
	if s.Captures() || enemy.IsZero() || facing(s.Before, s.From) == enemy {
		return Fact{}
	}
	if !s.After.AttacksFrom(s.To).Has(enemy.Square) && !retaken(v.Line, 0) {
		return Fact{} // a knight on a square that a bishop covers offers nothing until it is taken
	}
	return v.about(TradeOffer, enemy)
}

// keepsPieces finds a piece that steps away from a trade.
func keepsPieces(v variation) Fact {
	s := v.first()
	enemy := facing(s.Before, s.From)
	if enemy.IsZero() || !v.isQuiet() || !facing(s.After, s.To).IsZero() {
		return Fact{}
	}
	justCame := s.Before.LastMove().To == enemy.Square && s.Before.Previous() != nil
	if !s.Before.AttacksFrom(s.From).Has(enemy.Square) && !justCame {
		if wish, known := v.prober.Best(s.Before.Pass()); !known || wish.First().To != s.From {
			return Fact{}
		}
	}
	return v.about(KeepsPieces, enemy)
}

// liquidation finds a move that has the last pieces traded at once.
func liquidation(v variation) Fact {
	if feature.IsPawnEnding(v.Line[0]) {
		return Fact{}
	}
	for plies := 2; plies <= min(v.Len(), 3); plies++ {
		if end := v.Line[plies]; feature.IsPawnEnding(end) && end.Occupied().Count() > 2 && (isForcing(v.first()) || retaken(v.Line, 0)) {
			f := v.about(Liquidation)
			f.Line, f.Wins = v.Cut(plies), chance.IsWinning(v.score)
			return f
		}
	}
	return Fact{}
}

// Reason is why an even trade suits one side. The zero Reason is none that the board shows.
type Reason string

// The reasons, as they apply to the side that the trade suits.
const (
	IntoPawnEnding Reason = "pawnEnding"  // only kings and pawns remain, so the engine's verdict is final
	Ahead          Reason = "ahead"       // it has more material
	UnderAttack    Reason = "underAttack" // a piece that bore on its king goes
	BishopPair     Reason = "bishopPair"  // the other side loses the pair of bishops
	Rescue         Reason = "rescue"      // its piece was about to be won
)

// TradeReason returns why it would suit a side to trade one of its pieces for one of the enemy's.
func TradeReason(p *rules.Position, ours, theirs motif.Piece) Reason {
	side := ours.Color()
	switch {
	case (feature.NonPawns(p, side) | feature.NonPawns(p, side.Other())).Count() == 2:
		return IntoPawnEnding
	case motif.Cheapest(p, p.Attackers(ours.Square, side.Other())).Kind() == rules.Pawn && p.Turn() == side:
		return Rescue
	case motif.Balance(p, side) >= 2:
		return Ahead
	case feature.KingAttackers(p, side).Has(theirs.Square) && feature.KingAttack(p, side.Other()) >= feature.StrongKingAttack && p.Pieces(side.Other(), rules.Queen) != 0:
		return UnderAttack
	case theirs.Kind() == rules.Bishop && ours.Kind() == rules.Knight && p.Pieces(side.Other(), rules.Bishop).Count() == 2:
		return BishopPair
	default:
		return ""
	}
}

// TradeReason returns why the trade that a fact makes or offers suits its side.
func (f Fact) TradeReason() Reason {
	board := f.Step().Before
	if f.Theme == TradeOffer {
		board = f.Step().After
	}
	return TradeReason(board, f.Actor, f.Target())
}
