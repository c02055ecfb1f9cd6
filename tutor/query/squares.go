package query

import (
	"cmp"
	"context"
	"fmt"

	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

func (q *inquiry) onSquare(context.Context) (Answer, error) {
	p, s := q.position, rules.ParseSquare(q.Square)
	if s == rules.NoSquare {
		return q.onOutposts(), nil
	}
	bearing := func(side rules.Color) string { return cmp.Or(piecesOn(p, p.Attackers(s, side)), "nothing") }
	a := saying(fmt.Sprintf("White covers %s with %s, and Black with %s.", s, bearing(rules.White), bearing(rules.Black)))
	if m := motif.PieceAt(p, s); !m.IsZero() {
		a = saying(q.placing(m))
	}
	for _, side := range rules.Colors {
		if feature.IsOutpost(p, s, side) {
			a.Text += fmt.Sprintf(" The square is an outpost for %s: no pawn of %s's can attack it.", side, side.Other())
		}
	}
	a.mark(s.Set(), coach.Best)
	return a, nil
}

func (q *inquiry) onOutposts() Answer {
	a := Answer{}.teaching("outposts")
	for _, side := range []rules.Color{q.student(), q.student().Other()} {
		var names []string
		for s := range (^q.position.Pieces(side, rules.Pawn) &^ q.position.Pieces(side.Other(), rules.Pawn)).All() {
			if feature.IsOutpost(q.position, s, side) {
				names = append(names, s.String())
				a.mark(s.Set(), coach.Best)
			}
		}
		a.Text = sentences(a.Text, q.has(side), cmp.Or(when(names != nil, "an outpost on "+coach.Series(names, "and")), "no outpost")+".")
	}
	a.Text += " An outpost is a square in the enemy's half that a pawn guards, and that no enemy pawn can attack."
	return a
}
