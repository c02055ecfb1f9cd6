package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"kibitz/analysis/feature"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

func (q *inquiry) onPawns(context.Context) (Answer, error) {
	p, a := q.position, Answer{}.teaching("weak-pawns")
	for _, side := range []rules.Color{q.side(), q.side().Other()} {
		doubled, isolated := feature.WeakPawns(p, side)
		weak := slices.DeleteFunc([]string{pawnsOn("isolated", isolated), pawnsOn("doubled", doubled)}, func(text string) bool { return text == "" })
		passed := cmp.Or(pawnsOn("passed", feature.PassedPawns(p, side)), "no passed pawn")
		a.Text = sentences(a.Text, fmt.Sprintf("%s %s, and %s.", q.has(side), cmp.Or(strings.Join(weak, ", "), "no isolated or doubled pawn"), passed))
		a.mark(doubled|isolated, coach.Loose)
		a.mark(feature.PassedPawns(p, side)&^(doubled|isolated), coach.Best)
	}
	a.Text = coach.Paragraphs(a.Text, q.audience.OnPlan(p, q.side(), nil))
	return a, nil
}

func pawnsOn(sort string, squares rules.Squares) string {
	var names []string
	for s := range squares.All() {
		names = append(names, s.String())
	}
	switch {
	case len(names) == 0:
		return ""
	case len(names) > 1:
		return sort + " pawns on " + coach.Series(names, "and")
	case sort == "isolated":
		return "an isolated pawn on " + names[0]
	}
	return "a " + sort + " pawn on " + names[0]
}
