package rules

// Exchange returns the material, in pawns, that a legal move wins if both sides then capture on its
// square with their cheapest pieces for as long as that pays. Only legal captures count.
func (p *Position) Exchange(m Move) int {
	after := p.Imagine(m)
	_, reply := after.BestCapture(m.To)
	return p.Gain(m) - max(reply, 0)
}

// Gain returns the material, in pawns, that a legal move takes or makes.
func (p *Position) Gain(m Move) int {
	return p.Captured(m).Value() + max(m.Promotion.Value()-Pawn.Value(), 0)
}

// BestCapture returns the cheapest legal capture on an occupied square and its Exchange, or the zero
// Move if the side to move has none.
func (p *Position) BestCapture(s Square) (Move, int) {
	attackers := p.Attackers(s, p.turn)
	for kind := Pawn; kind <= King && attackers != 0; kind++ {
		for left := attackers & p.kind[kind]; left != 0; left &= left - 1 {
			if m := p.MoveTo(left.First(), s); p.Legal(m) {
				return m, p.Exchange(m)
			}
		}
	}
	return Move{}, 0
}
