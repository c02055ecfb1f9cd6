package query

import (
	"context"
	"fmt"
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// onTrade judges the strongest trade that the student can make, or else offer.
func (q *inquiry) onTrade(ctx context.Context) (Answer, error) {
	side, kind, what := q.student(), rules.KindNamed(q.Piece), "pieces"
	if kind != rules.NoKind {
		what = kind.String() + "s"
	}
	var trades, offers []rules.Move
	p := q.turnOf(side)
	if p != nil {
		trades, offers = tradesIn(p, kind)
	}
	a := saying(fmt.Sprintf("%s no trade of %s on the board, and no move that offers one.", q.has(side), what))
	if moves := slices.Concat(trades, offers); moves != nil {
		lead := ""
		if trades != nil {
			moves = trades
		} else {
			q.Whether, lead = "", fmt.Sprintf("No trade of %s is on the board, but one can be offered.", what)
		}
		if p != q.position {
			q.Whether, lead = "", sentences(lead, "If it were "+side.String()+"'s move:")
		}
		var err error
		if a, err = q.onStrongest(ctx, p, moves); err != nil {
			return a, err
		}
		a.Text = sentences(lead, a.Text)
	}
	rule := "As the board stands, material is level, so trade when the piece that you give does less than the one that you take."
	if lead := motif.Balance(q.position, side); lead > 0 {
		rule = sentences(materialOf(q.position), "As a rule, the side that is ahead gains by trading pieces, and should keep pawns.")
	} else if lead < 0 {
		rule = sentences(materialOf(q.position), "As a rule, the side that is behind should keep pieces on, and trade pawns.")
	}
	a.Text = coach.Paragraphs(a.Text, rule)
	return a.teaching("trades"), nil
}

// tradesIn returns the moves by which a piece takes its equal, and those by which it faces its like without being lost.
// With a kind, that is one of the two.
func tradesIn(p *rules.Position, kind rules.Kind) (trades, offers []rules.Move) {
	for _, m := range p.Moves() {
		mover, taken := p.At(m.From).Kind(), p.Captured(m)
		switch {
		case kind == rules.NoKind && mover == rules.Pawn, kind != rules.NoKind && mover != kind && taken != kind, mover == rules.King:
		case taken.Value() == mover.Value():
			trades = append(trades, m)
		case taken == rules.NoKind && p.Play(m).Attackers(m.To, p.Turn().Other())&p.Pieces(p.Turn().Other(), mover) != 0 && p.Exchange(m) >= 0:
			offers = append(offers, m)
		}
	}
	return trades, offers
}
