package cause

import (
	"slices"

	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// scopeStep is a change of scope that shows on the board: about half of a knight's.
const scopeStep = 3

// posts reports whether the first move puts a piece of one of some kinds on a square, with no capture by either side.
func (v variation) posts(kinds ...rules.Kind) bool {
	return v.isQuiet() && slices.Contains(kinds, v.first().Mover().Kind())
}

var anyPiece = []rules.Kind{rules.Knight, rules.Bishop, rules.Rook, rules.Queen}

func activity(v variation) Fact {
	if s := v.first(); !v.posts(anyPiece...) || feature.Scope(s.After, s.To) < feature.Scope(s.Before, s.From)+scopeStep {
		return Fact{}
	}
	return v.about(Activity)
}

func centralising(v variation) Fact {
	s := v.first()
	if !v.posts(rules.Knight, rules.Queen) || feature.Centrality(s.To) < 3 || feature.Centrality(s.From) == 3 {
		return Fact{}
	}
	return v.about(Centralising)
}

func development(v variation) Fact {
	s := v.first()
	if !feature.Undeveloped(s.Before, v.side()).Has(s.From) || s.Captures() || s.Before.Phase() == rules.Endgame {
		return Fact{}
	}
	return v.about(Development)
}

// tempo finds an attack by a cheaper piece on one that then runs.
func tempo(v variation) Fact {
	if v.Len() < 2 {
		return Fact{}
	}
	s, reply := v.first(), v.Step(1)
	chased := reply.Mover()
	if isForcing(s) || reply.Captures() || !chased.IsPiece() || chased.Worth() <= s.Moved().Worth() || !s.After.AttacksFrom(s.To).Has(chased.Square) {
		return Fact{}
	}
	f := v.about(Tempo, chased)
	f.Line = v.Cut(2)
	return f
}

func outpost(v variation) Fact {
	if s := v.first(); !v.posts(rules.Knight, rules.Bishop, rules.Rook) || !feature.IsOutpost(s.After, s.To, v.side()) {
		return Fact{}
	}
	return v.about(Outpost)
}

// route finds where a piece is going: the better square that it moves on to in several continuations.
func route(v variation) Fact {
	s := v.first()
	if !v.posts(rules.Knight, rules.Bishop, rules.Rook) {
		return Fact{}
	}
	isOnward := func(next motif.Step) bool {
		goesOn := next.From == s.To && next.To != s.From && !next.Captures() && !motif.EnPrise(next.Before, next.From)
		return goesOn && !s.Before.AttacksFrom(s.From).Has(next.To)
	}
	next, found := v.recurring(isOnward)
	if s.Mover().Kind() == rules.Knight && !found {
		// One continuation will do where the board confirms it.
		for _, step := range slices.Concat(v.sequels()...) {
			if !found && isOnward(step) && (feature.IsOutpost(step.After, step.To, v.side()) || feature.Centrality(step.To) > max(feature.Centrality(s.To), 1)) {
				next, found = step, true
			}
		}
	}
	if !found {
		return Fact{}
	}
	f := v.about(Route)
	f.Then = following(next)
	return f
}

// openFile finds a rook that comes to a file with no pawn of its own in front. The Target is a rook or a queen
// that it joins there.
func openFile(v variation) Fact {
	s, side := v.first(), v.side()
	pawns := s.After.Pieces(side, rules.Pawn)
	arrives := pawns&rules.FileSquares(s.To.File()) == 0 && s.From.File() != s.To.File()
	if !v.posts(rules.Rook, rules.Queen) || !arrives || s.Checks() || pawns.Count() < 3 {
		return Fact{}
	}
	partners := s.After.AttacksFrom(s.To) & rules.FileSquares(s.To.File()) & s.After.Pieces(side, rules.Rook)
	if partners == 0 && s.Mover().Kind() == rules.Queen {
		return Fact{}
	}
	return v.about(OpenFile, motif.Pieces(s.After, partners)...)
}

// diagonal finds a bishop or a queen that comes to a long open diagonal. The Pivot's square is its far end.
func diagonal(v variation) Fact {
	const long = 4 // squares in one direction
	s := v.first()
	if !v.posts(rules.Bishop) {
		return Fact{}
	}
	reach := s.After.AttacksFrom(s.To) &^ s.Before.AttacksFrom(s.From) &^ s.After.Side(v.side()) & feature.RanksAhead(s.To, v.side())
	for end := range reach.All() {
		if end.Distance(s.To) >= long-1 && (end.Distance(s.To) >= long || s.After.Side(v.side().Other()).Has(end)) && !rules.Ray(s.To, end).Has(s.From) {
			f := v.about(Diagonal)
			f.Pivot.Square = end
			return f
		}
	}
	return Fact{}
}

func seventhRank(v variation) Fact {
	s, enemy := v.first(), v.side().Other()
	seventh := rules.RankSquares(6).For(v.side())
	hasTargets := seventh&s.After.Pieces(enemy, rules.Pawn) != 0 || rankOf(s.After.King(enemy), enemy) == 0
	isHeavy := s.Mover().IsPiece() && s.Mover().Worth() >= rules.Rook.Value()
	arrives := seventh.Has(s.To) && !seventh.Has(s.From)
	if !isHeavy || !arrives || !hasTargets || isForcing(s) || attacked(s.After, s.To) {
		return Fact{}
	}
	return v.about(SeventhRank)
}

// pinning finds a move that pins a piece, the Pivot, to the king or the queen, or attacks one that is so pinned.
func pinning(v variation) Fact {
	s := v.first()
	if !v.isQuiet() || s.Checks() {
		return Fact{}
	}
	for square := range (s.After.AttacksFrom(s.To) &^ s.Before.AttacksFrom(s.From) & s.After.Side(v.side().Other())).All() {
		pinned := motif.PieceAt(s.After, square)
		pinner, shielded := motif.Pinner(s.After, square)
		alongItsLine := pinned.Slides() && s.After.AttacksFrom(square).Has(pinner.Square)
		matters := shielded.Worth() > max(pinner.Worth(), rules.Rook.Value())
		pinsMerePawn := !pinned.IsPiece() && pinner.Square == s.To
		if pinner.IsZero() || !matters || alongItsLine || pinsMerePawn {
			continue
		}
		f := fact(Pinning, v.Line, 0, pinner, shielded)
		f.Pivot = pinned
		return f
	}
	return Fact{}
}

// targeting finds a piece that adds to the attack on a pawn which no pawn guards, and which is weak or is taken in
// a continuation.
func targeting(v variation) Fact {
	s, enemy := v.first(), v.side().Other()
	if !v.posts(anyPiece...) {
		return Fact{}
	}
	pawns := s.After.Pieces(enemy, rules.Pawn)
	for pawn := range (s.After.AttacksFrom(s.To) &^ s.Before.AttacksFrom(s.From) & pawns).All() {
		if s.After.Attackers(pawn, enemy)&pawns != 0 {
			continue
		}
		isWeak := !feature.PawnCanGuard(s.After, pawn, enemy) && rankOf(pawn, enemy) > 1
		falls := slices.ContainsFunc(slices.Concat(v.sequels()...), func(next motif.Step) bool { return next.To == pawn && next.Captures() })
		if isWeak || falls || s.After.Attackers(pawn, v.side()).Count() > 1 {
			return v.about(Targeting, motif.PieceAt(s.After, pawn))
		}
	}
	return Fact{}
}
