package query

import (
	"context"
	"fmt"

	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// hanging returns a side's pieces that lose material to a capture, by the count of that square alone.
func hanging(p *rules.Position, side rules.Color) (squares rules.Squares) {
	taking := p
	if p.Turn() == side {
		taking = p.Pass()
	}
	for s := range (p.Side(side) &^ p.King(side).Set()).All() {
		if taking == nil && motif.EnPrise(p, s) {
			squares |= s.Set()
		} else if taking != nil {
			if _, gain := taking.BestCapture(s); gain > 0 {
				squares |= s.Set()
			}
		}
	}
	return squares
}

func (q *inquiry) onHanging(context.Context) (Answer, error) {
	p, first := q.position, q.side()
	a, found := Answer{}.teaching("loose-pieces"), hanging(p, first) != 0 || q.Side == "" && hanging(p, first.Other()) != 0
	for _, side := range []rules.Color{first, first.Other()} {
		text, loose := q.has(side)+" nothing hanging.", rules.Squares(0)
		if hung := hanging(p, side); hung != 0 {
			text = fmt.Sprintf("%s %s hanging.", q.has(side), piecesOn(p, hung))
			a.mark(hung, coach.Loose)
		}
		for s := range (feature.NonPawns(p, side) &^ hanging(p, side)).All() {
			if motif.Loose(p, s) {
				loose |= s.Set()
			}
		}
		if loose != 0 {
			text += " Undefended, but not to be won at once: " + piecesOn(p, loose) + "."
		}
		a.Text = coach.Paragraphs(a.Text, text)
	}
	a.Text = coach.Paragraphs(sentences(q.yesOrNo(truths{Bad: found}), a.Text), "That counts the captures on each square, and no deeper tactics.")
	return a, nil
}
