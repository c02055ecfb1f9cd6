package motif

import "kibitz/engine/rules"

// Defenders returns the friends that guard the man on a square, ignoring pins. A friend counts even
// if it stands behind an attacker, since it recaptures once that attacker has taken.
func Defenders(p *rules.Position, s rules.Square) rules.Squares {
	side := p.At(s).Color()
	return p.AttackersThrough(s, side, p.Occupied()&^p.Attackers(s, side.Other()))
}

// Loose reports whether nothing guards the man on a square.
func Loose(p *rules.Position, s rules.Square) bool { return Defenders(p, s) == 0 }

// EnPrise reports whether the man on a square is attacked while loose, or by a cheaper man. It judges
// by looks; Exchange counts.
func EnPrise(p *rules.Position, s rules.Square) bool {
	man := ManAt(p, s)
	attacker := Cheapest(p, p.Attackers(s, man.Color().Other()))
	return !attacker.IsZero() && (attacker.Worth() < man.Worth() || Loose(p, s))
}

// Cheapest returns the least valuable man on some occupied squares, or the zero Man.
func Cheapest(p *rules.Position, squares rules.Squares) Man {
	var cheapest Man
	for s := range squares.All() {
		if man := ManAt(p, s); cheapest.IsZero() || man.Worth() < cheapest.Worth() {
			cheapest = man
		}
	}
	return cheapest
}

// Exchange returns the material, in pawns, that a legal move wins if both sides then capture on its
// square with their cheapest men for as long as that pays. Only legal captures count.
func Exchange(p *rules.Position, m rules.Move) int {
	after := p.Play(m)
	_, reply := BestCapture(after, m.To)
	return Balance(after, p.Turn()) - Balance(p, p.Turn()) - max(reply, 0)
}

// BestCapture returns the cheapest legal capture on an occupied square and its Exchange, or the zero
// Move if the side to move has none.
func BestCapture(p *rules.Position, s rules.Square) (rules.Move, int) {
	for attackers := p.Attackers(s, p.Turn()); attackers != 0; {
		man := Cheapest(p, attackers)
		if m := MoveTo(p, man.Square, s); p.Legal(m) {
			return m, Exchange(p, m)
		}
		attackers &^= man.Square.Set()
	}
	return rules.Move{}, 0
}

// MoveTo returns the move between two squares, which promotes to a queen if it must promote.
func MoveTo(p *rules.Position, from, to rules.Square) rules.Move {
	m := rules.Move{From: from, To: to}
	if p.At(from).Kind() == rules.Pawn && to.For(p.Turn()).Rank() == 7 {
		m.Promotion = rules.Queen
	}
	return m
}

// Behind returns the man that a sliding piece would attack if the man in front were gone, or the zero
// Man. The piece must attack the man in front.
func Behind(p *rules.Position, slider, front rules.Square) Man {
	if !ManAt(p, slider).Slides() {
		return Man{}
	}
	occupied := p.Occupied() &^ front.Set()
	return ManAt(p, (rules.Attacks(p.At(slider), slider, occupied) & rules.Ray(slider, front) & occupied).First())
}

// Pinner returns the enemy piece that pins the man on a square to a more valuable friend, and that
// friend; both are zero if there is no pin. A pin to the king comes before any other.
func Pinner(p *rules.Position, s rules.Square) (pinner, shielded Man) {
	man := ManAt(p, s)
	for from := range p.Attackers(s, man.Color().Other()).All() {
		behind := Behind(p, from, s)
		if behind.Color() == man.Color() && behind.Worth() > max(man.Worth(), shielded.Worth()) {
			pinner, shielded = ManAt(p, from), behind
		}
	}
	return pinner, shielded
}
