package rules

import "iter"

// Moves returns every legal move in a new slice, in the order of LegalMoves.
func (p *Position) Moves() []Move {
	const usualMoves = 48 // most positions have fewer, so one allocation serves
	moves := make([]Move, 0, usualMoves)
	for m := range p.LegalMoves() {
		moves = append(moves, m)
	}
	return moves
}

// LegalMoves yields every legal move, from the king's down to the pawns'.
func (p *Position) LegalMoves() iter.Seq[Move] {
	return func(yield func(Move) bool) { p.eachMove(yield) }
}

func (p *Position) eachMove(yield func(Move) bool) {
	for kind := King; kind >= Pawn; kind-- {
		for from := range p.Pieces(p.turn, kind).All() {
			for to := range p.Targets(from).All() {
				for m := p.MoveTo(from, to); ; m.Promotion-- {
					if !yield(m) {
						return
					}
					if m.Promotion <= Knight {
						break
					}
				}
			}
		}
	}
}

// MoveTo returns the mover's move between two squares, which promotes to a queen if it must promote.
func (p *Position) MoveTo(from, to Square) Move {
	if p.promotes(from, to) {
		return Move{from, to, Queen}
	}
	return Move{From: from, To: to}
}

// Legal reports whether a move can be played.
func (p *Position) Legal(m Move) bool {
	if !p.side[p.turn].Has(m.From) || !p.reach(m.From).Has(m.To) {
		return false
	}
	if p.promotes(m.From, m.To) {
		return m.Promotion > Pawn && m.Promotion < King && p.keepsKingSafe(m.From, m.To)
	}
	return m.Promotion == NoKind && p.keepsKingSafe(m.From, m.To)
}

// Targets returns the squares to which the mover's man on a square can legally go.
func (p *Position) Targets(from Square) Squares {
	if !p.side[p.turn].Has(from) {
		return 0
	}
	king, them := p.King(p.turn), p.turn.Other()
	if isPlain := from != king && p.enPassant == NoSquare; isPlain && p.AttackersThrough(king, them, p.Occupied()&^from.Set()) == 0 {
		return p.reach(from) // no check, and no pin
	}
	var targets Squares
	for to := range p.reach(from).All() {
		if p.keepsKingSafe(from, to) {
			targets |= to.Set()
		}
	}
	return targets
}

func (p *Position) promotes(from, to Square) bool {
	return p.kind[Pawn].Has(from) && to.For(p.turn).Rank() == 7
}

// reach returns where the mover's man on a square could go if its king's safety afterwards did not matter.
func (p *Position) reach(from Square) Squares {
	reach := p.AttacksFrom(from) &^ p.side[p.turn]
	switch {
	case p.kind[Pawn].Has(from):
		empty := ^p.Occupied().For(p.turn)
		push := from.For(p.turn).Set() << 8 & empty
		push |= push & RankSquares(2) << 8 & empty
		return push.For(p.turn) | reach&(p.Occupied()|p.enPassant.Set())
	case p.kind[King].Has(from):
		for rook := range (p.castling & p.side[p.turn]).All() {
			step := Square(1)
			if rook < from {
				step = -1
			}
			if Between(from, rook)&p.Occupied() == 0 && !p.InCheck() && p.Attackers(from+step, p.turn.Other()) == 0 {
				reach |= (from + 2*step).Set()
			}
		}
	}
	return reach
}

func (p *Position) keepsKingSafe(from, to Square) bool {
	king := p.King(p.turn)
	if from == king {
		king = to
	}
	taken := p.CapturedSquare(Move{From: from, To: to}).Set()
	occupied := p.Occupied()&^from.Set()&^taken | to.Set()
	return p.AttackersThrough(king, p.turn.Other(), occupied)&^taken == 0
}

func (p *Position) canMove() bool {
	for from := range p.side[p.turn].All() {
		if p.Targets(from) != 0 {
			return true
		}
	}
	return false
}
