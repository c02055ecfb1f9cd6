package cause

import (
	"slices"

	"kibitz/analysis/chance"
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// kingAttack finds a move that joins an attack on the king. The attack must go on in the continuations, and the
// score must fall if the queens are taken off the board.
func kingAttack(v variation) Fact {
	const leastDanger = 60 // centipawns
	s, side := v.first(), v.side()
	enemy, king := side.Other(), s.EnemyKing()
	was, is := feature.KingAttackers(s.Before, enemy), feature.KingAttackers(s.After, enemy)
	joins := is&^was != 0 && !was.Has(s.From)
	strips := feature.KingShelter(s.Before, enemy).Has(s.To)
	if !joins && !strips && !s.Checks() || retaken(v.Line, 0) && !strips || s.After.Pieces(side, rules.Queen) == 0 {
		return Fact{}
	}
	line := v.Settled(quietHorizon)
	isBlow := func(next motif.Step) bool {
		return next.Checks() || next.Captures() && next.To.Distance(king.Square) <= 2
	}
	gathers := max(feature.KingAttack(line.End(), side), feature.KingAttack(s.After, side)) >= feature.StrongKingAttack
	if feature.NonPawns(line.End(), side).Count() < 2 || !gathers && feature.KingAttack(s.After, side) < feature.StrongKingAttack-2 {
		return Fact{}
	}
	if !slices.ContainsFunc(slices.Concat(v.sequels()...), isBlow) {
		return Fact{}
	}
	if !strips && s.After.Pieces(enemy, rules.Queen) != 0 && !v.restsOn(leastDanger, withoutQueens) {
		return Fact{}
	}
	f := v.about(KingAttack, king)
	f.Line = line
	return f
}

func withoutQueens(board *[64]rules.Piece) {
	for square, piece := range board {
		if piece.Kind() == rules.Queen {
			board[square] = rules.NoPiece
		}
	}
}

// kingDefence finds a piece that comes back to a king under attack, or a king that steps away from it.
func kingDefence(v variation) Fact {
	s, side := v.first(), v.side()
	danger := feature.KingAttack(s.Before, side.Other())
	if s.Mover().Kind() == rules.King && v.isQuiet() && !feature.KingCanComeOut(s.Before) && exposure(s.After, side) < exposure(s.Before, side) {
		return v.about(KingDefence)
	}
	if !v.isQuiet() || s.After.Pieces(side.Other(), rules.Queen) == 0 || danger < feature.StrongKingAttack-1 || s.Mover().Kind() == rules.Pawn {
		return Fact{}
	}
	king, zone := s.After.King(side), feature.KingZone(s.After, side)
	arrives := s.To.Distance(king) <= 2 && s.To.Distance(king) < s.From.Distance(king)
	guardsMore := (s.After.AttacksFrom(s.To)&zone).Count() > (s.Before.AttacksFrom(s.From)&zone).Count() || zone.Has(s.To)
	flees := s.To == king && feature.KingAttack(s.After, side.Other()) < danger
	if !flees && (!arrives || !guardsMore) {
		return Fact{}
	}
	return v.about(KingDefence)
}

// exposure counts the squares from which a side's king could be checked, and that an enemy piece of the right kind
// attacks, with the enemy's sliding pieces that stand in line with it.
func exposure(p *rules.Position, side rules.Color) (count int) {
	king := p.King(side)
	for _, enemy := range motif.Pieces(p, feature.NonPawns(p, side.Other())) {
		count += (rules.Attacks(enemy.Piece, king, p.Occupied()) & p.AttacksFrom(enemy.Square) &^ p.Side(side.Other())).Count()
		if enemy.Slides() && rules.Attacks(enemy.Piece, enemy.Square, 0).Has(king) {
			count++
		}
	}
	return count
}

// luft finds a pawn that makes the first escape square for a king on its back rank.
func luft(v variation) Fact {
	s, side := v.first(), v.side()
	king := s.Before.King(side)
	exits := s.Before.AttacksFrom(king) & rules.RankSquares(1).For(side)
	heavy := s.Before.Pieces(side.Other(), rules.Rook) | s.Before.Pieces(side.Other(), rules.Queen)
	isShutIn := isTuckedAway(s.Before, side) && exits&^s.Before.Pieces(side, rules.Pawn) == 0
	if !isShutIn || !exits.Has(s.From) || !v.isQuiet() || heavy == 0 || s.Before.Phase() == rules.Opening {
		return Fact{}
	}
	return v.about(Luft)
}

func castling(v variation) Fact {
	if s := v.first(); !s.Before.IsCastling(s.Move) || s.Before.Phase() == rules.Endgame {
		return Fact{}
	}
	return v.about(Castling)
}

// isTuckedAway reports whether a king is on a wing of its first rank, as after castling.
func isTuckedAway(p *rules.Position, side rules.Color) bool {
	king := p.King(side).For(side)
	return king.Rank() == 0 && (king.File() < 3 || king.File() > 5)
}

// kingActivity finds a king that nears the centre, or the pawn that it goes on to take or attack.
func kingActivity(v variation) Fact {
	s, enemy := v.first(), v.side().Other()
	pawns := s.After.Pieces(enemy, rules.Pawn)
	if s.Mover().Kind() != rules.King || !feature.KingCanComeOut(s.Before) || s.Captures() || pawns|s.After.Pieces(v.side(), rules.Pawn) == 0 {
		return Fact{}
	}
	for ply := 2; ply < min(v.Len(), horizon); ply += 2 {
		if next := v.Step(ply); next.Mover().Kind() == rules.King && pawns.Has(next.To) && next.Captures() && s.To.Distance(next.To) < s.From.Distance(next.To) {
			return v.about(KingActivity, next.Taken())
		}
	}
	advances := rankOf(s.To, v.side()) > rankOf(s.From, v.side()) && feature.Centrality(s.To) >= feature.Centrality(s.From)
	arrives := feature.CentreDistance(v.Cut(quietHorizon).End().King(v.side())) < feature.CentreDistance(s.From)
	if feature.CentreDistance(s.To) < feature.CentreDistance(s.From) || advances || arrives {
		return v.about(KingActivity)
	}
	return Fact{}
}

// opposition finds a king that faces the other in a pawn ending, where the other would rather not have to move.
func opposition(v variation) Fact {
	s := v.first()
	enemy := s.EnemyKing()
	faces := s.To.Distance(enemy.Square) == 2 && (s.To.File() == enemy.Square.File() || s.To.Rank() == enemy.Square.Rank())
	isClear := rules.Between(s.To, enemy.Square)&s.After.Occupied() == 0
	if s.Mover().Kind() != rules.King || !faces || !isClear || !feature.IsPawnEnding(s.Before) || s.Captures() || chance.IsLosing(v.score) {
		return Fact{}
	}
	return v.about(Opposition, enemy)
}

// keepsOut finds a move in a pawn ending that takes from the enemy king a square, the Pivot's, by which it would
// come forward.
func keepsOut(v variation) Fact {
	s, king := v.first(), v.first().EnemyKing()
	if !feature.IsPawnEnding(s.Before) || s.Captures() || s.Before.InCheck() {
		return Fact{}
	}
	closed := s.Before.Pass().Targets(king.Square) &^ s.After.Targets(king.Square)
	for square := range (closed &^ feature.RanksAhead(king.Square, v.side())).All() {
		if feature.Centrality(square) > 0 {
			f := v.about(KeepsOut, king)
			f.Pivot.Square = square
			return f
		}
	}
	return Fact{}
}

// cutOff finds a rook that takes the file or rank next to the enemy king, and keeps it from a passed pawn.
func cutOff(v variation) Fact {
	s, side := v.first(), v.side()
	king := s.EnemyKing()
	if !v.posts(rules.Rook) || s.Checks() || feature.NonPawns(s.After, side.Other()).Count() > 1 || feature.NonPawns(s.After, side).Count() > 1 {
		return Fact{}
	}
	between := func(a, line, b int) bool { return (a-line)*(b-line) < 0 }
	for pawn := range (feature.PassedPawns(s.After, side) | feature.PassedPawns(s.After, side.Other())).All() {
		fence := s.After.AttacksFrom(s.To) & s.After.AttacksFrom(king.Square) & rules.FileSquares(s.To.File())
		if s.From.File() != s.To.File() && between(king.Square.File(), s.To.File(), pawn.File()) && fence.Count() > 1 {
			return v.about(CutOff, king, motif.PieceAt(s.After, pawn))
		}
	}
	return Fact{}
}
