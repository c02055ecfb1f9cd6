package motif

import "kibitz/engine/rules"

// Defenders returns the friends that guard the piece on a square, ignoring pins. A friend counts even
// if it stands behind an attacker, since it recaptures once that attacker has taken.
func Defenders(p *rules.Position, s rules.Square) rules.Squares {
	side := p.At(s).Color()
	return p.AttackersThrough(s, side, p.Occupied()&^p.Attackers(s, side.Other()))
}

// Loose reports whether nothing guards the piece on a square.
func Loose(p *rules.Position, s rules.Square) bool { return Defenders(p, s) == 0 }

// EnPrise reports whether the piece on a square is attacked while loose, or by a cheaper piece. It judges
// by looks; Position.Exchange counts.
func EnPrise(p *rules.Position, s rules.Square) bool {
	piece := PieceAt(p, s)
	attacker := Cheapest(p, p.Attackers(s, piece.Color().Other()))
	return !attacker.IsZero() && (attacker.Worth() < piece.Worth() || Loose(p, s))
}

// Cheapest returns the least valuable piece on some occupied squares, or the zero Piece.
func Cheapest(p *rules.Position, squares rules.Squares) Piece {
	var cheapest Piece
	for s := range squares.All() {
		if piece := PieceAt(p, s); cheapest.IsZero() || piece.Worth() < cheapest.Worth() {
			cheapest = piece
		}
	}
	return cheapest
}

// Behind returns the piece that a sliding piece would attack if the piece in front were gone, or the zero
// Piece. The piece must attack the piece in front.
func Behind(p *rules.Position, slider, front rules.Square) Piece {
	if !PieceAt(p, slider).Slides() {
		return Piece{}
	}
	occupied := p.Occupied() &^ front.Set()
	return PieceAt(p, (rules.Attacks(p.At(slider), slider, occupied) & rules.Ray(slider, front) & occupied).First())
}

// Pinner returns the enemy piece that pins the piece on a square to a more valuable friend, and that
// friend; both are zero if there is no pin. A pin to the king comes before any other.
func Pinner(p *rules.Position, s rules.Square) (pinner, shielded Piece) {
	piece := PieceAt(p, s)
	for from := range p.Attackers(s, piece.Color().Other()).All() {
		behind := Behind(p, from, s)
		if behind.Color() == piece.Color() && behind.Worth() > max(piece.Worth(), shielded.Worth()) {
			pinner, shielded = PieceAt(p, from), behind
		}
	}
	return pinner, shielded
}
